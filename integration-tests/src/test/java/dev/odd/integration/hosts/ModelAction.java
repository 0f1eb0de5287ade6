package dev.odd.integration.hosts;

import java.util.Map;

/** What the scripted model does in one response, in host-neutral terms. */
sealed interface ModelAction {
    record Say(String text) implements ModelAction {}

    record Shell(String command) implements ModelAction {}

    record Read(String path) implements ModelAction {}

    /** Creates a file. */
    record Write(String path, String content) implements ModelAction {}

    record CallOdd(Map<String, Object> arguments) implements ModelAction {}

    /** Starts a subagent, and waits for it. */
    record Delegate(String prompt) implements ModelAction {}
}
