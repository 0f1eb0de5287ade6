package dev.odd.git.internal.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.change.FileChange;
import dev.odd.git.internal.sandbox.Sandbox;
import dev.odd.git.internal.workspace.backend.BackendSelector;
import dev.odd.git.internal.workspace.backend.FileStat;
import dev.odd.git.internal.workspace.backend.TemporaryDirectories;
import dev.odd.spi.PortException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A worktree in a sandbox, for the duration of one workspace call. */
final class SandboxRepository implements GitRepository, TemporaryDirectories {
    /** Prints one line for each path, which is empty if it does not exist. The second form is BSD's. */
    private static final String STAT_SCRIPT = """
            cd "$1" && xargs -0 sh -c 'for path; do
              stat -c "%f %s %Y %Z %i" "./$path" 2> /dev/null || stat -f "%Xp %z %m %c %i" "./$path" 2> /dev/null || echo
            done' odd
            """;

    private static final String UNREADABLE_SCRIPT = """
            cd "$1" && xargs -0 sh -c 'for path; do [ -r "./$path" ] || printf "%s\\0" "$path"; done' odd
            """;

    /** Prints one byte before the content, so that an empty file differs from a missing one. */
    private static final String READ_SCRIPT = """
            if [ -L "$1" ]; then printf +%s "$(readlink "$1")"
            elif [ -f "$1" ] && [ -r "$1" ] && [ "$(wc -c < "$1")" -le "$2" ]; then printf +; cat "$1"
            fi
            """;

    private static final String REPOSITORY_SCRIPT = "if [ ! -L \"$1\" ] && [ -e \"$1/.git\" ]; then printf yes; fi";

    private final Sandbox sandbox;
    private @Nullable List<Path> workTrees;

    SandboxRepository(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    @Override
    public <T> T query(BackendSelector.Query<T> query) {
        return BackendSelector.runRemotely(sandbox.getWorkTree(), sandbox.getExecutor(), this, query);
    }

    @Override
    public Map<String, FileStat> readStats(Collection<String> paths) {
        List<String> lines = runForEachPath(STAT_SCRIPT, paths).lines().toList();
        if (lines.size() != paths.size()) {
            throw new PortException(
                    "`stat` printed " + lines.size() + " lines for " + paths.size() + " paths in the sandbox");
        }
        Map<String, FileStat> stats = new HashMap<>();
        int index = 0;
        for (String path : paths) {
            parseStat(lines.get(index++)).ifPresent(stat -> stats.put(path, stat));
        }
        return stats;
    }

    @Override
    public Set<String> findUnreadablePaths(Collection<String> paths) {
        return Stream.of(runForEachPath(UNREADABLE_SCRIPT, paths).split("\0"))
                .filter(path -> !path.isEmpty())
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<byte[]> readBytes(String path) {
        byte[] output = sandbox.run(READ_SCRIPT, "", resolvePath(path).toString(), Long.toString(FileChange.MAX_BYTES));
        return output.length == 0 ? Optional.empty() : Optional.of(Arrays.copyOfRange(output, 1, output.length));
    }

    @Override
    public synchronized boolean isNestedWorkTree(String path) {
        if (workTrees == null) {
            workTrees = sandbox.listWorkTrees();
        }
        return workTrees.contains(resolvePath(path));
    }

    @Override
    public Optional<GitRepository> findNestedRepository(String path) {
        Path root = resolvePath(path);
        return sandbox.runForText(REPOSITORY_SCRIPT, root.toString()).isEmpty() || isNestedWorkTree(path)
                ? Optional.empty()
                : Optional.of(new SandboxRepository(new Sandbox(sandbox.getExecutor(), root)));
    }

    /** The sandbox's clock may differ from this one, so no stat can show that a file is unchanged. */
    @Override
    public StatCache loadStatCache() {
        return StatCache.createTransient();
    }

    @Override
    public Path create() {
        return Path.of(sandbox.runForText("mktemp -d").strip());
    }

    @Override
    public void delete(Path directory) {
        sandbox.runForText("rm -f \"$1\"/index*; rmdir \"$1\"", directory.toString());
    }

    private Path resolvePath(String path) {
        return sandbox.getWorkTree().resolve(path);
    }

    private String runForEachPath(String script, Collection<String> paths) {
        return paths.isEmpty()
                ? ""
                : new String(
                        sandbox.run(
                                script,
                                String.join("\0", paths) + "\0",
                                sandbox.getWorkTree().toString()),
                        UTF_8);
    }

    private static Optional<FileStat> parseStat(String line) {
        String[] fields = line.split(" ", -1);
        return line.isEmpty()
                ? Optional.empty()
                : Optional.of(new FileStat(
                        Integer.parseInt(fields[0], 16),
                        Long.parseLong(fields[1]),
                        TimeUnit.SECONDS.toNanos(Long.parseLong(fields[2])),
                        TimeUnit.SECONDS.toNanos(Long.parseLong(fields[3])),
                        Long.parseUnsignedLong(fields[4])));
    }
}
