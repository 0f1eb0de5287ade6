package dev.odd.session;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.odd.delegation.Handoff;
import dev.odd.evidence.Outcome;
import dev.odd.internal.shell.Command;
import java.util.List;

/** A call of one of the host's tools, by its kind. Paths are absolute, or relative to the project. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface ToolCall {
    /** Returns a call that reads or searches. */
    static ToolCall read() {
        return new Read();
    }

    /** Returns a call that creates, edits or deletes these files. */
    static ToolCall write(String... paths) {
        return new Write(List.of(paths));
    }

    /** Returns a call that runs a command line in the project's directory. */
    static ToolCall shell(String command) {
        return new Shell(command, "", "");
    }

    /** Returns a call that runs a program with these arguments, and no shell, in {@code directory}. */
    static ToolCall process(List<String> command, String directory) {
        return new Shell(Command.of(command).format(), directory, "");
    }

    /** Returns a call that asks the user a question. Its result's output is their answer. */
    static ToolCall ask(String question) {
        return new Ask(question);
    }

    /** Returns a call that starts a subagent. */
    static ToolCall delegate() {
        return new Delegate("", "");
    }

    /** Returns a call that starts a subagent with {@code prompt}. */
    static ToolCall delegate(String prompt) {
        return new Delegate("", prompt);
    }

    /** Returns a call of any other kind. */
    static ToolCall other() {
        return new Other();
    }

    /** It reads or searches. */
    record Read() implements ToolCall {}

    /**
     * It creates, edits or deletes files.
     *
     * @param paths the files
     */
    record Write(List<String> paths) implements ToolCall {
        /** Copies the list. */
        public Write {
            paths = List.copyOf(paths);
        }
    }

    /**
     * It runs a command line.
     *
     * @param command the line, as the shell gets it
     * @param directory where it starts; empty for the session's directory
     * @param id the host's id for the call, or empty. It tells apart two equal commands that run at once
     */
    record Shell(String command, String directory, String id) implements ToolCall {}

    /**
     * It runs a check through a tool of the host's own, with no shell.
     *
     * @param name what goes into the document; runs with the same name are the same command
     * @param runsTests whether it runs tests, rather than a build or lint
     */
    record Check(String name, boolean runsTests) implements ToolCall {}

    /**
     * It asks the user a question. Its result's output is their answer.
     *
     * @param question the question
     */
    record Ask(String question) implements ToolCall {}

    /**
     * It starts a subagent. Its result's output is the subagent's final message, unless the outcome is
     * {@link Outcome#RUNNING}.
     *
     * @param id the host's id for the call, or empty
     * @param prompt the subagent's prompt, or empty. A {@link Handoff} in it gives the subagent its role and task
     */
    record Delegate(String id, String prompt) implements ToolCall {}

    /** It does something else, which may change files. */
    record Other() implements ToolCall {}
}
