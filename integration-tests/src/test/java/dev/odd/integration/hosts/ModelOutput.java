package dev.odd.integration.hosts;

import java.util.Map;

/** One response of the model, in a host's terms. */
sealed interface ModelOutput {
    record Text(String text) implements ModelOutput {}

    record ToolUse(String name, Map<String, Object> arguments) implements ModelOutput {}
}
