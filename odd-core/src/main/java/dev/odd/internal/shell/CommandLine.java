package dev.odd.internal.shell;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A POSIX or PowerShell command line, as the simple commands that it runs. Nothing is executed, and any text parses.
 *
 * @param commands the commands in order, without their launchers
 */
public record CommandLine(List<Command> commands) {
    /** Stands for a directory that only the shell knows. */
    static final String UNKNOWN_PATH = "$";

    private static final int MAX_PATH_LENGTH = 4096;
    private static final Set<String> MOVING_PROGRAMS = Set.of("mv", "cp", "move-item", "copy-item", "rename-item");

    /** Parses {@code line}. */
    public static CommandLine parse(String line) {
        return new CommandLine(CommandUnwrapper.unwrap(Tokenizer.split(line)));
    }

    /** Returns {@code word} as one word of a POSIX command line. */
    public static String quote(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Returns {@code path} as seen from {@code directory}. Dot segments are kept. */
    public static String resolve(String directory, String path) {
        if (path.isEmpty()) {
            return directory;
        }
        if (directory.isEmpty() || isAbsolute(path) || !isKnown(path)) {
            return path;
        }
        return directory.length() > MAX_PATH_LENGTH ? UNKNOWN_PATH : directory + "/" + path;
    }

    /** Whether {@code path} starts at a POSIX root or a Windows drive. */
    public static boolean isAbsolute(String path) {
        return path.startsWith("/") || path.startsWith(":", 1);
    }

    /** Whether {@code path} starts with a shell variable or a command substitution. */
    public static boolean startsWithVariable(String path) {
        return path.startsWith("$");
    }

    /** Whether a resolved path is free of a prefix that only the shell could expand. */
    public static boolean isKnown(String path) {
        return path.length() <= MAX_PATH_LENGTH
                && !startsWithVariable(path)
                && !path.startsWith("~")
                && !path.startsWith("%");
    }

    /** Returns what the line plainly writes or publishes if it starts in {@code directory}; {@code .} is unnamed files. */
    public List<String> findWrittenPaths(String directory) {
        List<String> shellDirectories = DirectoryTracker.track(commands, directory);
        List<String> paths = new ArrayList<>();
        for (int index = 0; index < commands.size(); index++) {
            Command command = commands.get(index);
            String shellDirectory = shellDirectories.get(index);
            for (String path : CommandClassifier.findWrittenPaths(command.withWords(List.of()))) {
                paths.add(resolve(shellDirectory, path));
            }
            for (String path : CommandClassifier.findWrittenPaths(command.withRedirections(List.of()))) {
                paths.add(resolve(DirectoryTracker.applyOptions(command, shellDirectory), path));
            }
        }
        paths.removeIf(path -> !isKnown(path));
        return paths;
    }

    /** Like {@link #findWrittenPaths}, without git's own bookkeeping such as add, commit and push. */
    public List<String> findEditedPaths(String directory) {
        List<Command> edits = new ArrayList<>();
        for (Command command : commands) {
            edits.add(CommandClassifier.isBookkeeping(command) ? command.withWords(List.of()) : command);
        }
        return new CommandLine(edits).findWrittenPaths(directory);
    }

    /** Whether a tool in the line rewrites files by itself, as {@code jest -u} and {@code eslint --fix} do. */
    public boolean appliesFixes() {
        return commands.stream()
                .anyMatch(command -> !CommandClassifier.isInertProgram(command)
                        && !ToolCommands.findWrittenPaths(command).isEmpty());
    }

    /** Returns every resolvable directory in which a command that is not inert works. */
    public Set<String> findWorkingDirectories(String directory) {
        List<String> directories = trackDirectories(directory);
        Set<String> workingDirectories = new LinkedHashSet<>();
        for (int index = 0; index < commands.size(); index++) {
            if (isKnown(directories.get(index)) && !CommandClassifier.isInert(commands.get(index))) {
                workingDirectories.add(directories.get(index));
            }
        }
        return workingDirectories;
    }

    /** Returns the directory that each command works in, if the line starts in {@code directory}. */
    public List<String> trackDirectories(String directory) {
        List<String> directories = DirectoryTracker.track(commands, directory);
        for (int index = 0; index < commands.size(); index++) {
            directories.set(index, DirectoryTracker.applyOptions(commands.get(index), directories.get(index)));
        }
        return directories;
    }

    /** Whether the line is known to change no file. */
    public boolean isInert() {
        return commands.stream().allMatch(CommandClassifier::isInert);
    }

    /** Whether any command reads or searches files. */
    public boolean readsFiles() {
        return commands.stream().anyMatch(CommandClassifier::readsFiles);
    }

    /** Whether any command moves or copies files. */
    public boolean movesFiles() {
        return commands.stream()
                .anyMatch(command -> MOVING_PROGRAMS.contains(command.program().toLowerCase(Locale.ROOT)));
    }

    /** Whether any command runs {@code program}. */
    public boolean invokes(String program) {
        return commands.stream().anyMatch(command -> command.program().equals(program));
    }

    /** Whether the line starts a server or a watcher, which does not end by itself. */
    public boolean isLongRunning() {
        return commands.stream()
                .anyMatch(command -> (!CommandClassifier.isInertProgram(command)
                                || command.program().equals("tail"))
                        && ToolCommands.isLongRunning(command));
    }

    /** Returns where the file content that the line leaves behind comes from. */
    public ContentOrigin getContentOrigin() {
        boolean restores = false;
        boolean records = false;
        boolean edits = false;
        for (Command command : commands) {
            switch (GitCommand.classify(command)) {
                case RESTORES, ADDS_WORKTREE -> restores = true;
                case RECORDS, MAINTAINS -> records = true;
                case READS, EDITS, UNKNOWN ->
                    edits |= !(CommandClassifier.isInertProgram(command) || StandardChecks.isCheck(command))
                            || !CommandClassifier.findProgramWrites(command).isEmpty();
            }
            edits |= !CommandClassifier.isInert(command.withWords(List.of()));
        }
        if (edits) {
            return restores ? ContentOrigin.MIXED : ContentOrigin.AGENT;
        }
        return restores || records ? ContentOrigin.GIT : ContentOrigin.AGENT;
    }
}
