package dev.odd.risk.internal.source;

import dev.odd.change.SourceLanguage;
import java.util.Optional;

/** How a family of languages writes comments, strings and statements. */
public enum Syntax {
    JAVA("//", "/*", "*/", "\"'"),
    KOTLIN("//", "/*", "*/", "\"'"),
    JAVASCRIPT("//", "/*", "*/", "\"'`"),
    GO("//", "/*", "*/", "\"'`"),
    RUST("//", "/*", "*/", "\"'"),
    PYTHON("#", "", "", "\"'"),
    SQL("--", "/*", "*/", "'"),
    MARKUP("", "<!--", "-->", ""),
    JSON("//", "", "", "\""),
    /** One statement for each line: YAML, properties, shell scripts, Dockerfiles. */
    LINES("#", "", "", "");

    private static final String RETURN = "return ";

    private final String lineCommentStart;
    private final String blockCommentStart;
    private final String blockCommentEnd;
    private final String quotes;

    Syntax(String lineCommentStart, String blockCommentStart, String blockCommentEnd, String quotes) {
        this.lineCommentStart = lineCommentStart;
        this.blockCommentStart = blockCommentStart;
        this.blockCommentEnd = blockCommentEnd;
        this.quotes = quotes;
    }

    /** Returns the syntax that is closest to the language of the file at {@code path}. */
    public static Syntax of(String path) {
        return switch (SourceLanguage.of(path)) {
            case JAVA, C, C_SHARP, PHP, DART, PROTOBUF -> JAVA;
            case KOTLIN, SCALA, GROOVY, SWIFT -> KOTLIN;
            case JAVASCRIPT, JAVASCRIPT_COMPONENT -> JAVASCRIPT;
            case GO -> GO;
            case RUST -> RUST;
            case PYTHON, RUBY -> PYTHON;
            case SQL -> SQL;
            case MARKUP -> MARKUP;
            case JSON, GO_MODULE, PRISMA -> JSON;
            case SHELL, OTHER -> LINES;
        };
    }

    public boolean hasDeclarations() {
        return hasBraces() || this == PYTHON;
    }

    /** Whether code in this syntax can call code in {@code other}. */
    public boolean interoperatesWith(Syntax other) {
        return this == other || (isJvm() && other.isJvm());
    }

    public boolean isJvm() {
        return this == JAVA || this == KOTLIN;
    }

    boolean hasBraces() {
        return isJvm() || this == JAVASCRIPT || this == GO || this == RUST;
    }

    boolean requiresSemicolons() {
        return this == JAVA || this == RUST || this == SQL;
    }

    /** Returns the end of the comment that starts at {@code offset}, or {@code offset} if none does. */
    int skipComment(String text, int offset) {
        if (!blockCommentStart.isEmpty() && text.startsWith(blockCommentStart, offset)) {
            int end = text.indexOf(blockCommentEnd, offset + blockCommentStart.length());
            return end < 0 ? text.length() : end + blockCommentEnd.length();
        }
        boolean isLineComment = !lineCommentStart.isEmpty() && text.startsWith(lineCommentStart, offset);
        if (!isLineComment || (this == LINES && offset > 0 && !Character.isWhitespace(text.charAt(offset - 1)))) {
            return offset;
        }
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end;
    }

    /** Returns the end of the string or regex literal that starts at {@code offset}, or {@code offset} if none does. */
    int skipString(String text, int offset) {
        if (!startsString(text, offset)) {
            return offset;
        }
        Optional<String> rawDelimiter = this == RUST ? findRawStringDelimiter(text, offset) : Optional.empty();
        if (rawDelimiter.isPresent()) {
            int end = text.indexOf(rawDelimiter.get(), offset + 1);
            return end < 0 ? text.length() : end + rawDelimiter.get().length();
        }
        String quote = text.substring(offset, offset + 1);
        boolean isBacktick = quote.equals("`");
        boolean isTripleQuoted = (isJvm() || this == PYTHON) && text.startsWith(quote.repeat(3), offset);
        String delimiter = isTripleQuoted ? quote.repeat(3) : quote;
        boolean isMultiline = isTripleQuoted || isBacktick || this == RUST || this == SQL;
        boolean hasEscapes = this != SQL && !(this == GO && isBacktick);
        int end = offset + delimiter.length();
        while (end < text.length() && !text.startsWith(delimiter, end)) {
            if (text.charAt(end) == '\n' && !isMultiline) {
                return end;
            }
            end += hasEscapes && text.charAt(end) == '\\' ? 2 : 1;
        }
        return Math.min(text.length(), end + delimiter.length());
    }

    /** Returns the closing delimiter of the Rust raw string whose opening quote is at {@code offset}. */
    private static Optional<String> findRawStringDelimiter(String text, int offset) {
        int start = offset;
        while (text.startsWith("#", start - 1)) {
            start--;
        }
        return text.charAt(offset) == '"' && text.startsWith("r", start - 1)
                ? Optional.of('"' + text.substring(start, offset))
                : Optional.empty();
    }

    private boolean startsString(String text, int offset) {
        char first = text.charAt(offset);
        boolean isLifetime = this == RUST
                && first == '\''
                && !text.startsWith("'", offset + 2)
                && !text.startsWith("\\", offset + 1);
        return (quotes.indexOf(first) >= 0 && !isLifetime) || (this == JAVASCRIPT && startsRegex(text, offset));
    }

    private static boolean startsRegex(String text, int offset) {
        if (text.charAt(offset) != '/' || offset < 2 || text.startsWith(">", offset + 1)) {
            return false;
        }
        char previous = text.charAt(text.charAt(offset - 1) == ' ' ? offset - 2 : offset - 1);
        return "(=,:[!&|?".indexOf(previous) >= 0 || text.startsWith(RETURN, offset - RETURN.length());
    }
}
