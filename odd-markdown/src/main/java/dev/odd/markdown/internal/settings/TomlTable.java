package dev.odd.markdown.internal.settings;

import dev.odd.change.Glob;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.toml.TomlFactory;

/** One table of a TOML file. Its getters return nothing for an invalid value, and add a message to {@code problems}. */
@SuppressWarnings("exports") // Both users of this package require Jackson themselves.
public final class TomlTable {
    private final String fileName;
    private final String keyPrefix;
    private final JsonNode node;
    private final List<String> problems;
    private final Set<String> knownKeys = new TreeSet<>();

    private TomlTable(String fileName, String keyPrefix, JsonNode node, List<String> problems) {
        this.fileName = fileName;
        this.keyPrefix = keyPrefix;
        this.node = node;
        this.problems = problems;
    }

    /** Returns the root table of {@code text}. After a syntax error, which it adds to {@code problems}, it is empty. */
    public static TomlTable parse(String fileName, String text, List<String> problems) {
        try {
            return new TomlTable(fileName, "", parseTree(text), problems);
        } catch (JacksonException e) {
            problems.add(describeSyntaxError(fileName, e));
            return new TomlTable(fileName, "", MissingNode.getInstance(), problems);
        }
    }

    public static String describeSyntaxError(String fileName, JacksonException error) {
        String line =
                error.getLocation() == null ? "" : ":" + error.getLocation().getLineNr();
        return fileName + line + " is not valid TOML (" + error.getOriginalMessage() + "). Correct it.";
    }

    /**
     * Parses a TOML document.
     *
     * @throws JacksonException if {@code text} is not valid TOML
     */
    public static ObjectNode parseTree(String text) {
        // The parser wraps a finished tree. Taking that spares every hook process the initialization of a mapper.
        try (JsonParser parser = new TomlFactory()
                .createParser(ObjectReadContext.empty(), text.startsWith("\uFEFF") ? text.substring(1) : text)) {
            return (ObjectNode) parser.streamReadInputSource();
        }
    }

    public List<String> listKeys() {
        return List.copyOf(node.propertyNames());
    }

    public TomlTable getTable(String key) {
        JsonNode table = findValue(key, JsonNode::isObject, "a table").orElse(MissingNode.getInstance());
        return new TomlTable(fileName, keyPrefix + key + ".", table, problems);
    }

    public Optional<Boolean> findBoolean(String key) {
        return findValue(key, JsonNode::isBoolean, "true or false").map(JsonNode::booleanValue);
    }

    public Optional<Integer> findInt(String key, int minValue) {
        return findValue(
                        key,
                        value -> value.isIntegralNumber() && value.canConvertToInt() && value.intValue() >= minValue,
                        "an integer of " + minValue + " or more")
                .map(JsonNode::intValue);
    }

    public Optional<String> findString(String key) {
        return findValue(key, JsonNode::isString, "a string").map(JsonNode::stringValue);
    }

    public Optional<String> findChoice(String key, String... choices) {
        return findValue(
                        key,
                        value -> value.isString() && List.of(choices).contains(value.stringValue()),
                        "one of " + String.join(", ", choices))
                .map(JsonNode::stringValue);
    }

    public Optional<List<Glob>> findGlobs(String key) {
        return findValue(
                        key,
                        value -> value.isArray() && value.valueStream().allMatch(JsonNode::isString),
                        "a list of path patterns")
                .map(array -> array.valueStream()
                        .map(element -> new Glob(element.stringValue()))
                        .toList());
    }

    /** Reports each key of this table that no getter has asked for. */
    public void reportUnknownKeys() {
        for (String key : listKeys()) {
            if (!knownKeys.contains(key)) {
                reportProblem(key, "is not a setting; the valid keys are " + String.join(", ", knownKeys));
            }
        }
    }

    public void reportProblem(String key, String description) {
        problems.add("In " + fileName + ", `" + keyPrefix + key + "` " + description + ".");
    }

    private Optional<JsonNode> findValue(String key, Predicate<JsonNode> isValid, String expected) {
        knownKeys.add(key);
        JsonNode value = node.get(key);
        if (value != null && !isValid.test(value)) {
            reportProblem(key, "must be " + expected + (value.isValueNode() ? ", not " + value.asString() : ""));
            return Optional.empty();
        }
        return Optional.ofNullable(value);
    }
}
