package dev.odd.cli.context;

import dev.odd.session.ToolCall;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How another program starts this installation of {@code odd}. */
public final class Launcher {
    private Launcher() {}

    /** Returns the program and its arguments, with absolute paths. */
    public static List<String> getCommand() {
        return findScript()
                .map(List::of)
                .orElseGet(() -> List.of("java", "-jar", toAbsolutePath(System.getProperty("java.class.path"))));
    }

    /** Like {@link #getCommand}, but only {@code odd} if the PATH leads here, so that a team can share the command. */
    public static List<String> getPortableCommand(Console console) {
        boolean isOnPath = findScript()
                .flatMap(script -> findOnPath(console).filter(found -> isSameFile(found, Path.of(script))))
                .isPresent();
        return isOnPath ? List.of("odd") : getCommand();
    }

    /** Returns the absolute path of {@code bin/odd}, if that started this process. */
    public static Optional<String> findScript() {
        return Optional.ofNullable(System.getProperty("odd.launcher")).map(Launcher::toAbsolutePath);
    }

    /** Returns {@code command} and {@code arguments} as one line for a POSIX shell. */
    public static String formatCommandLine(List<String> command, String... arguments) {
        List<String> words =
                Stream.concat(command.stream(), Stream.of(arguments)).toList();
        return ((ToolCall.Shell) ToolCall.process(words, "")).command();
    }

    /** Returns a command line that a message can suggest, in backticks. */
    public static String formatSuggestion(Console console, String... arguments) {
        return "`" + formatCommandLine(getPortableCommand(console), arguments) + "`";
    }

    private static Optional<Path> findOnPath(Console console) {
        return Stream.of(console.findVariable("PATH").orElse("").split(File.pathSeparator, -1))
                .map(directory -> Path.of(directory, "odd"))
                .filter(file -> file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    private static boolean isSameFile(Path first, Path second) {
        try {
            return Files.isSameFile(first, second);
        } catch (IOException _) {
            return false;
        }
    }

    private static String toAbsolutePath(String path) {
        return Path.of(path).toAbsolutePath().normalize().toString();
    }
}
