package dev.odd.internal.shell;

import java.util.List;
import java.util.Set;

/** Classifies a {@code git} command by its effect on the working tree and the repository. */
final class GitCommand {
    /** What a command does. */
    enum Effect {
        /** It only reads. */
        READS,
        /** It changes only configuration or references, and loses nothing. */
        MAINTAINS,
        /** It records, publishes or discards work, and leaves the working tree alone. */
        RECORDS,
        /** It fills another directory from existing commits. */
        ADDS_WORKTREE,
        /** It puts content from existing commits or a stash in the working tree. */
        RESTORES,
        /** It edits the working tree in another way. */
        EDITS,
        /** It is not a known git command. */
        UNKNOWN
    }

    private static final Set<String> VALUED_GLOBAL_OPTIONS = Set.of("-C", "-c", "--git-dir", "--work-tree");

    private GitCommand() {}

    static Effect classify(Command command) {
        if (!command.program().equals("git")) {
            boolean isCheckout = command.program().equals("gh")
                    && command.words().size() > 2
                    && command.words().get(2).equals("checkout");
            return isCheckout ? Effect.RESTORES : Effect.UNKNOWN;
        }
        Command git = command.skipWords(findSubcommandIndex(command));
        if (git.hasArgument("--dry-run", "--help", "-h")) {
            return Effect.READS;
        }
        List<String> operands = git.operands();
        String action = operands.isEmpty() ? "" : operands.getFirst();
        return switch (git.program()) {
            case "",
                    "status",
                    "log",
                    "diff",
                    "show",
                    "blame",
                    "grep",
                    "ls-files",
                    "ls-tree",
                    "ls-remote",
                    "rev-parse",
                    "rev-list",
                    "describe",
                    "shortlog",
                    "cat-file",
                    "merge-base",
                    "merge-tree",
                    "diff-tree",
                    "cherry",
                    "range-diff",
                    "for-each-ref",
                    "show-ref",
                    "name-rev",
                    "check-ignore",
                    "count-objects",
                    "reflog",
                    "fsck",
                    "version",
                    "help" -> git.findOptionValues(Set.of("--output")).isEmpty() ? Effect.READS : Effect.UNKNOWN;
            case "fetch", "config", "remote", "gc", "notes" -> Effect.MAINTAINS;
            case "branch" ->
                git.hasArgument("-d", "-D", "--delete", "-f", "--force", "-M") ? Effect.RECORDS : Effect.MAINTAINS;
            case "tag" -> operands.isEmpty() || isTagQuery(git) ? Effect.READS : Effect.RECORDS;
            case "commit", "update-ref" -> Effect.RECORDS;
            case "add", "push" -> git.hasArgument("-n") ? Effect.READS : Effect.RECORDS;
            case "worktree" -> classifyWorktree(action);
            case "stash" -> classifyStash(action);
            case "checkout", "switch" ->
                git.hasArgument("-b", "-c", "--create") && operands.size() == 1 ? Effect.MAINTAINS : Effect.RESTORES;
            case "pull", "merge", "rebase", "cherry-pick", "revert", "reset", "restore" -> Effect.RESTORES;
            case "bisect" -> action.equals("log") ? Effect.READS : Effect.RESTORES;
            case "submodule" -> action.equals("update") ? Effect.RESTORES : Effect.UNKNOWN;
            case "clean", "rm", "mv" -> git.hasShortOption('n') ? Effect.READS : Effect.EDITS;
            case "apply" ->
                git.hasArgument("--check", "--stat", "--numstat") && !git.hasArgument("--apply")
                        ? Effect.READS
                        : Effect.EDITS;
            case "am", "filter-branch", "filter-repo" -> Effect.EDITS;
            default -> Effect.UNKNOWN;
        };
    }

    /** Returns the values of the {@code -C} options that come before the subcommand. */
    static List<String> findDirectories(Command git) {
        return git.withWords(git.words().subList(0, findSubcommandIndex(git))).findOptionValues(Set.of("-C"));
    }

    private static boolean isTagQuery(Command tag) {
        return tag.hasArgument(
                "-l", "--list", "-v", "--contains", "--no-contains", "--points-at", "--merged", "--sort");
    }

    private static Effect classifyWorktree(String action) {
        return switch (action) {
            case "list" -> Effect.READS;
            case "add" -> Effect.ADDS_WORKTREE;
            case "remove", "move" -> Effect.RECORDS;
            default -> Effect.MAINTAINS;
        };
    }

    private static Effect classifyStash(String action) {
        return switch (action) {
            case "list", "show" -> Effect.READS;
            case "drop", "clear" -> Effect.RECORDS;
            default -> Effect.RESTORES;
        };
    }

    private static int findSubcommandIndex(Command git) {
        List<String> words = git.words();
        int index = 1;
        while (index < words.size() && words.get(index).startsWith("-")) {
            index += VALUED_GLOBAL_OPTIONS.contains(words.get(index)) ? 2 : 1;
        }
        return Math.min(index, words.size());
    }
}
