package dev.odd.session;

import dev.odd.document.Task;
import dev.odd.document.TaskEvidence;
import dev.odd.document.TaskStatus;
import dev.odd.guard.TaskReference;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.ManualCompletion;
import dev.odd.internal.state.PreCallSnapshot;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.text.internal.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the tasks that a tool call marks as done or gives other evidence, by reading the document before and after it. A person's edits are not reported. */
final class ManualCompletionTracker {
    private final FeatureRepository features;
    private final SessionRepository sessions;

    ManualCompletionTracker(FeatureRepository features, SessionRepository sessions) {
        this.features = features;
        this.sessions = sessions;
    }

    /** Returns a hash of each done task of each document that the call may edit. A document that it moves or copies is left out. */
    Map<FeatureId, List<String>> hashDoneTasks(ToolCallAnalysis call) {
        boolean movesFiles =
                call.command().filter(ToolCallAnalysis.Command::movesFiles).isPresent();
        return call.editedFeatures().stream()
                .filter(id -> !movesFiles || features.findText(id).isPresent())
                .collect(Collectors.toMap(
                        Function.identity(),
                        id -> streamDoneTasks(features.find(id))
                                .map(ManualCompletionTracker::computeHash)
                                .toList()));
    }

    void recordCompletions(String sessionId, PreCallSnapshot preCall) {
        preCall.doneTaskHashes().forEach((id, earlierHashes) -> {
            Set<String> earlier = Set.copyOf(earlierHashes);
            List<ManualCompletion> completions = streamDoneTasks(features.find(id))
                    .filter(task -> !earlier.contains(computeHash(task)))
                    .map(task -> new ManualCompletion(id, task.id()))
                    .toList();
            sessions.update(
                    sessionId,
                    state -> state.addManualCompletions(completions)
                            .updateFeature(feature -> feature.id().equals(id) ? feature.withWorkedOn(true) : feature));
        });
    }

    /** Returns the session's manual completions whose tasks are still marked as done. */
    List<TaskReference> findCompletedTasks(SessionState state) {
        Map<FeatureId, Set<String>> doneTaskIds = new HashMap<>();
        return state.manualCompletions().stream()
                .filter(completion -> doneTaskIds
                        .computeIfAbsent(
                                completion.feature(),
                                id -> streamDoneTasks(features.findIntact(id))
                                        .map(Task::id)
                                        .collect(Collectors.toSet()))
                        .contains(completion.taskId()))
                .map(completion -> new TaskReference(completion.feature().name(), completion.taskId()))
                .toList();
    }

    private static Stream<Task> streamDoneTasks(Optional<FeatureFile> file) {
        return file.stream()
                .flatMap(found -> found.document().tasks().stream())
                .filter(task -> task.status() == TaskStatus.DONE);
    }

    /** Evidence that is only a citation never counts as verified, so the agent may type it. */
    private static String computeHash(Task task) {
        TaskEvidence.Strength strength = task.getEvidenceStrength();
        boolean claimsRun = strength != TaskEvidence.Strength.NONE && strength != TaskEvidence.Strength.CITED;
        return Long.toHexString(Texts.computeHash(task.id() + "\n" + (claimsRun ? task.evidence() : "")));
    }
}
