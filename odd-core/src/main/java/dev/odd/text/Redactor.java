package dev.odd.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Removes credentials from text before it is stored. Immutable and thread-safe.
 *
 * <p>A credential is a private key, a token of a known shape, or a secret-like value near a secret-like name. An
 * identifier, a keyword, a number, an expression or a reference such as {@code $TOKEN} is none, whatever its label.
 */
public final class Redactor {
    static final String REPLACEMENT = "[redacted]";

    private static final Redactor STANDARD = new Redactor(List.of());

    /** The rules that precede the standard ones, which are not loaded until a text is redacted. */
    private final List<SecretRule> customRules;

    private Redactor(List<SecretRule> customRules) {
        this.customRules = customRules;
    }

    /** Returns the redactor with the standard rules. */
    public static Redactor standard() {
        return STANDARD;
    }

    /**
     * Returns a copy that also redacts each match of {@code pattern}: its group named {@code secret}, or else all of it.
     */
    public Redactor withPattern(Pattern pattern) {
        return withRule(new PatternRule(new LazyPattern(List.of(""), () -> pattern), Secrecy.NONE));
    }

    /** Returns a copy that treats {@code name}, in any letter case, as it treats "password". */
    public Redactor withSecretName(String name) {
        return withRule(new NameRule(
                LazyPattern.of(List.of(name.toLowerCase(Locale.ROOT)), "(?iu)" + Pattern.quote(name)),
                NameRule.Kind.PASSWORD));
    }

    /**
     * Returns {@code text} with {@code [redacted]} in place of each credential, in time linear in its length. Text that
     * is already redacted is returned unchanged.
     */
    public String redact(String text) {
        String lowerCaseText = text.toLowerCase(Locale.ROOT);
        String result = text;
        for (SecretRule rule : Stream.concat(customRules.stream(), StandardSecretRules.ALL.stream())
                .toList()) {
            if (rule.pattern().mayMatch(lowerCaseText)) {
                result = replaceSpans(result, rule.findSecrets(result));
            }
        }
        return result;
    }

    private Redactor withRule(SecretRule rule) {
        return new Redactor(Stream.concat(Stream.of(rule), customRules.stream()).toList());
    }

    private static String replaceSpans(String text, List<SecretRule.Span> spans) {
        StringBuilder result = new StringBuilder();
        int copiedLength = 0;
        for (SecretRule.Span span : spans) {
            result.append(text, copiedLength, span.start()).append(REPLACEMENT);
            copiedLength = span.end();
        }
        return result.append(text, copiedLength, text.length()).toString();
    }
}
