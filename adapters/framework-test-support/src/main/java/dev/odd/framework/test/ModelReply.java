package dev.odd.framework.test;

import dev.odd.testkit.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A model's message, and its form on the wire. It has either text or calls. */
public record ModelReply(String text, List<Call> calls) {
    private static final JsonMapper JSON = JsonMapper.shared();

    /** A call of the tool {@code name}. */
    public record Call(String name, Map<String, ?> arguments) {}

    /** Returns a reply with these calls. */
    public static ModelReply of(Call... calls) {
        return new ModelReply("", List.of(calls));
    }

    static ModelReply from(Step step) {
        return switch (step) {
            case Step.Say(String message) -> new ModelReply(message, List.of());
            case Step.Read(String path) -> of(new Call("readFile", Map.of("path", path)));
            case Step.Write(String path, String text) -> of(new Call("writeFile", Map.of("path", path, "text", text)));
            case Step.Shell(String command) -> of(new Call("runCommand", Map.of("command", command)));
            case Step.Delegate(String prompt) -> of(new Call("runSubagent", Map.of("prompt", prompt)));
            case Step.CallOdd(Map<String, Object> arguments) -> of(new Call("odd", arguments));
        };
    }

    /** Returns this reply with a null for each argument that a strict tool requires and the call omits. */
    ModelReply fillStrictArguments(Map<String, JsonNode> tools) {
        return new ModelReply(
                text,
                calls.stream()
                        .map(call -> {
                            Map<String, @Nullable Object> arguments = new HashMap<>(call.arguments());
                            Optional.ofNullable(tools.get(call.name()))
                                    .filter(tool -> tool.path("strict").asBoolean(false))
                                    .ifPresent(tool -> tool.at("/parameters/required")
                                            .forEach(name -> arguments.putIfAbsent(name.asString(), null)));
                            return new Call(call.name(), arguments);
                        })
                        .toList());
    }

    String formatAnthropic(boolean isStreaming) {
        String stopReason = calls.isEmpty() ? "end_turn" : "tool_use";
        Map<String, Object> usage = Map.of("input_tokens", 10, "output_tokens", 5);
        Map<String, Object> message = new HashMap<>(Map.of(
                "id",
                createId(),
                "type",
                "message",
                "role",
                "assistant",
                "model",
                "test",
                "usage",
                usage,
                "content",
                List.of()));
        List<Map<String, Object>> blocks = new ArrayList<>();
        if (!text.isEmpty()) {
            blocks.add(Map.of("type", "text", "text", text));
        }
        calls.forEach(call -> blocks.add(
                Map.of("type", "tool_use", "id", createId(), "name", call.name(), "input", call.arguments())));
        if (!isStreaming) {
            message.putAll(Map.of("content", blocks, "stop_reason", stopReason));
            return JSON.writeValueAsString(message);
        }
        StringBuilder events = new StringBuilder(formatEvent("message_start", Map.of("message", message)));
        for (int index = 0; index < blocks.size(); index++) {
            Map<String, Object> start = new HashMap<>(blocks.get(index));
            start.replace("text", "");
            Object input = start.replace("input", Map.of());
            Map<String, String> delta = input == null
                    ? Map.of("type", "text_delta", "text", text)
                    : Map.of("type", "input_json_delta", "partial_json", JSON.writeValueAsString(input));
            events.append(formatEvent("content_block_start", Map.of("index", index, "content_block", start)))
                    .append(formatEvent("content_block_delta", Map.of("index", index, "delta", delta)))
                    .append(formatEvent("content_block_stop", Map.of("index", index)));
        }
        return events
                + formatEvent("message_delta", Map.of("delta", Map.of("stop_reason", stopReason), "usage", usage))
                + formatEvent("message_stop", Map.of());
    }

    String formatOpenAi(boolean isStreaming) {
        Map<String, Object> message = new HashMap<>(Map.of("role", "assistant", "content", text));
        if (!calls.isEmpty()) {
            message.put(
                    "tool_calls",
                    IntStream.range(0, calls.size())
                            .mapToObj(this::toOpenAiCall)
                            .toList());
        }
        String finishReason = calls.isEmpty() ? "stop" : "tool_calls";
        String id = createId();
        if (!isStreaming) {
            return formatCompletion(
                    id, "chat.completion", Map.of("index", 0, "message", message, "finish_reason", finishReason));
        }
        return Stream.of(
                        formatCompletion(id, "chat.completion.chunk", Map.of("index", 0, "delta", message)),
                        formatCompletion(
                                id,
                                "chat.completion.chunk",
                                Map.of("index", 0, "delta", Map.of(), "finish_reason", finishReason)),
                        "[DONE]")
                .map(data -> "data: " + data + "\n\n")
                .collect(Collectors.joining());
    }

    private Map<String, Object> toOpenAiCall(int index) {
        Call call = calls.get(index);
        Map<String, String> function =
                Map.of("name", call.name(), "arguments", JSON.writeValueAsString(call.arguments()));
        return Map.of("index", index, "id", createId(), "type", "function", "function", function);
    }

    private static String formatCompletion(String id, String object, Map<String, ?> choice) {
        return JSON.writeValueAsString(
                Map.of("id", id, "object", object, "created", 1, "model", "test", "choices", List.of(choice)));
    }

    private static String formatEvent(String type, Map<String, ?> fields) {
        Map<String, Object> data = new HashMap<>(fields);
        data.put("type", type);
        return "event: " + type + "\ndata: " + JSON.writeValueAsString(data) + "\n\n";
    }

    private static String createId() {
        return UUID.randomUUID().toString();
    }
}
