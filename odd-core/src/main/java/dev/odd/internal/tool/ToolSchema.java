package dev.odd.internal.tool;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Formats the description and the JSON schema of the tool. Every string in them is a constant of {@link OperationSpecs}. */
public final class ToolSchema {
    private ToolSchema() {}

    public static String formatDescription() {
        return "Tracks large work in a feature document (ODD). Small work needs no call. Any op may name a feature; the default is"
                + " this session's. Each reply ends with the next step."
                + OperationSpecs.ALL.stream()
                        .map(spec -> "\n" + spec.name() + "(" + ParameterSpec.formatSignature(spec.parameters(), ",")
                                + "): " + spec.summary())
                        .collect(Collectors.joining());
    }

    /** Returns one flat object schema, because several model APIs reject a top-level {@code oneOf}. */
    public static String formatSchema() {
        return formatObject(listParameters());
    }

    /** Returns a schema without open objects and optional enums, which a strict mode can neither express nor omit. */
    public static String formatStrictSchema() {
        return formatObject(
                listParameters().stream().map(ParameterSpec::toStrict).toList());
    }

    private static Collection<ParameterSpec> listParameters() {
        Map<String, ParameterSpec> parameters =
                new LinkedHashMap<>(Map.of(OperationSpecs.OP.name(), OperationSpecs.OP));
        OperationSpecs.ALL.stream()
                .flatMap(spec -> spec.parameters().stream())
                .forEach(parameter -> parameters.putIfAbsent(parameter.name(), parameter.asOptional()));
        return parameters.values();
    }

    private static String formatObject(Collection<ParameterSpec> parameters) {
        String properties = parameters.stream()
                .map(parameter -> "\"" + parameter.name() + "\":" + formatType(parameter))
                .collect(Collectors.joining(","));
        List<String> required = parameters.stream()
                .filter(ParameterSpec::isRequired)
                .map(ParameterSpec::name)
                .toList();
        return "{\"type\":\"object\",\"properties\":{" + properties + "},\"required\":" + formatStrings(required) + "}";
    }

    private static String formatType(ParameterSpec parameter) {
        String string = "{\"type\":\"string\""
                + (parameter.choices().isEmpty() ? "" : ",\"enum\":" + formatStrings(parameter.choices())) + "}";
        return switch (parameter.type()) {
            case STRING -> string;
            case DESCRIBED_STRING ->
                "{\"type\":\"string\",\"description\":\"" + String.join(" or ", parameter.choices()) + "\"}";
            case BOOLEAN -> "{\"type\":\"boolean\"}";
            case STRING_LIST -> formatArray(string);
            case INTEGER_LIST -> formatArray("{\"type\":\"integer\"}");
            case OBJECT_LIST -> formatArray(formatObject(parameter.members()));
            case STRING_MAP -> "{\"type\":\"object\",\"additionalProperties\":" + string + "}";
        };
    }

    private static String formatArray(String itemSchema) {
        return "{\"type\":\"array\",\"items\":" + itemSchema + "}";
    }

    private static String formatStrings(List<String> strings) {
        return strings.stream().map(string -> "\"" + string + "\"").collect(Collectors.joining(",", "[", "]"));
    }
}
