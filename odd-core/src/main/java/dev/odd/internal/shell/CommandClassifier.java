package dev.odd.internal.shell;

import dev.odd.internal.shell.Command.Redirection;
import dev.odd.internal.shell.GitCommand.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What one command plainly does to files. A script's writes are not visible here; snapshots detect them. */
public final class CommandClassifier {
    private static final Pattern DEVICE = Pattern.compile("(?i)/dev/.*|nul|-");
    private static final Pattern SYSTEM_PROGRAM = Pattern.compile("(/usr)?/bin/[^/]+|[^/\\\\]*");
    private static final Pattern EXECUTING_OPTION =
            Pattern.compile("-exec|-execdir|-ok|-okdir|-fprint.*|-fls|--exec.*|--pre(=.*)?");
    private static final Pattern WRITING_AWK_SCRIPT = Pattern.compile("(?s)-f|.*(>|system|\\| *\"|getline).*");
    private static final Pattern WRITING_SED_SCRIPT = Pattern.compile("(?s)-f|(.*[\\d$/;{|]g?)? ?([wW] .*|e( .*)?)");

    private CommandClassifier() {}

    /** Returns the paths that {@code command} writes, with its redirections. {@code .} stands for unnamed files. */
    public static List<String> findWrittenPaths(Command command) {
        List<String> paths = new ArrayList<>();
        for (Redirection redirection : command.redirections()) {
            paths.add(redirection.target());
        }
        paths.addAll(findProgramWrites(command));
        paths.removeIf(path -> DEVICE.matcher(path).matches());
        return paths;
    }

    /** Whether {@code command} is known to change no file. */
    public static boolean isInert(Command command) {
        return isInertProgram(command) && findWrittenPaths(command).isEmpty();
    }

    /** Whether the program is known to run no other program, and to write only what {@link #findWrittenPaths} finds. */
    public static boolean isInertProgram(Command command) {
        if (command.words().isEmpty()) {
            return true;
        }
        if (command.program().equals("odd")) {
            return !command.hasArgument("init", "uninstall", "merge");
        }
        if (!SYSTEM_PROGRAM.matcher(command.words().getFirst()).matches()) {
            return false;
        }
        return switch (command.program().toLowerCase(Locale.ROOT)) {
            case "echo",
                    "printf",
                    "true",
                    "false",
                    ":",
                    "[",
                    "[[",
                    "((",
                    "}",
                    ")",
                    "test",
                    "cd",
                    "pushd",
                    "popd",
                    "pwd",
                    "export",
                    "set",
                    "unset",
                    "sleep",
                    "exit",
                    "date",
                    "whoami",
                    "which",
                    "type",
                    "command",
                    "then",
                    "else",
                    "fi",
                    "do",
                    "done",
                    "for",
                    "case",
                    "esac",
                    "read",
                    "break",
                    "continue",
                    "env",
                    "printenv",
                    "uname",
                    "hostname",
                    "id",
                    "ps",
                    "pgrep",
                    "lsof",
                    "seq",
                    "write-host",
                    "write-output",
                    "set-location",
                    "push-location",
                    "pop-location",
                    "get-location",
                    "test-path",
                    "out-null",
                    "out-string" -> true;
            default -> readsFiles(command);
        };
    }

    /** Whether {@code command} only reads or searches files. */
    public static boolean readsFiles(Command command) {
        return switch (command.program().toLowerCase(Locale.ROOT)) {
            case "cat",
                    "head",
                    "tail",
                    "less",
                    "more",
                    "ls",
                    "tree",
                    "stat",
                    "file",
                    "wc",
                    "grep",
                    "egrep",
                    "fgrep",
                    "ag",
                    "sort",
                    "uniq",
                    "cut",
                    "tr",
                    "nl",
                    "du",
                    "df",
                    "basename",
                    "dirname",
                    "realpath",
                    "readlink",
                    "diff",
                    "cmp",
                    "comm",
                    "column",
                    "jq",
                    "od",
                    "tac",
                    "sha256sum",
                    "md5sum",
                    "get-content",
                    "get-childitem",
                    "get-item",
                    "select-string",
                    "select-object",
                    "findstr" -> true;
            case "find", "rg" -> !command.hasArgument(EXECUTING_OPTION);
            case "fd" -> !command.hasArgument(EXECUTING_OPTION) && !command.hasArgument("-x", "-X");
            case "awk" -> !command.hasArgument(WRITING_AWK_SCRIPT);
            case "sed" -> !command.hasArgument(WRITING_SED_SCRIPT);
            case "git" -> GitCommand.classify(command) == Effect.READS;
            default -> false;
        };
    }

    /** Whether {@code command} changes only git's own data, and no file of the working tree. */
    public static boolean isBookkeeping(Command command) {
        Effect effect = GitCommand.classify(command);
        return effect == Effect.RECORDS || effect == Effect.MAINTAINS;
    }

    /** Returns the paths that the program itself writes, without the shell's redirections. */
    public static List<String> findProgramWrites(Command command) {
        Effect effect = GitCommand.classify(command);
        if (effect == Effect.RECORDS || effect == Effect.RESTORES || effect == Effect.EDITS) {
            return FileCommands.UNNAMED;
        }
        List<String> paths = new ArrayList<>(FileCommands.findWrittenPaths(command));
        paths.addAll(PowerShellCommands.findWrittenPaths(command));
        paths.addAll(InlineScripts.findWrittenPaths(command));
        if (paths.isEmpty() && !isInertProgram(command) && !command.program().equals("git")) {
            paths.addAll(ToolCommands.findWrittenPaths(command));
        }
        return paths;
    }
}
