package dev.odd.cli.context;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.git.GitOdd;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The streams, working directory and environment of a command. Output is UTF-8 in every locale. */
public record Console(
        InputStream in, PrintStream out, PrintStream err, Path workingDirectory, Map<String, String> environment) {
    /** The limit for a hook event, or for the arguments of a tool call. */
    public static final int MAX_INPUT_BYTES = 16 * 1024 * 1024;

    /** Returns the console of this process. */
    public static Console fromSystem() {
        return new Console(
                System.in,
                new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Path.of("").toAbsolutePath(),
                System.getenv());
    }

    /** Returns the project that contains the working directory, or that directory outside a repository. */
    public Path findProject() {
        return GitOdd.findProject(workingDirectory).orElse(workingDirectory);
    }

    /** Returns an environment variable, unless it is unset or empty. */
    public Optional<String> findVariable(String name) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** Returns the user's home directory. */
    public Path getHomeDirectory() {
        return Path.of(findVariable("HOME").orElseGet(() -> System.getProperty("user.home")));
    }

    /** Reads all of standard input, and fails past 16 MiB. */
    public byte[] readInput() throws IOException {
        byte[] bytes = in.readNBytes(MAX_INPUT_BYTES + 1);
        if (bytes.length > MAX_INPUT_BYTES) {
            throw new IOException("the input exceeds the limit of 16 MiB");
        }
        return bytes;
    }

    /** Prints {@code message} on standard error, after any buffered output. */
    public void printError(String message) {
        out.flush();
        err.println("odd: " + message);
    }
}
