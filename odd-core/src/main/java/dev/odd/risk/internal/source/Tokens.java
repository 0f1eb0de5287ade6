package dev.odd.risk.internal.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Splits a statement into identifiers, numbers, strings and punctuation. */
public final class Tokens {
    private static final String QUOTES = "\"'`";

    private Tokens() {}

    /** Returns the tokens of {@code statement} in a mutable list. Every string token has double quotes. */
    public static List<String> of(String statement) {
        List<String> tokens = new ArrayList<>();
        int start = 0;
        while (start < statement.length()) {
            char first = statement.charAt(start);
            int end = findTokenEnd(statement, start);
            if (end - start > 1 && QUOTES.indexOf(first) >= 0) {
                tokens.add('"' + statement.substring(start + 1, end - 1) + '"');
            } else if (first > ' ') {
                tokens.add(statement.substring(start, end));
            }
            start = end;
        }
        return tokens;
    }

    public static boolean isString(String token) {
        return token.length() > 1 && token.charAt(0) == '"';
    }

    /** Returns by how much {@code token} changes the nesting depth, given the brackets that count. */
    public static int getDepthChange(String token, String openingBrackets, String closingBrackets) {
        if (openingBrackets.contains(token)) {
            return 1;
        }
        return closingBrackets.contains(token) ? -1 : 0;
    }

    /** Returns the indexes of the tokens that may be object keys: {@code a} and {@code b} in {@code a, b: c}. */
    public static BitSet findKeyIndexes(List<String> tokens) {
        BitSet keyIndexes = new BitSet();
        int depth = 0;
        for (int index = 0; index < tokens.size(); index++) {
            String token = tokens.get(index);
            depth += getDepthChange(token, "([", ")]");
            if (depth == 0 && token.equals("=")) {
                // The target of an assignment is a key only if it is a typed field.
                return keyIndexes.get(0, index > 2 && tokens.get(1).equals(":") ? 1 : 0);
            }
            boolean startsEntry = index == 0 || tokens.get(index - 1).equals(",");
            boolean endsKey = index + 1 == tokens.size() || ",:".contains(tokens.get(index + 1));
            keyIndexes.set(
                    index, depth == 0 && startsEntry && endsKey && Character.isJavaIdentifierPart(token.charAt(0)));
        }
        return keyIndexes;
    }

    /** Joins {@code tokens} into code with empty string literals. */
    public static String joinAsCode(List<String> tokens) {
        StringBuilder code = new StringBuilder();
        for (String token : tokens) {
            if (!code.isEmpty()
                    && Character.isJavaIdentifierPart(token.charAt(0))
                    && Character.isJavaIdentifierPart(code.charAt(code.length() - 1))) {
                code.append(' ');
            }
            code.append(isString(token) ? "\"\"" : token);
        }
        return code.toString();
    }

    /** An unclosed quote is a token of its own. */
    private static int findTokenEnd(String statement, int start) {
        char first = statement.charAt(start);
        if (QUOTES.indexOf(first) >= 0) {
            return Math.max(start, statement.indexOf(first, start + 1)) + 1;
        }
        int end = start + 1;
        while (isWordCharacter(first) && end < statement.length() && isWordCharacter(statement.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isWordCharacter(char character) {
        return character == '_' || Character.isLetterOrDigit(character);
    }
}
