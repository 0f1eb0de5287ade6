package dev.odd.git.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.change.Checkout;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.spi.PortException;
import dev.odd.text.internal.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project in a git repository, reached through POSIX shell scripts. Every path is one of the sandbox's file system. */
public final class Sandbox {
    private static final int MAX_ERROR_LENGTH = 300;

    private static final String REAL_PATH_SCRIPT = """
            path=$1
            case $path in "~" | "~/"*) path=$HOME${path#"~"} ;; /*) ;; *) path=$(pwd -P)/$path ;; esac
            missing=
            until [ -e "$path" ]; do missing=/${path##*/}$missing; path=${path%/*}; path=${path:-/}; done
            real=$(realpath "$path") && printf %s "$real$missing"
            """;

    private final CommandExecutor executor;
    private final Path project;
    private volatile @Nullable Location location;

    /** Where the project is: {@code prefix} is its path in {@code workTree}, which is a real path. */
    private record Location(Path workTree, String prefix) {}

    public Sandbox(CommandExecutor executor, Path project) {
        this.executor = executor;
        this.project = project;
    }

    public CommandExecutor getExecutor() {
        return executor;
    }

    public Path getWorkTree() {
        return getLocation().workTree();
    }

    /** Returns the real path of the project's directory. */
    public Path getProject() {
        return getWorkTree().resolve(getLocation().prefix());
    }

    /** Returns the root of every worktree of the repository, this one's first. */
    public List<Path> listWorkTrees() {
        return Stream.concat(
                        Stream.of(getWorkTree()),
                        Stream.of(runForText("git worktree list --porcelain").split("\n\n"))
                                .filter(entry -> entry.lines()
                                        .noneMatch(line -> line.equals("bare") || line.startsWith("prunable")))
                                .map(entry -> Path.of(
                                        entry.lines().findFirst().orElseThrow().substring("worktree ".length()))))
                .distinct()
                .toList();
    }

    /**
     * Returns the same project in the worktree {@code checkout}.
     *
     * @throws PortException if {@code checkout} is not a worktree of the repository
     */
    public Sandbox forCheckout(Checkout checkout) {
        if (checkout.isOwn()) {
            return this;
        }
        Path root = Path.of(checkout.root().orElseThrow());
        if (!listWorkTrees().contains(root)) {
            throw new PortException(root + " is not a worktree of the repository at " + getWorkTree());
        }
        Sandbox other = new Sandbox(executor, root.resolve(getLocation().prefix()));
        other.location = new Location(root, getLocation().prefix());
        return other;
    }

    /**
     * Returns the absolute form of {@code path}, with the symbolic links of its existing part resolved. Empty if it is
     * not a valid path.
     */
    public Optional<Path> findRealPath(String path) {
        try {
            String normalized = path.startsWith("~")
                    ? path
                    : getProject().resolve(path).normalize().toString();
            return Optional.of(Path.of(runForText(REAL_PATH_SCRIPT, normalized)).normalize());
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    public String runForText(String script, String... arguments) {
        return new String(run(script, "", arguments), UTF_8);
    }

    /**
     * Runs {@code script} in the project's directory, and returns its standard output.
     *
     * @throws PortException if it cannot be started, or its exit status is not 0
     */
    public byte[] run(String script, String input, String... arguments) {
        List<String> commandLine = Stream.concat(Stream.of("sh", "-c", script, "odd"), Stream.of(arguments))
                .toList();
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            CommandExecutor.Exit exit =
                    executor.execute(new CommandExecutor.Command(commandLine, project, Map.of(), input), output);
            if (exit.status() != 0) {
                throw new IOException(
                        "exit status " + exit.status() + ": " + Texts.abbreviate(exit.errorOutput(), MAX_ERROR_LENGTH));
            }
        } catch (IOException e) {
            throw new PortException("A command failed in the sandbox at " + project + ": " + e.getMessage(), e);
        }
        return output.toByteArray();
    }

    private Location getLocation() {
        Location current = location;
        if (current == null) {
            List<String> lines = runForText("git rev-parse --show-toplevel --show-prefix")
                    .lines()
                    .toList();
            current = new Location(Path.of(lines.getFirst()), lines.getLast());
            location = current;
        }
        return current;
    }
}
