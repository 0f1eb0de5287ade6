package dev.odd.internal.tool;

import java.util.List;
import java.util.stream.Collectors;

/** One parameter of the tool. The JSON schema and the argument errors both derive from it. */
record ParameterSpec(
        String name, ValueType type, boolean isRequired, List<String> choices, List<ParameterSpec> members) {

    enum ValueType {
        STRING("a string"),
        /** A string whose choices are in the schema's description instead of an enum. */
        DESCRIBED_STRING("a string"),
        BOOLEAN("true or false"),
        STRING_LIST("a list of strings"),
        INTEGER_LIST("a list of whole numbers"),
        OBJECT_LIST("a list of objects"),
        STRING_MAP("an object whose values are strings");

        private final String description;

        ValueType(String description) {
            this.description = description;
        }
    }

    static ParameterSpec of(String name, ValueType type) {
        return new ParameterSpec(name, type, true, List.of(), List.of());
    }

    static ParameterSpec ofString(String name) {
        return of(name, ValueType.STRING);
    }

    static ParameterSpec ofObjects(String name, ParameterSpec... members) {
        return new ParameterSpec(name, ValueType.OBJECT_LIST, true, List.of(), List.of(members));
    }

    ParameterSpec asOptional() {
        return new ParameterSpec(name, type, false, choices, members);
    }

    ParameterSpec withChoices(List<String> newChoices) {
        return new ParameterSpec(name, type, isRequired, newChoices, members);
    }

    /** Returns the equivalent parameter for a strict schema. */
    ParameterSpec toStrict() {
        return switch (type) {
            case STRING_MAP -> toEntryList();
            case STRING ->
                isRequired || choices.isEmpty()
                        ? this
                        : new ParameterSpec(name, ValueType.DESCRIBED_STRING, false, choices, members);
            default -> this;
        };
    }

    /** Returns this map parameter as a list of objects with two members: the key, then the value. */
    ParameterSpec toEntryList() {
        return new ParameterSpec(
                name,
                ValueType.OBJECT_LIST,
                isRequired,
                List.of(),
                List.of(ofString("id"), ofString("value").withChoices(choices)));
    }

    /** Returns the names, with a question mark after each optional one. */
    static String formatSignature(List<ParameterSpec> parameters, String separator) {
        return parameters.stream()
                .map(parameter -> parameter.name + (parameter.isRequired ? "" : "?"))
                .collect(Collectors.joining(separator));
    }

    String describeExpectedValue() {
        return type.description
                + (choices.isEmpty() ? "" : ": " + String.join(", ", choices))
                + (members.isEmpty() ? "" : ", each with " + formatSignature(members, ", "));
    }
}
