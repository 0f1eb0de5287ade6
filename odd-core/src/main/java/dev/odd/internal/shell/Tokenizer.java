package dev.odd.internal.shell;

import dev.odd.internal.shell.Command.Join;
import dev.odd.internal.shell.Command.Redirection;
import dev.odd.internal.shell.ShellScope.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads quotes, operators, redirections, comments, substitutions, blocks and here-documents, in one pass. */
final class Tokenizer {
    private static final int MAX_NESTING = 16;
    /** Stands for the result of a substitution, which only the shell knows. */
    private static final String SUBSTITUTION = "$(…)";

    private static final Pattern KEYWORD_BEFORE_PARENTHESIS =
            Pattern.compile("!|if|then|elif|else|while|until|for|do|time");
    private static final Pattern FUNCTION_NAME = Pattern.compile("[\\w:.-]{1,100}+");
    private static final Pattern EMPTY_PARAMETER_LIST_END = Pattern.compile(" *+\\)");

    private enum Role {
        ARGUMENT,
        OUTPUT,
        ERROR_OUTPUT,
        IGNORED,
        HERE_DOCUMENT
    }

    private record HereDocument(String delimiter, int commandIndex) {}

    private final String line;
    private final int nesting;
    private final List<Command> commands = new ArrayList<>();
    private final List<String> delimiters = new ArrayList<>();
    private final List<HereDocument> hereDocuments = new ArrayList<>();
    private final BlockStack blocks = new BlockStack();
    private final StringBuilder word = new StringBuilder();
    private List<String> words = new ArrayList<>();
    private List<Redirection> redirections = new ArrayList<>();
    private ShellScope commandScope = ShellScope.ROOT;
    private Role role = Role.ARGUMENT;
    private boolean isInWord;
    private boolean isAfterBlockEnd;
    private int offset;

    private Tokenizer(String line, int offset, int nesting) {
        this.line = line;
        this.offset = offset;
        this.nesting = nesting;
    }

    static List<Command> split(String line) {
        return new Tokenizer(line, 0, 0).readUntil('\0');
    }

    private List<Command> readUntil(char terminator) {
        while (offset < line.length()) {
            char character = line.charAt(offset++);
            if (character == terminator && nesting > 0 && !expectsClosingParenthesis()) {
                break;
            }
            switch (character) {
                case ' ', '\t', '\r' -> endWord();
                case '\n' -> endLine();
                case ';' -> endCommand(Join.SEQUENCE);
                case '&' -> readAmpersand();
                case '|' -> readPipe();
                case '(' -> openParenthesis();
                case ')' -> closeParenthesis();
                case '{', '}' -> readBrace(character);
                case '<', '>' -> readRedirection(character);
                case '\'' -> readSingleQuoted();
                case '"' -> readDoubleQuoted();
                case '#' -> readNumberSign();
                case '\\' -> readEscape();
                default -> readCharacter(character);
            }
        }
        endCommand(Join.END);
        replaceLastSequence(Join.END);
        if (!blocks.isBalanced()) {
            ShellScope unknown = ShellScope.ROOT.createChild(Kind.UNKNOWN, 0);
            commands.replaceAll(command -> command.withScope(unknown.resolve(command.scope())));
        }
        return commands;
    }

    /** Ends the current word first, since it may be the {@code esac} that closes a block. */
    private boolean expectsClosingParenthesis() {
        endWord();
        return blocks.isInnermost(Kind.SUBSHELL)
                || blocks.isInnermost(Kind.EXPRESSION)
                || blocks.isInnermost(Kind.CASE);
    }

    private void readCharacter(char character) {
        isInWord = true;
        if (character == '$' && line.startsWith("((", offset)) {
            skipArithmetic();
            word.append(SUBSTITUTION);
        } else if (nesting < MAX_NESTING && (character == '`' || (character == '$' && consume('(')))) {
            readSubstitution(character == '`' ? '`' : ')');
        } else {
            word.append(character);
        }
    }

    private void readSubstitution(char terminator) {
        ShellScope scope = blocks.createChild(words.isEmpty() ? blocks.getScope() : commandScope, Kind.SUBSTITUTION);
        Tokenizer inner = new Tokenizer(line, offset, nesting + 1);
        for (Command command : inner.readUntil(terminator)) {
            commands.add(command.withNext(Join.SUBSTITUTION).withScope(scope.resolve(command.scope())));
        }
        offset = inner.offset;
        isInWord = true;
        word.append(SUBSTITUTION);
    }

    /** Skips from an opening parenthesis to the one that closes it. */
    private void skipArithmetic() {
        int depth = 0;
        do {
            char character = line.charAt(offset++);
            depth += character == '(' ? 1 : 0;
            depth -= character == ')' ? 1 : 0;
        } while (depth > 0 && offset < line.length());
    }

    private void openParenthesis() {
        if (KEYWORD_BEFORE_PARENTHESIS.matcher(word).matches()) {
            endWord();
        }
        if (line.startsWith("(", offset) && consumeArithmetic()) {
            consume(')');
            isInWord = true;
            word.append("((");
        } else if (isAfterFunctionName() && consumeEmptyParameterList()) {
            endCommand(Join.SEQUENCE);
            blocks.beginFunction();
        } else if (!isInWord && isCommandStart()) {
            openBlock(Kind.SUBSHELL);
        } else {
            blocks.open(Kind.EXPRESSION);
        }
    }

    private boolean isAfterFunctionName() {
        int wordCount = words.size() + (isInWord ? 1 : 0);
        return (wordCount == 1
                        && FUNCTION_NAME
                                .matcher(isInWord ? word : words.getFirst())
                                .matches())
                || isFunctionHeader();
    }

    private boolean isFunctionHeader() {
        return !words.isEmpty() && words.getFirst().equals("function");
    }

    private boolean consumeEmptyParameterList() {
        Matcher end = EMPTY_PARAMETER_LIST_END.matcher(line).region(offset, line.length());
        boolean isEmpty = end.lookingAt();
        offset = isEmpty ? end.end() : offset;
        return isEmpty;
    }

    /** Skips the inner parentheses of {@code ((…))}, unless they are a subshell, as in {@code ((a); b)}. */
    private boolean consumeArithmetic() {
        int start = offset;
        if (blocks.getScope().getDepth() < BlockStack.MAX_DEPTH) {
            skipArithmetic();
        }
        boolean isClosed = line.startsWith(")", offset);
        offset = isClosed ? offset : start;
        return isClosed;
    }

    private void closeParenthesis() {
        endWord();
        if (blocks.isInnermost(Kind.SUBSHELL)) {
            closeBlock(Kind.SUBSHELL, ")");
        } else if (blocks.isInnermost(Kind.EXPRESSION)) {
            blocks.close(Kind.EXPRESSION);
        } else {
            // The end of a pattern in a case statement.
            endCommand(Join.SEQUENCE);
        }
    }

    /** A brace that is a word of its own delimits a group, a function's body or a PowerShell script block. */
    private void readBrace(char brace) {
        if (isInWord || (offset < line.length() && " \t\r\n;|&()>".indexOf(line.charAt(offset)) < 0)) {
            readCharacter(brace);
        } else if (brace == '{') {
            openBrace();
        } else if (blocks.isInnermost(Kind.SCRIPT_BLOCK)) {
            closeBlock(Kind.SCRIPT_BLOCK, "}");
        } else if (words.isEmpty() || isAfterBlockEnd) {
            closeBlock(Kind.GROUP, "}");
        } else {
            readCharacter(brace);
        }
    }

    private void openBrace() {
        if (isCommandStart()) {
            openBlock(Kind.GROUP);
            return;
        }
        endCommand(Join.SEQUENCE);
        // In PowerShell, the brace ends the header of a conditional or a loop.
        for (Kind header : List.of(Kind.IF, Kind.LOOP)) {
            if (blocks.isInnermost(header)) {
                blocks.close(header);
                break;
            }
        }
        blocks.open(Kind.SCRIPT_BLOCK);
    }

    /** Whether the shell would recognize a reserved word here. */
    private boolean isCommandStart() {
        return words.isEmpty() || words.equals(List.of("time")) || words.equals(List.of("time", "-p"));
    }

    private void openBlock(Kind kind) {
        words.clear();
        blocks.open(kind);
    }

    /** Starts a command for {@code delimiter}, the last one in the block's scope. */
    private void closeBlock(Kind kind, String delimiter) {
        endCommand(Join.SEQUENCE);
        commandScope = blocks.getScope();
        words.add(delimiter);
        isAfterBlockEnd = true;
        blocks.close(kind);
    }

    private void readEscape() {
        consume('\r');
        if (!consume('\n') && offset < line.length()) {
            isInWord = true;
            // Before a letter it is nearly always a Windows path, as in .\mvnw.
            word.append(Character.isLetter(line.charAt(offset)) && !word.isEmpty() ? '\\' : line.charAt(offset++));
        }
    }

    private void readSingleQuoted() {
        int end = findIndexOrEnd('\'');
        word.append(line, offset, end);
        isInWord = true;
        offset = Math.min(end + 1, line.length());
    }

    private void readDoubleQuoted() {
        isInWord = true;
        while (offset < line.length() && !consume('"')) {
            char character = line.charAt(offset++);
            if (character == '\\' && offset < line.length() && "\"\\$`".indexOf(line.charAt(offset)) >= 0) {
                word.append(line.charAt(offset++));
            } else {
                readCharacter(character);
            }
        }
    }

    private void readNumberSign() {
        if (isInWord) {
            word.append('#');
        } else {
            offset = findIndexOrEnd('\n');
        }
    }

    private void readAmpersand() {
        if (consume('>')) {
            readRedirection('>');
        } else if (consume('&')) {
            endCommand(Join.AND);
        } else if (isInWord || !words.isEmpty() || !isPowerShellCall()) {
            endCommand(Join.BACKGROUND);
        }
    }

    /** Whether the ampersand just read starts a statement, as in PowerShell's {@code & ./mvnw test}. */
    private boolean isPowerShellCall() {
        int index = offset - 2;
        while (index >= 0 && line.charAt(index) == ' ') {
            index--;
        }
        return index < 0 || line.charAt(index) == ';' || line.charAt(index) == '\n';
    }

    private void readPipe() {
        Join join = consume('|') ? Join.OR : Join.PIPE;
        consume('&');
        endCommand(join);
    }

    private void readRedirection(char direction) {
        boolean hasDescriptor = word.length() == 1 && (Character.isDigit(word.charAt(0)) || word.charAt(0) == '*');
        Role outputRole = hasDescriptor && word.charAt(0) == '2' ? Role.ERROR_OUTPUT : Role.OUTPUT;
        if (hasDescriptor) {
            word.setLength(0);
            isInWord = false;
        }
        endWord();
        if (nesting < MAX_NESTING && consume('(')) {
            readSubstitution(')');
        } else if (isInConditional()) {
            role = Role.ARGUMENT;
        } else if (direction == '>') {
            consume('>');
            consume('|');
            role = consume('&') ? Role.IGNORED : outputRole;
        } else if (consume('<') && !consume('<')) {
            consume('-');
            role = Role.HERE_DOCUMENT;
        } else {
            consume('&');
            role = Role.IGNORED;
        }
    }

    private boolean isInConditional() {
        return words.subList(0, Math.min(2, words.size())).contains("[[")
                && !words.getLast().equals("]]");
    }

    private void endLine() {
        endCommand(Join.SEQUENCE);
        for (HereDocument document : hereDocuments) {
            int index = document.commandIndex();
            commands.set(index, commands.get(index).withInput(readHereDocument(document.delimiter())));
        }
        hereDocuments.clear();
    }

    private String readHereDocument(String delimiter) {
        int start = offset;
        while (offset < line.length()) {
            int lineStart = offset;
            int lineEnd = findIndexOrEnd('\n');
            offset = Math.min(lineEnd + 1, line.length());
            if (line.substring(lineStart, lineEnd).strip().equals(delimiter)) {
                return line.substring(start, lineStart);
            }
        }
        return line.substring(start);
    }

    private void endWord() {
        if (!isInWord) {
            return;
        }
        String text = word.toString();
        Role wordRole = role;
        word.setLength(0);
        isInWord = false;
        role = Role.ARGUMENT;
        if (words.isEmpty()) {
            commandScope = blocks.getScope();
        }
        switch (wordRole) {
            case ARGUMENT -> addWord(text);
            case OUTPUT, ERROR_OUTPUT -> redirections.add(new Redirection(text, wordRole == Role.ERROR_OUTPUT));
            case HERE_DOCUMENT -> delimiters.add(text);
            case IGNORED -> {}
        }
    }

    private void addWord(String text) {
        // PowerShell continues an expression, as in "(a).Length" and "(a) -eq 1".
        if (isAfterBlockEnd && words.size() == 1 && !text.startsWith(".") && !text.startsWith("-")) {
            endCommand(Join.SEQUENCE);
            commandScope = blocks.getScope();
        }
        if (!isCommandStart()) {
            words.add(text);
            return;
        }
        switch (text) {
            case "!" -> {
                words.clear();
                blocks.openNegation();
            }
            case "if" -> openBlock(Kind.IF);
            case "while", "until" -> openBlock(Kind.LOOP);
            case "for", "select", "case" -> {
                openBlock(text.equals("case") ? Kind.CASE : Kind.LOOP);
                commandScope = blocks.getScope();
                words.add(text);
            }
            case "fi" -> closeBlock(Kind.IF, text);
            case "done" -> closeBlock(Kind.LOOP, text);
            case "esac" -> closeBlock(Kind.CASE, text);
            case "then", "elif", "else", "do" -> {
                // Outside its block it is a PowerShell keyword, and the brace after it starts no group.
                if (!blocks.isInnermost(text.equals("do") ? Kind.LOOP : Kind.IF)) {
                    words.add(text);
                }
            }
            default -> words.add(text);
        }
    }

    private void endCommand(Join join) {
        endWord();
        if (!words.isEmpty() || !redirections.isEmpty() || !delimiters.isEmpty()) {
            for (String delimiter : delimiters) {
                hereDocuments.add(new HereDocument(delimiter, commands.size()));
            }
            commands.add(Command.of(words, join, commandScope).withRedirections(redirections));
            if (isFunctionHeader()) {
                blocks.beginFunction();
            }
            if (join != Join.PIPE) {
                blocks.closeNegation();
            }
            isAfterBlockEnd = false;
            words = new ArrayList<>();
            redirections = new ArrayList<>();
            delimiters.clear();
        } else {
            // PowerShell allows the operator at the start of the next line.
            replaceLastSequence(join);
        }
    }

    private void replaceLastSequence(Join join) {
        if (!commands.isEmpty() && commands.getLast().next() == Join.SEQUENCE) {
            commands.set(commands.size() - 1, commands.getLast().withNext(join));
        }
    }

    private int findIndexOrEnd(char character) {
        int index = line.indexOf(character, offset);
        return index < 0 ? line.length() : index;
    }

    private boolean consume(char character) {
        boolean isNext = offset < line.length() && line.charAt(offset) == character;
        offset += isNext ? 1 : 0;
        return isNext;
    }
}
