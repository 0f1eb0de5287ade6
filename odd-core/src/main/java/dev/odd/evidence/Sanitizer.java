package dev.odd.evidence;

import dev.odd.text.Redactor;
import dev.odd.text.internal.Texts;
import java.util.Collection;
import java.util.List;

/** Converts text from a command line or its output into the form that an {@link Observation} may hold. */
record Sanitizer(Redactor redactor) {
    private static final int MAX_TEXT_LENGTH = 200;

    /** Returns {@code text} without credentials, on one line and bounded in length. */
    String sanitize(String text) {
        return Texts.abbreviate(redactor.redact(text), MAX_TEXT_LENGTH);
    }

    /** Sanitizes the first {@code maxCount} of {@code texts}. */
    List<String> sanitizeFirst(int maxCount, Collection<String> texts) {
        return texts.stream().limit(maxCount).map(this::sanitize).toList();
    }
}
