package dev.odd.cli.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A lenient view of a parsed object: a member that is missing, or has another type, reads as empty. */
public record JsonObject(Map<String, Object> members) {
    /** Returns a view of {@code value}, which is empty unless that is a parsed JSON object. */
    @SuppressWarnings("unchecked") // The keys of a JSON object are strings.
    public static JsonObject from(@Nullable Object value) {
        return new JsonObject(value instanceof Map<?, ?> map ? (Map<String, Object>) map : Map.of());
    }

    /** Returns the object in {@code text}, which is empty if the text holds anything else. */
    public static JsonObject parseOrEmpty(String text) {
        try {
            return StreamingJson.parseObject(text.getBytes(UTF_8));
        } catch (IOException _) {
            return new JsonObject(Map.of());
        }
    }

    /** Returns the string member {@code memberName} of each object in the array {@code arrayName}, one on each line. */
    public String joinStrings(String arrayName, String memberName) {
        return getObjects(arrayName).stream()
                .flatMap(element -> element.findString(memberName).stream())
                .collect(Collectors.joining("\n"));
    }

    public boolean hasMember(String name) {
        return members.get(name) != null;
    }

    public boolean isTrue(String name) {
        return members.get(name) instanceof Boolean flag && flag;
    }

    public String getString(String name) {
        return members.get(name) instanceof String text ? text : "";
    }

    /** Returns a string member, unless it is missing or empty. */
    public Optional<String> findString(String name) {
        return Optional.of(getString(name)).filter(text -> !text.isEmpty());
    }

    public JsonObject getObject(String name) {
        return from(members.get(name));
    }

    public List<JsonObject> getObjects(String name) {
        return members.get(name) instanceof List<?> elements
                ? elements.stream().map(JsonObject::from).toList()
                : List.of();
    }
}
