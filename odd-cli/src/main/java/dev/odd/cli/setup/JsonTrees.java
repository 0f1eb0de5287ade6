package dev.odd.cli.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Operations on the tree of a configuration file. */
public final class JsonTrees {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private JsonTrees() {}

    /** Parses an object. Blank text is an empty one. */
    static ObjectNode parse(String text) {
        try {
            JsonNode root = MAPPER.readTree(text.getBytes(UTF_8));
            if (!root.isMissingNode() && !root.isObject()) {
                throw new InvalidConfigException("expected an object");
            }
            return root instanceof ObjectNode object ? object : MAPPER.createObjectNode();
        } catch (JacksonException e) {
            throw new InvalidConfigException(e.getOriginalMessage());
        }
    }

    /** Returns the tree that the JSON of {@code value} parses to, so that it equals one read from a file. */
    static JsonNode toTree(Object value) {
        return MAPPER.readTree(MAPPER.writeValueAsString(value));
    }

    /** Returns the object member {@code name} of {@code parent}, adding it if it is absent. */
    public static ObjectNode getOrAddObject(ObjectNode parent, String name) {
        if (parent.hasNonNull(name) && !parent.path(name).isObject()) {
            throw new InvalidConfigException(name + " is not an object");
        }
        return parent.withObjectProperty(name);
    }

    /** Returns the array member {@code name} of {@code parent}, adding it if it is absent. */
    public static ArrayNode getOrAddArray(ObjectNode parent, String name) {
        if (parent.hasNonNull(name) && !parent.path(name).isArray()) {
            throw new InvalidConfigException(name + " is not an array");
        }
        return parent.withArrayProperty(name);
    }

    /**
     * Removes the elements that match {@code filter} from the array at {@code path}, and then each container on the
     * path that this leaves empty. Returns whether it removed any.
     */
    public static boolean removeAndPrune(JsonNode node, List<String> path, Predicate<JsonNode> filter) {
        if (path.isEmpty()) {
            int size = node.size();
            return node instanceof ArrayNode array && array.removeIf(filter).size() < size;
        }
        JsonNode child = node.path(path.getFirst());
        boolean isChanged = removeAndPrune(child, path.subList(1, path.size()), filter);
        if (isChanged && child.isEmpty() && node instanceof ObjectNode object) {
            object.remove(path.getFirst());
        }
        return isChanged;
    }

    /** Removes {@code name} from the object {@code parentName}, and that too if it is then empty. */
    public static void removeMemberAndPrune(ObjectNode root, String parentName, String name) {
        if (root.path(parentName) instanceof ObjectNode parent && parent.remove(name) != null && parent.isEmpty()) {
            root.remove(parentName);
        }
    }
}
