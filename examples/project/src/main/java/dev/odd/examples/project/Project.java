package dev.odd.examples.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * File and shell access to one project. Files outside its directory are rejected. A command starts in that directory, but
 * is not sandboxed: it can do whatever this process can.
 */
public record Project(Path root, Duration commandTimeout) {

    /** The result of a command. A command that was killed at the timeout has {@code timedOut} set. */
    public record CommandResult(int exitStatus, String output, boolean timedOut) {}

    /** Creates the access with a timeout of ten minutes. */
    public Project(Path root) {
        this(root, Duration.ofMinutes(10));
    }

    /** Returns the text of a file. */
    public String readFile(String path) {
        try {
            return Files.readString(resolvePath(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Creates or replaces a file, and creates its directories. */
    public void writeFile(String path, String text) {
        try {
            Path file = resolvePath(path);
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a command with {@code sh}. */
    public CommandResult runCommand(String command) {
        try {
            // A pipe that is not read would block the command.
            Path outputFile = Files.createTempFile("command", ".log");
            try {
                return runProcess(command, outputFile);
            } finally {
                Files.deleteIfExists(outputFile);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while running " + command, e);
        }
    }

    private CommandResult runProcess(String command, Path outputFile) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", "-c", command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(outputFile.toFile())
                .start();
        boolean timedOut;
        try {
            process.getOutputStream().close();
            timedOut = !process.waitFor(commandTimeout);
        } finally {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
        return new CommandResult(process.waitFor(), new String(Files.readAllBytes(outputFile), UTF_8), timedOut);
    }

    /** Follows symbolic links, so that the check applies to the file that would change. */
    private Path resolvePath(String path) throws IOException {
        Path realRoot = root.toRealPath();
        Path requested = realRoot.resolve(path).normalize();
        Path existing = requested;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        Path real = existing.toRealPath().resolve(existing.relativize(requested));
        if (!real.startsWith(realRoot)) {
            throw new IllegalArgumentException("path is outside the project: " + path);
        }
        return real;
    }
}
