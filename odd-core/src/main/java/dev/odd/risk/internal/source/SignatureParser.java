package dev.odd.risk.internal.source;

import dev.odd.risk.internal.source.Signature.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Parses a parameter list and what follows it. */
final class SignatureParser {
    private static final Pattern ANNOTATION_OR_FINAL = Pattern.compile("@[\\w.:]++(\\([^)]*+\\))? ?|\\bfinal ");
    private static final Pattern LITERAL = Pattern.compile("(?i)true|false|-?[\\d._]+|\"[^\"]+\"");
    private static final String THROWS = " throws ";

    /** The text of each parameter, and the text behind the closing parenthesis. */
    private record ParameterList(List<String> parameters, String suffix) {}

    private SignatureParser() {}

    /**
     * Parses the signature of a function.
     *
     * @param offset the offset in {@code statement} behind the opening parenthesis
     * @param leadingType the return type, if it precedes the name
     */
    static Signature parseFunction(Syntax syntax, String statement, int offset, String leadingType, boolean isAsync) {
        ParameterList list = splitParameters(syntax, statement, offset);
        String suffix = list.suffix();
        String trailingType = syntax == Syntax.PYTHON || syntax == Syntax.JAVA ? "" : substringBefore(suffix, '=');
        List<String> exceptions = syntax == Syntax.JAVA && suffix.startsWith(THROWS)
                ? List.of(suffix.substring(THROWS.length()).replace(" ", "").split(",", -1))
                : List.of();
        return new Signature(
                parseParameters(syntax, list),
                (leadingType + trailingType).replace(" ", ""),
                exceptions,
                isAsync,
                false);
    }

    /** Parses the components of a record or data class, from behind the opening parenthesis at {@code offset}. */
    static Signature parseComponents(Syntax syntax, String statement, int offset) {
        return new Signature(
                parseParameters(syntax, splitParameters(syntax, statement, offset)), "", List.of(), false, false);
    }

    private static ParameterList splitParameters(Syntax syntax, String statement, int startOffset) {
        List<String> parameters = new ArrayList<>();
        int depth = 0;
        int start = startOffset;
        for (int offset = startOffset; offset < statement.length(); offset++) {
            offset = Math.max(offset, syntax.skipString(statement, offset) - 1);
            char character = statement.charAt(offset);
            boolean isArrow = (character == '>' && "=-".indexOf(statement.charAt(offset - 1)) >= 0)
                    || (syntax == Syntax.GO && statement.startsWith("<-", offset));
            depth += isArrow ? 0 : Tokens.getDepthChange(String.valueOf(character), "([<{", ")]>}");
            if (depth < 0 || (depth == 0 && character == ',')) {
                String parameter = ANNOTATION_OR_FINAL
                        .matcher(statement.substring(start, offset))
                        .replaceAll("")
                        .strip();
                if (!parameter.isEmpty()) {
                    parameters.add(parameter);
                }
                start = offset + 1;
            }
            if (depth < 0) {
                return new ParameterList(parameters, statement.substring(start));
            }
        }
        return new ParameterList(parameters, "");
    }

    private static List<Parameter> parseParameters(Syntax syntax, ParameterList list) {
        List<String> parameters = new ArrayList<>(list.parameters());
        // In Go's "a, b int", both parameters have the last one's type.
        for (int index = parameters.size() - 2; syntax == Syntax.GO && index >= 0; index--) {
            String next = parameters.get(index + 1);
            if (!parameters.get(index).contains(" ") && next.contains(" ")) {
                parameters.set(index, parameters.get(index) + next.substring(next.indexOf(' ')));
            }
        }
        return parameters.stream()
                .map(parameter -> parseParameter(syntax, parameter))
                .toList();
    }

    private static Parameter parseParameter(Syntax syntax, String parameter) {
        int equalsIndex = parameter.replace("=>", "->").indexOf('=');
        boolean hasDefault = equalsIndex >= 0;
        String declarator = (hasDefault ? parameter.substring(0, equalsIndex) : parameter).strip();
        String beforeColon = substringBefore(declarator, ':');
        String afterColon = declarator.substring(declarator.indexOf(':') + 1);
        String type = switch (syntax) {
            // Python does not enforce type hints.
            case PYTHON -> "";
            case KOTLIN -> afterColon;
            case JAVA -> declarator.substring(0, Math.max(0, declarator.lastIndexOf(' ')));
            case GO -> declarator.substring(declarator.indexOf(' ') + 1);
            default -> declarator.contains(":") ? afterColon : "";
        };
        String name = syntax == Syntax.GO
                ? substringBefore(beforeColon, ' ')
                : beforeColon.substring(beforeColon.lastIndexOf(' ') + 1);
        boolean isVariadic = declarator.contains("...") || (syntax == Syntax.PYTHON && declarator.startsWith("*"));
        Optional<String> defaultValue = hasDefault
                ? Optional.of(parameter.substring(equalsIndex + 1).strip().replace('\'', '"'))
                : Optional.empty();
        return new Parameter(
                name.replace("?", ""),
                type.replace(" ", ""),
                syntax == Syntax.PYTHON || syntax == Syntax.KOTLIN,
                hasDefault || isVariadic || declarator.contains("?:"),
                defaultValue.filter(LITERAL.asMatchPredicate()));
    }

    private static String substringBefore(String text, char delimiter) {
        int index = text.indexOf(delimiter);
        return index < 0 ? text : text.substring(0, index);
    }
}
