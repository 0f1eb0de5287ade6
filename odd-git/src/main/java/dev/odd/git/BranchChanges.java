package dev.odd.git;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.PathClassifier;
import dev.odd.document.Task;
import dev.odd.git.internal.workspace.RevisionReader;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.risk.RiskLine;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a branch changes since it forked from its base, as a pull request shows it.
 *
 * @param changes the diff from the merge base
 * @param declared the items of all Risk lines in the branch's commit messages, and in the tasks whose Risk line it sets
 */
public record BranchChanges(Changes changes, RiskLine declared) {
    private record TaskRisk(String taskId, String risk) {
        static TaskRisk of(Task task) {
            return new TaskRisk(task.id(), task.risk());
        }
    }

    /** Reads the branch up to {@code head}, or else up to the working tree. */
    static BranchChanges read(RevisionReader revisions, String base, Optional<String> head) {
        String tip = head.orElse("HEAD");
        String mergeBase = revisions.requireMergeBase(base, tip);
        Changes changes =
                head.isPresent() ? revisions.readChangesBetween(mergeBase, tip) : revisions.readChangesSince(mergeBase);
        Stream<RiskLine> commitLines =
                revisions.listCommitMessages(base, tip).stream().flatMap(message -> RiskLine.findAll(message).stream());
        Stream<RiskLine> taskLines = changes.files().stream()
                .filter(file -> changes.paths().kindOf(file.path()) == PathClassifier.Kind.FEATURE_DOCUMENT)
                .flatMap(BranchChanges::streamNewTaskLines);
        return new BranchChanges(changes, Stream.concat(commitLines, taskLines).reduce(RiskLine.NONE, RiskLine::merge));
    }

    private static Stream<RiskLine> streamNewTaskLines(FileChange document) {
        Set<TaskRisk> oldTaskRisks =
                streamTasks(document.before()).map(TaskRisk::of).collect(Collectors.toSet());
        return streamTasks(document.after())
                .filter(task -> !oldTaskRisks.contains(TaskRisk.of(task)))
                .flatMap(task -> RiskLine.parse(task.risk()).stream());
    }

    private static Stream<Task> streamTasks(String text) {
        return FeatureMarkdown.parse(text).document().tasks().stream();
    }
}
