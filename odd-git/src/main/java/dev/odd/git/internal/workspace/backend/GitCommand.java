package dev.odd.git.internal.workspace.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.git.spi.CommandExecutor;
import dev.odd.text.internal.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs {@code git} in a worktree, so that it takes no lock, starts no daemon and fetches nothing. */
record GitCommand(CommandExecutor executor, Path workTree, List<String> settings, Map<String, String> environment) {
    private static final int MAX_ERROR_LENGTH = 300;

    GitCommand(CommandExecutor executor, Path workTree) {
        this(
                executor,
                workTree,
                List.of("core.fsmonitor=false", "protocol.allow=never"),
                Map.of("GIT_OPTIONAL_LOCKS", "0", "GIT_NO_LAZY_FETCH", "1"));
    }

    /** Returns a copy that uses {@code indexFile}, with more {@code name=value} settings. */
    GitCommand withIndex(Path indexFile, List<String> moreSettings) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("GIT_INDEX_FILE", indexFile.toString());
        return new GitCommand(
                executor,
                workTree,
                Stream.concat(settings.stream(), moreSettings.stream()).toList(),
                variables);
    }

    /** Returns the standard output of a command that must succeed. */
    byte[] run(String input, List<String> arguments) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        requireSuccess(execute(input, arguments, output));
        return output.toByteArray();
    }

    /** Returns the stripped output of a command for which exit status 1 means "not found". */
    Optional<String> findOutput(String... arguments) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        CommandExecutor.Exit exit = execute("", List.of(arguments), output);
        if (exit.status() == 1) {
            return Optional.empty();
        }
        requireSuccess(exit);
        return Optional.of(output.toString(UTF_8).strip());
    }

    boolean succeeds(String input, String... arguments) throws IOException {
        return execute(input, List.of(arguments), OutputStream.nullOutputStream())
                        .status()
                == 0;
    }

    private CommandExecutor.Exit execute(String input, List<String> arguments, OutputStream output) throws IOException {
        List<String> commandLine = new ArrayList<>(List.of("git"));
        settings.forEach(setting -> commandLine.addAll(List.of("-c", setting)));
        commandLine.addAll(arguments);
        return executor.execute(new CommandExecutor.Command(commandLine, workTree, environment, input), output);
    }

    private static void requireSuccess(CommandExecutor.Exit exit) throws IOException {
        if (exit.status() != 0) {
            throw new IOException("git exited with status " + exit.status() + ": "
                    + Texts.abbreviate(exit.errorOutput(), MAX_ERROR_LENGTH));
        }
    }
}
