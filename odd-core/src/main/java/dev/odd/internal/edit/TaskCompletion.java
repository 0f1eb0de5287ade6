package dev.odd.internal.edit;

import static dev.odd.internal.feature.RefusalException.requireAccepted;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.evidence.EvidenceRequest;
import dev.odd.evidence.Proof;
import dev.odd.internal.feature.RefusalException;
import dev.odd.operation.Operation;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finishes a task with observed evidence. */
public final class TaskCompletion {
    private static final int SHORT_HASH_LENGTH = 7;

    /** What has been observed outside the document. */
    public interface Observations {
        /** Whether the agent marked {@code task} as done by editing the file. */
        boolean isManualCompletion(Task task);

        /** Whether {@code task} was delegated to a writer. */
        boolean hasWriter(Task task);

        /** Returns the hash of the commit that {@code revision} names. */
        Optional<String> findCommit(String revision);

        /**
         * Returns the runs that finish {@code task}.
         *
         * @throws RefusalException if there are none
         */
        Proof findProof(Task task);
    }

    /**
     * A document in which {@code task} is done.
     *
     * @param proof empty if the task was done already, and at most gained a commit or a risk
     */
    public record Completed(FeatureDocument document, Task task, Optional<Proof> proof) {}

    private TaskCompletion() {}

    public static RefusalException createRiskRefusal() {
        return new RefusalException(
                RefusalCode.BAD_ARGUMENTS,
                "`risk` is \"none\", or items from 1 to 6 with their reasons, such as \"item 4 (advisory lock)\".");
    }

    /**
     * Checks the arguments that do not depend on the document.
     *
     * @throws RefusalException if the exception is blank, or a risk item has no reason
     */
    public static void requireValid(Operation.Done operation) {
        operation.exception().ifPresent(reason -> Preconditions.requireText("exception", reason));
        if (operation.risk().filter(line -> line.items().containsValue("")).isPresent()) {
            throw createRiskRefusal();
        }
    }

    /** Returns the request for the runs that finish {@code task}. */
    public static EvidenceRequest createRequest(
            String sessionId, Task task, Operation.Done operation, FeatureDocument document) {
        Set<String> otherTaskIds = document.unfinishedTasks().stream()
                .map(Task::id)
                .filter(id -> !id.equals(task.id()))
                .collect(Collectors.toSet());
        return new EvidenceRequest(sessionId, task.id(), otherTaskIds, operation.evidence(), operation.red());
    }

    /**
     * Applies a valid operation.
     *
     * @throws RefusalException if a rule rejects it
     */
    public static Completed apply(Operation.Done operation, EditTarget target, Observations observations) {
        Task original = requireAccepted(target.document().task(operation.task()));
        requireAccepted(target.document().finish(original.id(), ""));
        Task task = original.withProof(
                original.evidence(), addCommit(original, operation, observations), selectRisk(original, operation));
        return needsProof(original, task, operation, observations)
                ? finish(task, operation, target, observations)
                : new Completed(target.document().with(task), task, Optional.empty());
    }

    private static Completed finish(Task task, Operation.Done operation, EditTarget target, Observations observations) {
        requireCoveredSpecs(task, operation, observations);
        Proof proof = observations.findProof(task);
        // Evidence that the agent typed into the file was not observed. Under an exception, it would be read as
        // the proof, so it moves to the Log.
        boolean isManualCompletion = observations.isManualCompletion(task);
        boolean movesEvidence = !isManualCompletion
                && operation.exception().isPresent()
                && task.status() != TaskStatus.DONE
                && !task.evidence().isEmpty();
        Task unproven = isManualCompletion || movesEvidence ? task.withProof("", task.commits(), task.risk()) : task;
        FeatureDocument document = requireAccepted(target.document()
                .with(unproven)
                .finish(task.id(), proof.toTaskEvidence().format()));
        if (operation.exception().isPresent()) {
            document = document.append(
                    target.date(),
                    LogEntry.Kind.AGENT,
                    target.format(
                                    Message.DONE_WITH_EXCEPTION,
                                    task.id(),
                                    Texts.toSentence(operation.exception().get()))
                            + (movesEvidence ? " " + target.format(Message.PREVIOUS_VALUES, task.evidence()) : ""));
        }
        return new Completed(document, requireAccepted(document.task(task.id())), Optional.of(proof));
    }

    /** A task that is already done needs no proof if it has evidence, or if the call only adds a commit or a risk. */
    private static boolean needsProof(
            Task original, Task updated, Operation.Done operation, Observations observations) {
        if (original.status() != TaskStatus.DONE || observations.isManualCompletion(original)) {
            return true;
        }
        boolean onlyAddsCitation = !updated.equals(original)
                && operation.evidence().isEmpty()
                && operation.exception().isEmpty();
        boolean addsRunToCommit =
                original.evidence().isEmpty() && operation.evidence().isPresent();
        return !onlyAddsCitation && (!original.hasEvidence() || addsRunToCommit);
    }

    private static void requireCoveredSpecs(Task task, Operation.Done operation, Observations observations) {
        List<String> missingSpecIds = task.specs().stream()
                .filter(id -> operation.covered().stream().noneMatch(id::equalsIgnoreCase))
                .toList();
        if ((observations.hasWriter(task) || !operation.covered().isEmpty()) && !missingSpecIds.isEmpty()) {
            throw new RefusalException(
                    RefusalCode.SPEC_NOT_COVERED,
                    "`covered` leaves out " + String.join(", ", missingSpecIds) + ", which " + task.id()
                            + " links. Give every spec that the worker reports; if one isn't covered, finish it first.");
        }
    }

    private static List<String> addCommit(Task task, Operation.Done operation, Observations observations) {
        if (operation.commit().isEmpty()) {
            return task.commits();
        }
        String revision = operation.commit().get();
        String hash = observations
                .findCommit(revision)
                .orElseThrow(() -> new RefusalException(
                        RefusalCode.UNKNOWN_COMMIT,
                        "There is no commit " + Texts.abbreviate(revision, 64)
                                + " in this repository. Give its hash or HEAD, or omit `commit`."));
        if (task.commits().stream().anyMatch(hash::startsWith)) {
            return task.commits();
        }
        String citation =
                Task.isCommit(revision) && hash.startsWith(revision) ? revision : hash.substring(0, SHORT_HASH_LENGTH);
        return Stream.concat(task.commits().stream(), Stream.of(citation)).toList();
    }

    /** The Risk line of a task that is already done is never replaced. */
    private static String selectRisk(Task task, Operation.Done operation) {
        return operation
                .risk()
                .filter(_ -> task.status() != TaskStatus.DONE || task.risk().isEmpty())
                .map(line -> line.value(Language.ENGLISH))
                .orElse(task.risk());
    }
}
