package dev.odd.git.internal.workspace.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.git.spi.CommandExecutor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Answers queries with git's plumbing commands, whose output no configuration changes. */
final class ExecutableBackend implements GitBackend {
    /** Keeps a command line within the limit of every operating system. */
    private static final int MAX_PATHSPEC_LENGTH = 8_000;

    private static final List<String> TEMPORARY_INDEX_SETTINGS =
            List.of("core.splitIndex=false", "core.sparseCheckout=false", "core.safecrlf=false", "index.sparse=false");

    private final GitCommand git;
    private final TemporaryDirectories temporaryDirectories;

    ExecutableBackend(Path workTree, CommandExecutor executor, TemporaryDirectories temporaryDirectories) {
        this.temporaryDirectories = temporaryDirectories;
        this.git = new GitCommand(executor, workTree);
    }

    /** Whether git can be started. The commands that follow report any other failure. */
    boolean isInstalled() {
        try {
            return git.findOutput("version").isPresent();
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public Optional<String> resolveCommit(String revision) throws IOException {
        if (revision.startsWith("-") || revision.indexOf('\0') >= 0) {
            return Optional.empty();
        }
        return git.findOutput("rev-parse", "--quiet", "--verify", revision + "^{commit}")
                .filter(id -> id.matches("\\p{XDigit}+"));
    }

    @Override
    public boolean isAncestor(String commit, String descendant) throws IOException {
        return git.findOutput("merge-base", "--is-ancestor", commit, descendant).isPresent();
    }

    @Override
    public Optional<String> findMergeBase(String first, String second) throws IOException {
        return git.findOutput("merge-base", first, second);
    }

    @Override
    public List<String> listCommitMessages(String base, String head) throws IOException {
        byte[] output = git.run(
                "",
                List.of("rev-list", "--no-commit-header", "--encoding=UTF-8", "--format=%B%x00", base + ".." + head));
        return Stream.of(new String(output, UTF_8).split("\0", -1))
                .filter(message -> !message.isBlank())
                .toList();
    }

    @Override
    public Optional<String> findHeadReference() throws IOException {
        return git.findOutput("symbolic-ref", "--quiet", "HEAD");
    }

    @Override
    public boolean isIgnored(String path) throws IOException {
        // The command also fails for a path in a submodule or behind a symbolic link, which is not ignored either.
        return git.succeeds("./" + path + "\0", "check-ignore", "-z", "--stdin");
    }

    @Override
    public Map<String, TreeEntry> listCommitFiles(String commit, PathSelection selection) throws IOException {
        Map<String, TreeEntry> files = parseEntries(listRecords(selection, "ls-tree", "-r", "-z", commit), 2);
        files.keySet().removeIf(path -> !selection.contains(path));
        return files;
    }

    @Override
    public List<WorkingFile> listWorkingFiles(PathSelection selection) throws IOException {
        Map<String, TreeEntry> index = parseEntries(listRecords(selection, "ls-files", "--stage", "-z"), 1);
        Set<String> changedPaths = new HashSet<>();
        List<String> records = listRecords(selection, "diff-files", "--name-status", "--ignore-submodules=all", "-z");
        for (Iterator<String> fields = records.iterator(); fields.hasNext(); ) {
            boolean isDeleted = fields.next().equals("D");
            String path = fields.next();
            changedPaths.add(path);
            if (isDeleted) {
                index.remove(path);
            }
        }
        List<WorkingFile> files = new ArrayList<>();
        index.forEach((path, entry) -> files.add(
                new WorkingFile(path, Optional.of(entry), !entry.isSubmodule() && !changedPaths.contains(path))));
        for (String path : listRecords(selection, "ls-files", "--others", "--exclude-standard", "-z")) {
            files.add(WorkingFile.untracked(path.endsWith("/") ? path.substring(0, path.length() - 1) : path));
        }
        files.removeIf(file -> !selection.contains(file.path()));
        return files;
    }

    /**
     * Adds the files to a temporary index, without writing objects. Unlike {@code hash-object}, that accounts for the
     * file mode, symbolic links, and line endings that are already committed.
     */
    @Override
    public Map<String, TreeEntry> hashFiles(List<WorkingFile> files) throws IOException {
        StringBuilder entries = new StringBuilder();
        StringBuilder paths = new StringBuilder();
        for (WorkingFile file : files) {
            file.indexEntry()
                    .ifPresent(entry -> entries.append(
                            Integer.toOctalString(entry.mode()) + " " + entry.objectId() + "\t" + file.path() + "\0"));
            paths.append(file.path()).append('\0');
        }
        Path directory = temporaryDirectories.create();
        try {
            List<String> settings = new ArrayList<>(TEMPORARY_INDEX_SETTINGS);
            settings.add("core.hooksPath=" + directory);
            GitCommand temporary = git.withIndex(directory.resolve("index"), settings);
            if (!entries.isEmpty()) {
                temporary.run(entries.toString(), List.of("update-index", "-z", "--index-info"));
            }
            temporary.run(
                    paths.toString(), List.of("update-index", "--add", "--remove", "--info-only", "-z", "--stdin"));
            return parseEntries(splitRecords(temporary.run("", List.of("ls-files", "--stage", "-z"))), 1);
        } finally {
            temporaryDirectories.delete(directory);
        }
    }

    @Override
    public Map<String, Long> getObjectSizes(Collection<String> objectIds) throws IOException {
        byte[] output = git.run(String.join("\n", objectIds) + "\n", List.of("cat-file", "--batch-check"));
        Map<String, Long> sizes = new HashMap<>();
        new String(output, UTF_8)
                .lines()
                .map(line -> line.split(" ", -1))
                .filter(fields -> fields.length == 3)
                .forEach(fields -> sizes.put(fields[0], Long.parseLong(fields[2])));
        return sizes;
    }

    /** For each object the output has the line {@code ID TYPE SIZE}, the content, and a line feed. */
    @Override
    public Map<String, byte[]> readBlobs(Collection<String> objectIds) throws IOException {
        byte[] output = git.run(String.join("\n", objectIds) + "\n", List.of("cat-file", "--batch"));
        Map<String, byte[]> blobs = new HashMap<>();
        for (int offset = 0; offset < output.length; ) {
            int headerEnd = offset;
            while (output[headerEnd] != '\n') {
                headerEnd++;
            }
            String[] header = new String(output, offset, headerEnd - offset, UTF_8).split(" ", -1);
            if (header.length != 3) {
                throw new IOException("object " + header[0] + " is missing");
            }
            int contentEnd = headerEnd + 1 + Integer.parseInt(header[2]);
            blobs.put(header[0], Arrays.copyOfRange(output, headerEnd + 1, contentEnd));
            offset = contentEnd + 1;
        }
        return blobs;
    }

    /** Returns the NUL-terminated records that a command prints for {@code selection}, and possibly for other paths. */
    private List<String> listRecords(PathSelection selection, String... command) throws IOException {
        if (selection.isEmpty()) {
            return List.of();
        }
        List<String> arguments = new ArrayList<>(List.of("--literal-pathspecs"));
        arguments.addAll(List.of(command));
        arguments.add("--");
        if (selection instanceof PathSelection.Only(Set<String> paths)
                && String.join(" ", paths).length() <= MAX_PATHSPEC_LENGTH) {
            arguments.addAll(paths);
        }
        return splitRecords(git.run("", arguments));
    }

    private static List<String> splitRecords(byte[] output) {
        return output.length == 0 ? List.of() : List.of(new String(output, UTF_8).split("\0", 0));
    }

    /** Each record has three fields, of which the first is the mode, then a tab and the path. */
    private static Map<String, TreeEntry> parseEntries(List<String> records, int objectIdIndex) {
        Map<String, TreeEntry> entries = HashMap.newHashMap(records.size());
        for (String record : records) {
            int tab = record.indexOf('\t');
            String[] fields = record.substring(0, tab).split(" ", -1);
            entries.put(
                    record.substring(tab + 1), new TreeEntry(Integer.parseInt(fields[0], 8), fields[objectIdIndex]));
        }
        return entries;
    }
}
