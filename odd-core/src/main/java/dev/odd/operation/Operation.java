package dev.odd.operation;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.odd.classify.Classification;
import dev.odd.classify.Work;
import dev.odd.delegation.Handoff;
import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.Task;
import dev.odd.document.Verdict;
import dev.odd.document.VerificationEntry;
import dev.odd.risk.RiskLine;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One operation of the {@code odd} tool. It applies to the session's feature, unless {@code Session.execute} names
 * another. Later releases may add operations.
 *
 * @param <T> the type of its result
 */
@SuppressWarnings("UnusedTypeParameter") // T is the result type of Session.execute.
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface Operation<T> {

    /**
     * Lifts the judge's read-only gate. The result is whether a gate was in force.
     *
     * @param quote the user's words that request a change
     */
    record Authorize(String quote) implements Operation<Boolean> {}

    /**
     * Classifies work. After a large result, source writes are denied until the work has a document.
     *
     * @param work the facts that decide the size
     * @param why the reasoning. For large work, {@link Create} adds it to the Log
     */
    record Classify(Work work, Optional<String> why) implements Operation<Classification> {

        /** Creates the operation with no reasoning. */
        public Classify(Work work) {
            this(work, Optional.empty());
        }
    }

    /**
     * Records an open decision. The result is its log entry; empty if no document holds it yet.
     *
     * @param question the question for the user
     */
    record Ask(String question) implements Operation<Optional<LogEntry>> {}

    /**
     * Creates a feature document. Specs are numbered from S1, and tasks from T1.
     *
     * @param feature the feature name, which becomes the file name
     * @param header the header. The objective is required. An empty title, branch, delivery or runner gets its default
     * @param specs at least one spec
     * @param tasks at least one task
     * @param request the user's exact words, for a host that reports no messages
     */
    record Create(String feature, Header header, List<SpecDraft> specs, List<TaskDraft> tasks, Optional<String> request)
            implements Operation<FeatureDocument> {

        /** Copies the lists. */
        public Create {
            specs = List.copyOf(specs);
            tasks = List.copyOf(tasks);
        }

        /** Creates the operation with the default header fields. */
        public Create(String feature, String objective, List<SpecDraft> specs, List<TaskDraft> tasks) {
            this(feature, new Header("", objective, "", "", ""), specs, tasks, Optional.empty());
        }

        /** Returns this operation with the test command {@code runner}. */
        public Create withRunner(String runner) {
            return new Create(feature, header.withRunner(runner), specs, tasks, request);
        }

        /** Returns this operation with the user's exact words. */
        public Create withRequest(String request) {
            return new Create(feature, header, specs, tasks, Optional.of(request));
        }
    }

    /**
     * Adds or replaces specs and tasks, edits the header, and reopens the done tasks of each changed spec.
     *
     * @param reason why the plan changes
     * @param specs the specs to add or replace
     * @param tasks the tasks to add or replace
     * @param header the changes to the header
     */
    record Revise(String reason, List<SpecDraft> specs, List<TaskDraft> tasks, HeaderEdit header)
            implements Operation<FeatureDocument> {

        /** Copies the lists. */
        public Revise {
            specs = List.copyOf(specs);
            tasks = List.copyOf(tasks);
        }

        /** Creates a revision of the header alone. */
        public Revise(String reason, HeaderEdit header) {
            this(reason, List.of(), List.of(), header);
        }

        /** Creates a revision that keeps the header. */
        public Revise(String reason, List<SpecDraft> specs, List<TaskDraft> tasks) {
            this(reason, specs, tasks, HeaderEdit.NONE);
        }
    }

    /**
     * Reads the document.
     *
     * @param task a task id. If present, the reply text is a worker's view, which omits the Log
     */
    record Read(Optional<String> task) implements Operation<DocumentText> {

        /** Creates the operation that reads the whole document. */
        public Read() {
            this(Optional.empty());
        }
    }

    /**
     * Starts a task for the main agent.
     *
     * @param task the task id
     */
    record Start(String task) implements Operation<Task> {}

    /**
     * Creates the handoff for a worker, and starts the task unless the worker is a verifier. In the tool this is
     * {@code start} with a {@code reason}.
     *
     * @param task the task id
     * @param reason why the work is delegated
     * @param scope the worker's files. A writer's scope must not be empty or overlap that of another writer
     */
    record Delegate(String task, Reason reason, Scope scope) implements Operation<Handoff> {}

    /**
     * Finishes a task with observed evidence.
     *
     * @param task the task id
     * @param evidence the id of the passing run; empty to search for it
     * @param red the id of the failing run; empty to search for it
     * @param exception why no failing test applies
     * @param covered the spec ids that the task's worker reports as covered
     * @param commit a commit hash or {@code HEAD}
     * @param risk the task's Risk line, with a reason for each item
     */
    record Done(
            String task,
            Optional<String> evidence,
            Optional<String> red,
            Optional<String> exception,
            List<String> covered,
            Optional<String> commit,
            Optional<RiskLine> risk)
            implements Operation<Task> {

        /** Copies the list. */
        public Done {
            covered = List.copyOf(covered);
        }

        /** Creates the operation that searches for the RED and GREEN runs. */
        public Done(String task) {
            this(
                    task,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    List.of(),
                    Optional.empty(),
                    Optional.empty());
        }

        /** Returns this operation with the id of the passing run. */
        public Done withEvidence(String runId) {
            return new Done(task, Optional.of(runId), red, exception, covered, commit, risk);
        }

        /** Returns this operation with the id of the failing run. */
        public Done withRed(String runId) {
            return new Done(task, evidence, Optional.of(runId), exception, covered, commit, risk);
        }

        /** Returns this operation with the reason why no failing test applies. */
        public Done withException(String reason) {
            return new Done(task, evidence, red, Optional.of(reason), covered, commit, risk);
        }

        /** Returns this operation with the specs that the worker covered. */
        public Done withCovered(String... specIds) {
            return new Done(task, evidence, red, exception, List.of(specIds), commit, risk);
        }

        /** Returns this operation with a commit hash or {@code HEAD}. */
        public Done withCommit(String revision) {
            return new Done(task, evidence, red, exception, covered, Optional.of(revision), risk);
        }

        /** Returns this operation with the task's Risk line. */
        public Done withRisk(RiskLine line) {
            return new Done(task, evidence, red, exception, covered, commit, Optional.of(line));
        }
    }

    /**
     * Blocks a task on something outside the task list.
     *
     * @param task the task id
     * @param reason what would unblock it
     */
    record Block(String task, String reason) implements Operation<Task> {}

    /**
     * Drops a task.
     *
     * @param task the task id
     * @param reason why it is no longer needed
     */
    record Drop(String task, String reason) implements Operation<Task> {}

    /**
     * Reopens a done, blocked or dropped task. Its evidence moves to the Log.
     *
     * @param task the task id
     * @param reason why it is reopened
     */
    record Reopen(String task, String reason) implements Operation<Task> {}

    /**
     * Appends a log entry.
     *
     * @param text the text of the entry
     * @param kind {@code AGENT}, {@code DECISION}, {@code FINDING}, {@code UNVERIFIED} or {@code NEXT}
     */
    record Log(String text, LogEntry.Kind kind) implements Operation<LogEntry> {

        /** Creates the operation for a plain note. */
        public Log(String text) {
            this(text, LogEntry.Kind.AGENT);
        }
    }

    /**
     * Pauses the feature, so that its ready tasks cause no send-back.
     *
     * @param quote the user's words that limit the work
     */
    record Pause(String quote) implements Operation<FeatureDocument> {}

    /**
     * Records a verifier's verdicts. Those in the verifier's own final message take precedence.
     *
     * @param verdicts the verdict for each spec id, or for the single key {@link #UNTRACKED_CHANGE}
     * @param note text for the log entry, or an empty string
     */
    record Verify(Map<String, Verdict> verdicts, String note) implements Operation<VerificationEntry> {

        /** The key of the verdict on work that has no document. */
        public static final String UNTRACKED_CHANGE = "change";

        /** Copies the map. */
        public Verify {
            verdicts = Map.copyOf(verdicts);
        }

        /** Creates the operation with no note. */
        public Verify(Map<String, Verdict> verdicts) {
            this(verdicts, "");
        }
    }

    /** Makes a feature the session's own, and restores its file from the mirror if that is missing. */
    record Resume() implements Operation<FeatureDocument> {}

    /**
     * Ends a conflict between the file and the mirror. The other version is kept as a backup.
     *
     * @param keep the version that remains
     */
    record Resolve(Side keep) implements Operation<FeatureDocument> {

        /** The two versions in a conflict. */
        public enum Side {
            /** The document file. */
            FILE,
            /** The mirror's copy. */
            MIRROR
        }
    }
}
