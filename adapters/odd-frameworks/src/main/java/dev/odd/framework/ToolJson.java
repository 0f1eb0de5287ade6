package dev.odd.framework;

import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Parses and formats the JSON that tools exchange with a model. */
final class ToolJson {
    private static final JsonMapper MAPPER = JsonMapper.shared();
    private static final TypeReference<Map<String, Object>> OBJECT_TYPE = new TypeReference<>() {};

    private ToolJson() {}

    /**
     * Parses a call's arguments. Blank text is an empty object.
     *
     * @throws IllegalArgumentException if {@code json} is not one object
     */
    static Map<String, Object> parseArguments(String json) {
        return json.isBlank()
                ? Map.of()
                : tryParse(json)
                        .filter(JsonNode::isObject)
                        .map(object -> MAPPER.convertValue(object, OBJECT_TYPE))
                        .orElseThrow(() -> new IllegalArgumentException("The arguments must be one JSON object."));
    }

    static Optional<JsonNode> tryParse(String text) {
        try {
            return Optional.of(MAPPER.readTree(text));
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }

    static String format(Map<String, ?> object) {
        return MAPPER.writeValueAsString(object);
    }
}
