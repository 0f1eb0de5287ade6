package dev.odd.session;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Optional;

/** The outcome of a call of one of the host's tools. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface ToolRun {

    /** Returns the text for the model: the denial, or else the output with any note. */
    default String text() {
        return switch (this) {
            case Denied(String reason) -> reason;
            case Completed(ToolResult result, Optional<String> note) ->
                result.output() + note.map(text -> "\n" + text).orElse("");
        };
    }

    /**
     * The tool did not run.
     *
     * @param reason for the model; it says what to do instead
     */
    record Denied(String reason) implements ToolRun {}

    /**
     * The tool ran, successfully or not.
     *
     * @param result the tool's own result, unchanged
     * @param note ODD's text for the model, such as the id of a test run
     */
    record Completed(ToolResult result, Optional<String> note) implements ToolRun {}
}
