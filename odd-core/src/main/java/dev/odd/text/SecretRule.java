package dev.odd.text;

import java.util.List;

/** One way in which a credential is written. */
sealed interface SecretRule permits PatternRule, NameRule {
    /** A range of a text, with an exclusive end. */
    record Span(int start, int end) {}

    /** Returns the pattern that every credential of this rule matches or follows. */
    LazyPattern pattern();

    /** Returns the credentials in {@code text}, in order and without overlap. */
    List<Span> findSecrets(String text);
}
