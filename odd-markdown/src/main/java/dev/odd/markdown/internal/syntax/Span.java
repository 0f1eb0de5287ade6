package dev.odd.markdown.internal.syntax;

/** A range of offsets in a text, in UTF-16 units. {@code end} is exclusive. */
public record Span(int start, int end) {
    /** Returns the part of {@code text} that this span covers. */
    public String extract(String text) {
        return text.substring(start, end);
    }

    public int length() {
        return end - start;
    }

    public Span shift(int distance) {
        return new Span(start + distance, end + distance);
    }

    public Span withStart(int newStart) {
        return new Span(newStart, end);
    }

    public Span withEnd(int newEnd) {
        return new Span(start, newEnd);
    }
}
