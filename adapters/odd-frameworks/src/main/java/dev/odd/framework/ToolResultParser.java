package dev.odd.framework;

import dev.odd.evidence.Outcome;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Derives a {@link ToolResult} from the text that a tool returns to the model. */
final class ToolResultParser {
    private static final Pattern STATUS_LINE = Pattern.compile(
            "(?i)\\W{0,3}(?:(?:process|command) )?(?:exit(?:ed with)?(?:[ _](?:exit )?(?:code|status))?|return ?code)"
                    + "[:= ]{1,3}(-?\\d{1,9})\\W{0,3}");
    private static final Pattern STATUS_FIELD = Pattern.compile("(?i)exit_?(?:code|status)|return_?code");
    private static final Pattern TIMEOUT_FIELD = Pattern.compile("(?i)timed_?out|interrupted");
    private static final Pattern TRUNCATION_FIELD = Pattern.compile("(?i)\\w*truncated");

    private ToolResultParser() {}

    /**
     * Returns the result of {@code call}.
     *
     * @param isError whether the tool threw, or marked its result as an error
     */
    static ToolResult parse(ToolCall call, String text, boolean isError) {
        Optional<JsonNode> json = call instanceof ToolCall.Read ? Optional.empty() : ToolJson.tryParse(text);
        String output = json.flatMap(ToolResultParser::findWrappedText).orElse(text);
        if (!(call instanceof ToolCall.Shell || call instanceof ToolCall.Check)) {
            return isError ? ToolResult.failed(output) : ToolResult.succeeded(output);
        }
        ToolResult result = ToolJson.tryParse(output)
                .filter(JsonNode::isObject)
                .map(ToolResultParser::parseObject)
                .orElseGet(() -> parseText(output));
        // An error without a failing exit status is the tool's own, such as a timeout.
        return isError && result.outcome() != Outcome.FAILED
                ? new ToolResult(Outcome.INTERRUPTED, result.output())
                : result;
    }

    /** Returns the text in a JSON string, or in a list of MCP content blocks. */
    private static Optional<String> findWrappedText(JsonNode json) {
        if (json.isString()) {
            return Optional.of(json.asString());
        }
        boolean isContentList = json.isArray()
                && json.valueStream().allMatch(block -> block.path("text").isString());
        return isContentList
                ? Optional.of(json.valueStream()
                        .map(block -> block.get("text").asString())
                        .collect(Collectors.joining("\n")))
                : Optional.empty();
    }

    private static ToolResult parseObject(JsonNode object) {
        String output = object.valueStream()
                .filter(JsonNode::isString)
                .map(JsonNode::asString)
                .collect(Collectors.joining("\n"));
        if (streamFields(object, TIMEOUT_FIELD).anyMatch(value -> value.booleanValue(false))) {
            return new ToolResult(Outcome.INTERRUPTED, output);
        }
        ToolResult result = createResult(
                streamFields(object, STATUS_FIELD).filter(JsonNode::isInt).map(JsonNode::intValue), output);
        return streamFields(object, TRUNCATION_FIELD).anyMatch(value -> value.booleanValue(false))
                ? result.withIncompleteOutput()
                : result;
    }

    private static ToolResult parseText(String output) {
        String text = output.strip();
        return createResult(
                Stream.of(text.lines().findFirst().orElse(""), text.substring(text.lastIndexOf('\n') + 1))
                        .map(line -> STATUS_LINE.matcher(line.strip()))
                        .filter(Matcher::matches)
                        .map(matcher -> Integer.valueOf(matcher.group(1))),
                output);
    }

    /** Without exactly one exit status, nothing shows that the command ended or that its output is complete. */
    private static ToolResult createResult(Stream<Integer> reportedStatuses, String output) {
        List<Integer> statuses = reportedStatuses.distinct().toList();
        if (statuses.size() != 1) {
            return new ToolResult(Outcome.UNKNOWN, output).withIncompleteOutput();
        }
        // Tools report a timeout or a signal as a negative status.
        return statuses.getFirst() < 0
                ? new ToolResult(Outcome.INTERRUPTED, output)
                : ToolResult.exited(statuses.getFirst(), output);
    }

    private static Stream<JsonNode> streamFields(JsonNode object, Pattern name) {
        return object.propertyStream()
                .filter(field -> name.matcher(field.getKey()).matches())
                .map(Map.Entry::getValue);
    }
}
