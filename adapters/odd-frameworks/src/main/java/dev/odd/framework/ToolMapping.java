package dev.odd.framework;

import dev.odd.session.ToolCall;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Says what kind of call each of an application's tools makes. It is immutable.
 *
 * {@snippet :
 * ToolMapping.EMPTY.withRead("readFile").withWrite("writeFile", "path").withShell("run", "command")
 * }
 *
 * <p>Names are those that the model sees. A tool that is not mapped is never denied and gives no evidence, but its changes
 * to source are detected. A call that lacks a mapped parameter does not run, and the model gets an error. Each method
 * throws {@link IllegalArgumentException} for a tool that is already mapped.
 */
public final class ToolMapping {
    /** The mapping of no tool. */
    public static final ToolMapping EMPTY = new ToolMapping(Map.of());

    private final Map<String, Function<Map<String, ?>, ToolCall>> mappers;

    private ToolMapping(Map<String, Function<Map<String, ?>, ToolCall>> mappers) {
        this.mappers = Map.copyOf(mappers);
    }

    /** Adds tools that only read or search. */
    public ToolMapping withRead(String... toolNames) {
        ToolMapping mapping = this;
        for (String toolName : toolNames) {
            mapping = mapping.with(toolName, _ -> ToolCall.read());
        }
        return mapping;
    }

    /**
     * Adds a tool that creates, edits, moves or deletes files.
     *
     * @param pathParameters the parameters that hold a path or a list of paths, absolute or relative to the project
     * @throws IllegalArgumentException if there is no parameter
     */
    public ToolMapping withWrite(String toolName, String... pathParameters) {
        List<String> parameters = List.of(pathParameters);
        if (parameters.isEmpty()) {
            throw new IllegalArgumentException("pathParameters is empty for the tool " + toolName);
        }
        return with(
                toolName,
                arguments -> new ToolCall.Write(parameters.stream()
                        .flatMap(parameter -> getStrings(arguments, parameter).stream())
                        .toList()));
    }

    /**
     * Adds a tool that runs a command in the project's directory, and waits for it.
     *
     * <p>The exit status is read from the result: a JSON field such as {@code exitCode}, or a first or last line such as
     * {@code Exit status: 1}. Without one, only a test runner's summary or report files are evidence.
     *
     * @param commandParameter the parameter that holds a command line, or a list of a program and its arguments
     */
    public ToolMapping withShell(String toolName, String commandParameter) {
        return with(
                toolName,
                arguments -> arguments.get(commandParameter) instanceof List<?>
                        ? ToolCall.process(getStrings(arguments, commandParameter), "")
                        : ToolCall.shell(getString(arguments, commandParameter)));
    }

    /** Adds a tool that asks the user the question in {@code questionParameter}, and returns their answer. */
    public ToolMapping withAsk(String toolName, String questionParameter) {
        return with(toolName, arguments -> ToolCall.ask(getString(arguments, questionParameter)));
    }

    /** Adds a tool that runs a subagent with the prompt in {@code promptParameter}, and returns its final message. */
    public ToolMapping withDelegate(String toolName, String promptParameter) {
        return with(toolName, arguments -> ToolCall.delegate(getString(arguments, promptParameter)));
    }

    /**
     * Adds a tool whose kind depends on its arguments.
     *
     * @param mapper gets the parsed JSON arguments. If it throws {@link IllegalArgumentException}, the call does not run
     *     and the model gets the message
     */
    public ToolMapping with(String toolName, Function<Map<String, ?>, ToolCall> mapper) {
        Map<String, Function<Map<String, ?>, ToolCall>> extended = new HashMap<>(mappers);
        if (extended.put(toolName, mapper) != null) {
            throw new IllegalArgumentException("The tool " + toolName + " is mapped twice");
        }
        return new ToolMapping(extended);
    }

    /** Returns the call with a unique id, which distinguishes equal calls that run concurrently. */
    ToolCall toCall(String toolName, String jsonArguments) {
        Function<Map<String, ?>, ToolCall> mapper = mappers.get(toolName);
        ToolCall call = mapper == null ? ToolCall.other() : mapper.apply(ToolJson.parseArguments(jsonArguments));
        String id = UUID.randomUUID().toString();
        return switch (call) {
            case ToolCall.Shell shell -> new ToolCall.Shell(shell.command(), shell.directory(), id);
            case ToolCall.Delegate delegate -> new ToolCall.Delegate(id, delegate.prompt());
            default -> call;
        };
    }

    private static String getString(Map<String, ?> arguments, String parameter) {
        return requireString(arguments.get(parameter), parameter);
    }

    private static List<String> getStrings(Map<String, ?> arguments, String parameter) {
        return arguments.get(parameter) instanceof List<?> values
                ? values.stream().map(value -> requireString(value, parameter)).toList()
                : List.of(getString(arguments, parameter));
    }

    private static String requireString(@Nullable Object value, String parameter) {
        if (value instanceof String text) {
            return text;
        }
        throw new IllegalArgumentException("The argument `" + parameter + "` must be a string.");
    }
}
