package dev.odd.markdown.internal.writer;

import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;

import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Replacements in a text. Everything else is copied unchanged. */
final class TextEdits {
    private record Replacement(Span span, String text) {}

    private final List<Replacement> replacements = new ArrayList<>();
    private final Set<Span> replacedSpans = new HashSet<>();

    /** Replaces {@code span} with {@code text}, which has LF line endings. */
    void replace(Span span, String text) {
        replacements.add(new Replacement(span, text));
        replacedSpans.add(span);
    }

    void delete(Span span) {
        replace(span, "");
    }

    /** Inserts {@code text}. Insertions at one offset keep their order. */
    void insert(int offset, String text) {
        replace(new Span(offset, offset), text);
    }

    void addAll(TextEdits other) {
        other.replacements.forEach(replacement -> replace(replacement.span(), replacement.text()));
    }

    boolean insertsAt(int offset) {
        return replacedSpans.contains(new Span(offset, offset));
    }

    String applyTo(Lines lines) {
        return applyTo(lines.text(), lines.getLineEnding());
    }

    String applyTo(String text) {
        return applyTo(text, "\n");
    }

    private String applyTo(String text, String lineEnding) {
        List<Replacement> sorted = new ArrayList<>(replacements);
        sorted.sort(Comparator.comparing(
                Replacement::span, Comparator.comparingInt(Span::start).thenComparingInt(Span::end)));
        StringBuilder output = new StringBuilder(text.length());
        int copiedEnd = 0;
        for (Replacement replacement : sorted) {
            append(
                    output,
                    text.substring(
                            copiedEnd, Math.max(copiedEnd, replacement.span().start())));
            append(output, replacement.text().replace("\r\n", "\n").replace("\n", lineEnding));
            copiedEnd = Math.max(copiedEnd, replacement.span().end());
        }
        append(output, text.substring(copiedEnd));
        return output.toString();
    }

    /** A period that ends a value also separates, so a second one after it is dropped. */
    private static void append(StringBuilder output, String next) {
        boolean repeatsPeriod = !output.isEmpty()
                && output.charAt(output.length() - 1) == '.'
                && next.startsWith(".")
                && isBlankAt(next, 1);
        output.append(next, repeatsPeriod ? 1 : 0, next.length());
    }
}
