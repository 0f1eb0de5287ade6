package dev.odd.framework.test;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** A request in the format of Anthropic's Messages API or of OpenAI's Chat Completions API. */
public record ModelRequest(JsonNode body) {
    private static final Set<Kind> MESSAGE_KINDS = Set.of(Kind.SYSTEM, Kind.USER, Kind.ASSISTANT);
    private static final Set<Kind> RESULT_KINDS = Set.of(Kind.RESULT, Kind.ERROR_RESULT);

    /** What a message or a content block is. */
    public enum Kind {
        SYSTEM,
        USER,
        ASSISTANT,
        CALL,
        RESULT,
        ERROR_RESULT
    }

    /** One message or content block. The text of a call is its tool's name. */
    public record Item(Kind kind, String text) {}

    /** Returns the conversation in order. */
    public List<Item> listItems() {
        List<Item> items = new ArrayList<>();
        if (!getText(body.path("system")).isEmpty()) {
            items.add(new Item(Kind.SYSTEM, getText(body.path("system"))));
        }
        for (JsonNode message : body.path("messages")) {
            Kind kind = switch (message.path("role").asString()) {
                case "user" -> Kind.USER;
                case "assistant" -> Kind.ASSISTANT;
                case "tool" -> Kind.RESULT;
                default -> Kind.SYSTEM;
            };
            List<Item> toolItems = listToolItems(message);
            String text = getText(message.path("content"));
            if (!text.isEmpty() || toolItems.isEmpty()) {
                items.add(new Item(kind, text));
            }
            items.addAll(toolItems);
        }
        return items;
    }

    /** Returns the definition of each tool, by name. */
    public Map<String, JsonNode> getTools() {
        return body.path("tools")
                .valueStream()
                .map(tool -> tool.has("function") ? tool.get("function") : tool)
                .collect(Collectors.toMap(tool -> tool.path("name").asString(), tool -> tool));
    }

    /** Returns why the providers would reject this request, by the rules that they document. */
    Optional<String> findViolation() {
        List<Item> items = listItems();
        if (items.stream()
                .anyMatch(item ->
                        MESSAGE_KINDS.contains(item.kind()) && item.text().isBlank())) {
            return Optional.of("A message is empty: " + items);
        }
        long callCount = items.stream().filter(item -> item.kind() == Kind.CALL).count();
        if (callCount
                != items.stream()
                        .filter(item -> RESULT_KINDS.contains(item.kind()))
                        .count()) {
            return Optional.of("Calls and results are not paired: " + items);
        }
        return getTools().values().stream()
                .filter(tool -> tool.path("strict").asBoolean(false) && !isStrict(tool.path("parameters")))
                .map(tool -> "The schema is invalid in strict mode: " + tool)
                .findFirst();
    }

    /** Also rejects a nullable enum without null, for which a model would have to invent a value. */
    private static boolean isStrict(JsonNode schema) {
        String type = schema.path("type").toString();
        if (type.contains("object")) {
            return schema.path("additionalProperties").equals(BooleanNode.FALSE)
                    && schema.path("required").size()
                            == schema.path("properties").size()
                    && schema.path("properties").valueStream().allMatch(ModelRequest::isStrict);
        }
        if (schema.has("enum") && type.contains("null")) {
            return schema.get("enum").valueStream().anyMatch(JsonNode::isNull);
        }
        return !schema.has("items") || isStrict(schema.get("items"));
    }

    private static List<Item> listToolItems(JsonNode message) {
        List<Item> items = new ArrayList<>();
        message.path("tool_calls")
                .forEach(call ->
                        items.add(new Item(Kind.CALL, call.at("/function/name").asString())));
        for (JsonNode block : message.path("content")) {
            switch (block.path("type").asString("")) {
                case "tool_use" ->
                    items.add(new Item(Kind.CALL, block.path("name").asString()));
                case "tool_result" ->
                    items.add(new Item(
                            block.path("is_error").asBoolean(false) ? Kind.ERROR_RESULT : Kind.RESULT,
                            getText(block.path("content"))));
                default -> {}
            }
        }
        return items;
    }

    private static String getText(JsonNode content) {
        return content.isString()
                ? content.asString()
                : content.valueStream()
                        .map(block -> block.path("text").asString(""))
                        .collect(Collectors.joining());
    }
}
