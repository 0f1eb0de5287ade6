package dev.odd.risk.internal.source;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the users of a declaration depend on. Types have no whitespace, and an undeclared type is empty.
 *
 * @param parameters a function's parameters, or a record's components
 * @param type a function's return type, or a field's type
 * @param exceptions the types in a {@code throws} clause
 * @param isOptional whether a field may be omitted
 */
public record Signature(
        List<Parameter> parameters, String type, List<String> exceptions, boolean isAsync, boolean isOptional) {
    static final Signature EMPTY = ofField("", false);

    private static final Set<String> OPEN_TYPES = Set.of("", "any", "unknown");

    /**
     * One parameter.
     *
     * @param isPassedByName whether callers may name it, as in Python and Kotlin
     * @param defaultLiteral the default value, if it is a literal. A named constant may stand for any value
     */
    public record Parameter(
            String name, String type, boolean isPassedByName, boolean isOptional, Optional<String> defaultLiteral) {
        private boolean isCompatibleWith(Parameter previous) {
            boolean changesDefault = defaultLiteral.isPresent()
                    && previous.defaultLiteral.isPresent()
                    && !defaultLiteral.equals(previous.defaultLiteral);
            return isAssignable(type, previous.type)
                    && (!isPassedByName || name.equals(previous.name))
                    && (isOptional || !previous.isOptional)
                    && !changesDefault;
        }
    }

    static Signature ofField(String type, boolean isOptional) {
        return new Signature(List.of(), type.replace(" ", ""), List.of(), false, isOptional);
    }

    boolean isCompatibleWith(Signature previous, Declaration.Kind kind) {
        boolean widensUnion =
                kind == Declaration.Kind.FIELD && listUnionMembers().containsAll(previous.listUnionMembers());
        return acceptsArgumentsOf(previous.parameters, kind)
                && (isAssignable(type, previous.type) || widensUnion)
                && exceptions.equals(previous.exceptions)
                && isAsync == previous.isAsync
                && (isOptional || !previous.isOptional);
    }

    private List<String> listUnionMembers() {
        return Stream.of(type.split("\\|", -1))
                .filter(member -> !member.isEmpty())
                .toList();
    }

    private boolean acceptsArgumentsOf(List<Parameter> previousParameters, Declaration.Kind kind) {
        if (parameters.size() < previousParameters.size()) {
            return false;
        }
        List<String> previousNames =
                previousParameters.stream().map(Parameter::name).toList();
        for (int index = 0; index < previousParameters.size(); index++) {
            Parameter parameter = parameters.get(index);
            boolean isRenamed = !parameter.name().equals(previousNames.get(index));
            // A record's components are its members, and a name from another position means that arguments swap.
            boolean changesMeaning = isRenamed && (kind.isType() || previousNames.contains(parameter.name()));
            if (changesMeaning || !parameter.isCompatibleWith(previousParameters.get(index))) {
                return false;
            }
        }
        return parameters.stream().skip(previousParameters.size()).allMatch(Parameter::isOptional);
    }

    /** Whether {@code type} accepts every value of {@code previousType}. An open type may stand for any other. */
    private static boolean isAssignable(String type, String previousType) {
        return type.equals(previousType)
                || type.equals(previousType + "?")
                || type.startsWith(previousType + "|")
                || OPEN_TYPES.contains(type)
                || OPEN_TYPES.contains(previousType);
    }
}
