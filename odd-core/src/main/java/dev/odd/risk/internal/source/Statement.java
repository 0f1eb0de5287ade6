package dev.odd.risk.internal.source;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One statement of a source file, on one line and without comments. Compared by identity. */
public final class Statement {
    /** How much of a statement the rules read. It bounds the backtracking of their patterns. */
    private static final int MAX_VIEW_LENGTH = 600;

    private static final int MAX_BLOCK_HEADERS = 3;
    private static final Pattern CONDITION = Pattern.compile("(else )?(if|elif|while)\\b");

    /**
     * The position of a statement in its file.
     *
     * @param blockHeader the statement that opens the enclosing block
     * @param owner the declaration that the statement makes, or else the innermost one around it
     */
    record Position(
            int line,
            @Nullable Statement blockHeader,
            @Nullable Declaration owner,
            boolean isDeclaration) {}

    private final Syntax syntax;
    private final Position position;
    private final String code;
    private final String fullText;
    private final String key;
    private @Nullable String words;
    private @Nullable Boolean isIncidental;

    Statement(Syntax syntax, Position position, String code, String fullText) {
        this.syntax = syntax;
        this.position = position;
        this.code = truncate(code);
        this.fullText = fullText;
        this.key = stripFormatting(fullText);
    }

    public int getLine() {
        return position.line();
    }

    /** Returns a key that is equal for two statements that differ only in formatting. */
    public String getKey() {
        return key;
    }

    /** Returns the truncated statement with empty string literals. */
    public String getCode() {
        return code;
    }

    /** Returns the truncated statement with its string literals. */
    public String getText() {
        return truncate(fullText);
    }

    public String getFullText() {
        return fullText;
    }

    /** Returns {@link #getCode} with its identifiers {@linkplain Identifiers#splitWords split into words}. */
    public String getWords() {
        if (words == null) {
            words = Identifiers.splitWords(code);
        }
        return words;
    }

    /** Returns {@link #getText} after the headers of the enclosing blocks, each followed by an opening brace. */
    public String getTextInBlocks() {
        StringBuilder text = new StringBuilder(getText());
        Statement header = position.blockHeader();
        for (int count = 0; header != null && count < MAX_BLOCK_HEADERS; count++) {
            text.insert(0, " { ").insert(0, header.getText());
            header = header.position.blockHeader();
        }
        return text.toString();
    }

    public Optional<Statement> findBlockHeader() {
        return Optional.ofNullable(position.blockHeader());
    }

    /** Returns the declaration that this statement makes, or else the innermost one around it. */
    public Optional<Declaration> findOwner() {
        return Optional.ofNullable(position.owner());
    }

    /** Returns the declaration that this statement makes. */
    public Optional<Declaration> findDeclaration() {
        return isDeclaration() ? findOwner() : Optional.empty();
    }

    /** Returns the qualified name of the owner. The scope of a top-level statement has the empty name. */
    public String getScopeName() {
        Declaration owner = position.owner();
        return owner == null ? "" : owner.qualifiedName();
    }

    public boolean isDeclaration() {
        return position.isDeclaration();
    }

    /** Whether this statement declares a function or is part of its body. */
    public boolean isInFunction() {
        return isOwnedBy(Declaration.Kind.FUNCTION);
    }

    public boolean isOwnedBy(Declaration.Kind kind) {
        Declaration owner = position.owner();
        return owner != null && owner.kind() == kind;
    }

    public boolean isCondition() {
        return CONDITION.matcher(code).lookingAt();
    }

    /** Whether the rules skip this statement, as {@link IncidentalCode} defines. */
    public boolean isIncidental() {
        if (isIncidental == null) {
            isIncidental = syntax.hasDeclarations() && IncidentalCode.matches(this);
        }
        return isIncidental;
    }

    /** Removes what formatters change: whitespace, separators, braces and the kind of quote. */
    public static String stripFormatting(String text) {
        StringBuilder key = new StringBuilder(text.length());
        for (int offset = 0; offset < text.length(); offset++) {
            char character = text.charAt(offset);
            if (character > ' ' && character != ',' && character != ';' && character != '{' && character != '}') {
                key.append(character == '\'' ? '"' : character);
            }
        }
        return key.toString();
    }

    /** Returns as much of {@code text} as the rules read. */
    public static String truncate(String text) {
        return text.length() > MAX_VIEW_LENGTH ? text.substring(0, MAX_VIEW_LENGTH) : text;
    }
}
