package dev.odd.testkit;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** One thing that a {@link ScriptedModel} does. */
public sealed interface Step {
    /**
     * Returns a call of the {@code odd} tool, with its other arguments as alternating names and values.
     *
     * @throws IllegalArgumentException if a name has no value
     */
    static CallOdd odd(String op, Object... namesAndValues) {
        if (namesAndValues.length % 2 != 0) {
            throw new IllegalArgumentException(namesAndValues[namesAndValues.length - 1] + " has no value");
        }
        Map<String, Object> arguments = new LinkedHashMap<>(Map.of("op", op));
        for (int index = 0; index < namesAndValues.length; index += 2) {
            arguments.put(String.valueOf(namesAndValues[index]), namesAndValues[index + 1]);
        }
        return new CallOdd(Collections.unmodifiableMap(arguments));
    }

    /**
     * Calls the host's tool that reads a file.
     *
     * @param path relative to the project
     */
    record Read(String path) implements Step {}

    /**
     * Calls the host's tool that writes a file.
     *
     * @param path relative to the project
     * @param text the whole content
     */
    record Write(String path, String text) implements Step {}

    /**
     * Calls the host's shell tool.
     *
     * @param command for {@code sh -c}, in the project's directory
     */
    record Shell(String command) implements Step {}

    /**
     * Calls the {@code odd} tool.
     *
     * @param arguments the JSON object, as maps, lists, strings, numbers and booleans
     */
    record CallOdd(Map<String, Object> arguments) implements Step {}

    /**
     * Calls the host's tool that runs a subagent to completion. The following steps, up to and including the next
     * {@link Say}, are the subagent's.
     *
     * @param prompt the subagent's prompt
     */
    record Delegate(String prompt) implements Step {}

    /**
     * Answers with no tool call, and so tries to end the turn.
     *
     * @param message the final message
     */
    record Say(String message) implements Step {}
}
