package dev.odd.risk.internal.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits a source file into statements, and records the declaration that encloses each. It accepts any input. */
public final class StatementReader {
    /** Ends a statement whose brackets are unbalanced. */
    private static final int MAX_STATEMENT_LINES = 60;

    private static final Pattern ANNOTATION = Regex.compile("@(?!interface)[\\w.:]++ ?(\\(.*\\))?", "#!?\\[.*]");
    private static final Pattern INDIRECT_CALL_ANNOTATION =
            Pattern.compile("@(Override|override|Inject|Autowired|Bean)\\b");
    private static final Pattern IMPORT_OR_EXPORT_LIST =
            Regex.compile("(import|use|pub use) ", "export (type )?(\\{|$)");
    private static final Pattern GO_GROUP_KEYWORD = Pattern.compile("(const|var|type) ");
    private static final Pattern ENUM_CONSTANT = Pattern.compile("[A-Z]\\w*+( ?[(=].*)?");
    private static final Pattern OBJECT_PROPERTY = Pattern.compile("\\w++(:|$)");
    private static final Pattern RUST_FIELD = Pattern.compile("(pub )?\\w++: [^<]{1,200}+(<.{1,200}>)?");
    private static final Set<String> RUST_TEST_ATTRIBUTES = Set.of("#[cfg(test)]", "#[test]");
    private static final Set<String> DOCSTRINGS = Set.of("\"\"", "r\"\"");
    private static final String EMPTY_STRING = "\"\"";

    /**
     * An open block.
     *
     * @param holdsMembers whether it is the file or the body of a type, so that its statements may be declarations
     * @param level the bracket depth at its opening brace or, in Python, the indentation of its header
     */
    private record Block(
            @Nullable Declaration owner, @Nullable Statement header, boolean holdsMembers, boolean isTest, int level) {}

    private final Syntax syntax;
    private final String source;
    private final boolean isVerbatim;
    private final List<Statement> statements = new ArrayList<>();
    private final Deque<Block> blocks = new ArrayDeque<>();
    /** The current statement, with empty string literals. */
    private final StringBuilder code = new StringBuilder();
    /** The current statement, with its string literals. */
    private final StringBuilder text = new StringBuilder();

    private @Nullable Declaration declarationAwaitingBody;
    private boolean followsTestAttribute;
    private boolean followsIndirectCallAnnotation;
    /** The keyword of the open Go group, such as {@code const (}, which prefixes each of its statements. */
    private String groupKeyword = "";

    private int bracketDepth;
    private int line = 1;
    private int lineOffset;
    private int statementLine;
    private int statementIndentation;

    private StatementReader(Syntax syntax, String source, boolean isVerbatim) {
        this.syntax = syntax;
        // The braces of Go's empty types open no block.
        this.source = syntax == Syntax.GO ? source.replace("interface{}", "any").replace("struct{}", "struct") : source;
        this.isVerbatim = isVerbatim;
        blocks.push(new Block(null, null, true, false, Integer.MIN_VALUE));
    }

    /** Returns the statements of {@code source} in order, without Rust's inline tests and with messages emptied. */
    public static List<Statement> read(Syntax syntax, String source) {
        return new StatementReader(syntax, source, false).readAll();
    }

    /** Returns all statements of {@code source} in order, with all string literals. */
    static List<Statement> readVerbatim(Syntax syntax, String source) {
        return new StatementReader(syntax, source, true).readAll();
    }

    private List<Statement> readAll() {
        int offset = source.startsWith("\uFEFF") ? 1 : 0;
        while (offset < source.length()) {
            for (int end = readToken(offset); offset < end; offset++) {
                if (source.charAt(offset) == '\n') {
                    line++;
                    lineOffset = offset + 1;
                }
            }
        }
        endStatement();
        return statements;
    }

    /** Reads the comment, string or single character at {@code offset}, and returns its end. */
    private int readToken(int offset) {
        char character = source.charAt(offset);
        if (Character.isLetterOrDigit(character)) {
            append(character, offset);
            return offset + 1;
        }
        int commentEnd = syntax.skipComment(source, offset);
        if (commentEnd > offset) {
            return commentEnd;
        }
        int stringEnd = syntax.skipString(source, offset);
        if (stringEnd > offset) {
            readString(offset, stringEnd);
            return stringEnd;
        }
        if (character <= ' ') {
            readWhitespace(character == '\n', offset);
        } else {
            readPunctuation(character, offset);
        }
        return offset + 1;
    }

    private void readString(int start, int end) {
        beginStatement(start);
        code.append(EMPTY_STRING);
        String literal = StringLiterals.joinLines(source.substring(start, end));
        boolean isMessage = !isVerbatim && syntax.hasDeclarations() && StringLiterals.isProse(literal);
        text.append(isMessage ? EMPTY_STRING : literal);
    }

    private void readPunctuation(char character, int offset) {
        boolean isTopLevel = blocks.size() == 1;
        if (character == '{' && isBlockBrace()) {
            openBlock();
        } else if (character == '}' && isBlockBrace()) {
            endStatement();
            bracketDepth = isTopLevel ? 0 : blocks.pop().level();
        } else if (bracketDepth == 0 && isSeparator(character)) {
            endStatement();
        } else if (character == '('
                && syntax == Syntax.GO
                && isTopLevel
                && GO_GROUP_KEYWORD.matcher(code).matches()) {
            groupKeyword = code.toString();
            code.setLength(0);
            text.setLength(0);
        } else if (character == ')' && bracketDepth == 0 && isTopLevel && !groupKeyword.isEmpty()) {
            endStatement();
            groupKeyword = "";
        } else {
            append(character, offset);
            bracketDepth = Math.max(0, bracketDepth + Tokens.getDepthChange(String.valueOf(character), "([{", ")]}"));
        }
    }

    private void readWhitespace(boolean isNewline, int offset) {
        if (code.isEmpty() || (!isNewline && endsWithSpace())) {
            return;
        }
        boolean isLineBased = !syntax.hasDeclarations() && syntax != Syntax.SQL;
        if (isNewline && (isLineBased || line - statementLine > MAX_STATEMENT_LINES)) {
            bracketDepth = 0;
            endStatement();
        } else if (bracketDepth == 0 && (isAnnotation() || (isNewline && endsAtNewline(offset)))) {
            endStatement();
        } else if (!endsWithSpace()) {
            append(' ', offset);
        }
    }

    private boolean endsWithSpace() {
        return code.charAt(code.length() - 1) == ' ';
    }

    /** The braces of an import, a re-export or an annotation enclose a list and not a block. */
    private boolean isBlockBrace() {
        boolean isInAnnotation = bracketDepth > 0 && !code.isEmpty() && code.charAt(0) == '@';
        return syntax.hasBraces()
                && !isInAnnotation
                && !IMPORT_OR_EXPORT_LIST.matcher(code).lookingAt();
    }

    private boolean isSeparator(char character) {
        return (character == ';' && (syntax.hasBraces() || syntax == Syntax.SQL))
                || (character == ',' && isListEntry());
    }

    /** Enum constants, struct fields and object properties are statements, whether or not they share a line. */
    private boolean isListEntry() {
        Block block = blocks.element();
        if (!block.holdsMembers()) {
            return syntax == Syntax.JAVASCRIPT && OBJECT_PROPERTY.matcher(code).lookingAt();
        }
        Declaration owner = block.owner();
        return (owner != null
                        && owner.kind() == Declaration.Kind.ENUM
                        && ENUM_CONSTANT.matcher(code).matches())
                || (syntax == Syntax.RUST && RUST_FIELD.matcher(code).matches());
    }

    private boolean isAnnotation() {
        return (code.charAt(0) == '@' || code.charAt(0) == '#')
                && syntax.hasDeclarations()
                && ANNOTATION.matcher(code).matches();
    }

    private boolean endsAtNewline(int offset) {
        char last = code.charAt(code.length() - (endsWithSpace() ? 2 : 1));
        if (syntax == Syntax.PYTHON) {
            return last != '\\';
        }
        if (syntax.requiresSemicolons() || last == ',') {
            return syntax != Syntax.SQL && last == ',';
        }
        return "=.&|?+".indexOf(last) < 0 && !isContinuedAfter(offset);
    }

    /** Only the last newline of a run of whitespace looks ahead, so that blank lines take linear time. */
    private boolean isContinuedAfter(int newlineOffset) {
        int next = newlineOffset + 1;
        while (next < source.length() && source.charAt(next) <= ' ' && source.charAt(next) != '\n') {
            next++;
        }
        return next < source.length() && "\n.?:&|{".indexOf(source.charAt(next)) >= 0;
    }

    private void append(char character, int offset) {
        beginStatement(offset);
        code.append(character);
        text.append(character);
    }

    private void beginStatement(int offset) {
        if (code.isEmpty()) {
            statementLine = line;
            statementIndentation = offset - lineOffset;
            if (blocks.size() == 1) {
                code.append(groupKeyword);
                text.append(groupKeyword);
            }
        }
    }

    private void openBlock() {
        Block parent = blocks.element();
        boolean isTest = followsTestAttribute || parent.isTest();
        Optional<Statement> header = endStatement();
        Declaration declaration = header.flatMap(Statement::findDeclaration).orElse(null);
        Declaration bodyOwner = declaration != null || bracketDepth > 0 ? declaration : declarationAwaitingBody;
        // In "function f({a}) {", the first brace does not open the body.
        if (bracketDepth == 0) {
            declarationAwaitingBody = null;
        } else if (declaration != null) {
            declarationAwaitingBody = declaration;
        }
        blocks.push(new Block(
                bodyOwner != null ? bodyOwner : parent.owner(),
                header.orElse(parent.header()),
                bodyOwner != null && bodyOwner.kind().isType(),
                isTest,
                bracketDepth));
        bracketDepth = 0;
    }

    /** Returns the completed statement, unless it is empty, a docstring or test code. */
    private Optional<Statement> endStatement() {
        String statementCode = code.toString().strip();
        String statementText = text.toString().strip();
        code.setLength(0);
        text.setLength(0);
        while (syntax == Syntax.PYTHON
                && !statementCode.isEmpty()
                && blocks.element().level() >= statementIndentation) {
            blocks.pop();
        }
        boolean isTest = blocks.element().isTest() || followsTestAttribute;
        followsTestAttribute = !isVerbatim && RUST_TEST_ATTRIBUTES.contains(statementCode);
        boolean isDocstring = syntax == Syntax.PYTHON && DOCSTRINGS.contains(statementCode);
        if (isTest
                || followsTestAttribute
                || isDocstring
                || Statement.stripFormatting(statementText).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(addStatement(statementCode, statementText));
    }

    private Statement addStatement(String statementCode, String statementText) {
        Block block = blocks.element();
        // The default values of a Python function are part of its signature.
        boolean needsLiterals =
                syntax == Syntax.PYTHON && (statementCode.startsWith("def ") || statementCode.startsWith("async def "));
        Optional<Declaration> declaration = block.holdsMembers()
                ? DeclarationParser.parse(
                        syntax,
                        needsLiterals ? statementText : statementCode,
                        block.owner(),
                        followsIndirectCallAnnotation)
                : Optional.empty();
        followsIndirectCallAnnotation = statementCode.startsWith("@")
                && (followsIndirectCallAnnotation
                        || INDIRECT_CALL_ANNOTATION.matcher(statementCode).lookingAt());
        Declaration owner = declaration.orElse(block.owner());
        Statement statement = new Statement(
                syntax,
                new Statement.Position(statementLine, block.header(), owner, declaration.isPresent()),
                statementCode,
                statementText);
        statements.add(statement);
        if (syntax == Syntax.PYTHON && statementCode.endsWith(":")) {
            boolean holdsMembers =
                    declaration.map(member -> member.kind().isType()).orElse(block.holdsMembers());
            blocks.push(new Block(owner, statement, holdsMembers, false, statementIndentation));
        }
        return statement;
    }
}
