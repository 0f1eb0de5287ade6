package dev.odd.markdown.internal.syntax;

import static dev.odd.markdown.internal.syntax.Lexer.skipLiteral;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Decodes escapes, character references and {@code <br>} in inline Markdown, and removes comments. */
public final class InlineDecoder {
    private static final String COMMENT_START = "<!--";
    private static final String COMMENT_END = "-->";
    private static final String LINE_BREAK = "<br>";

    private InlineDecoder() {}

    public static String decode(String markdown, InlineContext context) {
        String source = stripLineEnds(markdown);
        StringBuilder text = new StringBuilder();
        int segmentStart = 0;
        for (Span token : findTokens(source)) {
            text.append(source, segmentStart, token.start()).append(decodeToken(token.extract(source), context));
            segmentStart = token.end();
        }
        return segmentStart == 0
                ? source
                : text.append(source, segmentStart, source.length()).toString();
    }

    /** Returns the HTML comments in {@code markdown}, with their delimiters. */
    public static List<String> findComments(String markdown) {
        return findTokens(markdown).stream()
                .map(token -> token.extract(markdown))
                .filter(token -> token.startsWith(COMMENT_START))
                .toList();
    }

    /** Removes trailing whitespace from each line of a multi-line text. Editors add and remove it, so it has no meaning. */
    public static String stripLineEnds(String text) {
        if (!text.contains("\n")) {
            return text;
        }
        StringJoiner lines = new StringJoiner("\n");
        for (String line : text.split("\n", -1)) {
            lines.add(line.stripTrailing());
        }
        return lines.toString();
    }

    private static List<Span> findTokens(String source) {
        List<Span> tokens = new ArrayList<>();
        int lastCommentEnd = source.lastIndexOf(COMMENT_END);
        for (int offset = 0; offset < source.length(); ) {
            int end = source.charAt(offset) == '<'
                    ? skipTag(source, offset, lastCommentEnd)
                    : skipLiteral(source, offset);
            if (end > offset) {
                tokens.add(new Span(offset, end));
            }
            offset = Math.max(offset + 1, end);
        }
        return tokens;
    }

    private static int skipTag(String source, int start, int lastCommentEnd) {
        if (source.startsWith(COMMENT_START, start) && lastCommentEnd > start) {
            return source.indexOf(COMMENT_END, start) + COMMENT_END.length();
        }
        return source.startsWith(LINE_BREAK, start) ? start + LINE_BREAK.length() : start;
    }

    private static String decodeToken(String token, InlineContext context) {
        return switch (token.charAt(0)) {
            case '\\' -> token.substring(1);
            case '<' -> token.equals(LINE_BREAK) ? "\n" : "";
            case '&' -> {
                int codePoint = Integer.parseInt(token, 2, token.length() - 1, 10);
                yield Character.isValidCodePoint(codePoint) ? Character.toString(codePoint) : token;
            }
            default -> context == InlineContext.CELL ? token.replace("\\|", "|") : token;
        };
    }
}
