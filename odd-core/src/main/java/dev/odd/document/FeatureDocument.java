package dev.odd.document;

import dev.odd.document.internal.Ids;
import dev.odd.text.Redactor;
import dev.odd.text.internal.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a feature document means. It holds no source text; {@link DocumentText} does.
 *
 * <p>Edits return a new document or a refusal. They apply the rules of the task list and write no log entry:
 * evidence and history are the session's job.
 *
 * @param header the title and header fields
 * @param specs the requirements, in the document's order
 * @param tasks the work, in the document's order
 * @param log the history, in the document's order
 */
public record FeatureDocument(Header header, List<Spec> specs, List<Task> tasks, List<LogEntry> log) {
    private static final int MAX_LISTED_ID_COUNT = 30;

    /** Copies the lists. */
    public FeatureDocument {
        specs = List.copyOf(specs);
        tasks = List.copyOf(tasks);
        log = List.copyOf(log);
    }

    /** Returns a document with a header and no items. */
    public static FeatureDocument of(Header header) {
        return new FeatureDocument(header, List.of(), List.of(), List.of());
    }

    /** Returns the spec with this id. It is refused if there is none, or more than one. */
    public Result<Spec> spec(String id) {
        return findUnique(specs, id, "spec", RefusalCode.UNKNOWN_SPEC);
    }

    /** Returns the task with this id. It is refused if there is none, or more than one. */
    public Result<Task> task(String id) {
        return findUnique(tasks, id, "task", RefusalCode.UNKNOWN_TASK);
    }

    /** Returns the tasks that are open or in progress, and whose prerequisites are all done. */
    public List<Task> readyTasks() {
        Set<String> unmetIds = findUnmetIds();
        return tasks.stream()
                .filter(task -> task.status() == TaskStatus.OPEN || task.status() == TaskStatus.IN_PROGRESS)
                .filter(task -> task.after().stream().noneMatch(unmetIds::contains))
                .toList();
    }

    /** Returns the first ready task that is in progress, or else the first ready one. */
    public Optional<Task> nextTask() {
        return readyTasks().stream().min(Comparator.comparing(task -> task.status() != TaskStatus.IN_PROGRESS));
    }

    /** Returns the tasks that are neither done nor dropped. */
    public List<Task> unfinishedTasks() {
        return tasks.stream().filter(task -> !task.status().isFinished()).toList();
    }

    /** Returns the ids of the prerequisites of {@code task} that are not done. A dropped prerequisite is not met. */
    public List<String> findUnmetPrerequisites(Task task) {
        return task.after().stream().filter(findUnmetIds()::contains).toList();
    }

    /** Returns the questions to which no entry replies. */
    public List<LogEntry> openDecisions() {
        Set<String> answeredIds = log.stream().map(LogEntry::replyTo).collect(Collectors.toSet());
        return log.stream()
                .filter(entry -> entry.kind() == LogEntry.Kind.QUESTION && !answeredIds.contains(entry.id()))
                .toList();
    }

    /**
     * Returns this document with credentials removed from the text that {@code original} does not have. Text that was
     * already there is unchanged.
     */
    public FeatureDocument redactChangesSince(FeatureDocument original, Redactor redactor) {
        return new ChangeRedactor(redactor).redactChanges(original, this);
    }

    /** Returns how many tasks are done, out of those that were not dropped. */
    public Progress progress() {
        return new Progress(countTasks(TaskStatus.DONE), tasks.size() - countTasks(TaskStatus.DROPPED));
    }

    /** Returns a spec id that has not been used. */
    public String nextSpecId() {
        return createNextId(specs, "S1");
    }

    /** Returns a task id that has not been used, written like the last task's. */
    public String nextTaskId() {
        return createNextId(tasks, "T1");
    }

    /** Returns the id that the next log entry will get. */
    public String nextEntryId() {
        return Ids.createNext("L1", log.stream().map(LogEntry::id));
    }

    /** Returns this document with another header. */
    public FeatureDocument with(Header newHeader) {
        return new FeatureDocument(newHeader, specs, tasks, log);
    }

    /** Returns this document with the spec in place of the one that has its id, or else added at the end. */
    public FeatureDocument with(Spec spec) {
        return new FeatureDocument(header, replaceOrAppend(specs, spec), tasks, log);
    }

    /** Returns this document with the task in place of the one that has its id, or else added at the end. */
    public FeatureDocument with(Task task) {
        return new FeatureDocument(header, specs, replaceOrAppend(tasks, task), log);
    }

    /** Returns this document with a new log entry. */
    public FeatureDocument append(LocalDate date, LogEntry.Kind kind, String text) {
        return reply(date, kind, "", text);
    }

    /** Returns this document with a new log entry that answers the question whose id is {@code question}. */
    public FeatureDocument reply(LocalDate date, LogEntry.Kind kind, String question, String text) {
        LogEntry entry = new LogEntry(nextEntryId(), Optional.of(date), kind, question, text);
        return new FeatureDocument(header, specs, tasks, replaceOrAppend(log, entry));
    }

    /** Starts a task. It is refused unless the task is ready. */
    public Result<FeatureDocument> start(String id) {
        return task(id).then(task -> {
            if (task.status().isFinished() || task.status() == TaskStatus.BLOCKED) {
                return refuseStatus(task, "Reopen it first.");
            }
            List<String> unmetIds = findUnmetPrerequisites(task);
            return unmetIds.isEmpty()
                    ? changeStatus(task, TaskStatus.IN_PROGRESS, "")
                    : new Refusal<>(
                            RefusalCode.NOT_READY,
                            task.id() + " comes after " + String.join(", ", unmetIds)
                                    + ", which is not done. Finish that first or, if it was dropped, revise the order.");
        });
    }

    /** Marks a task as done, and adds the evidence to any that it has. It is refused if the task was dropped. */
    public Result<FeatureDocument> finish(String id, String evidence) {
        return task(id).then(task -> {
            if (task.status() == TaskStatus.DROPPED) {
                return refuseStatus(task, "Reopen it first.");
            }
            String combined =
                    task.evidence() + (task.evidence().isEmpty() || evidence.isEmpty() ? "" : "; ") + evidence;
            return changeStatus(task.withProof(combined, task.commits(), task.risk()), TaskStatus.DONE, "");
        });
    }

    /** Blocks an unfinished task. The reason says what would unblock it. */
    public Result<FeatureDocument> block(String id, String reason) {
        return stopWithReason(id, TaskStatus.BLOCKED, reason);
    }

    /** Drops an unfinished task. */
    public Result<FeatureDocument> drop(String id, String reason) {
        return stopWithReason(id, TaskStatus.DROPPED, reason);
    }

    /** Opens a done, blocked or dropped task again, without its evidence, commits and Risk line. */
    public Result<FeatureDocument> reopen(String id) {
        return task(id).then(task -> task.status().isFinished() || task.status() == TaskStatus.BLOCKED
                ? changeStatus(task.withProof("", List.of(), ""), TaskStatus.OPEN, "")
                : refuseStatus(task, "Only a done, blocked or dropped task is reopened; go on with it."));
    }

    private Result<FeatureDocument> stopWithReason(String id, TaskStatus status, String reason) {
        if (reason.isBlank()) {
            return new Refusal<>(RefusalCode.MISSING_REASON, "Say why " + id + " is " + status.code() + ".");
        }
        return task(id).then(task -> task.status().isFinished()
                ? refuseStatus(task, "Reopen it first.")
                : changeStatus(task, status, reason));
    }

    private Result<FeatureDocument> changeStatus(Task task, TaskStatus status, String reason) {
        return new Result.Accepted<>(with(task.withStatus(status, reason)));
    }

    private static Result<FeatureDocument> refuseStatus(Task task, String remedy) {
        return new Refusal<>(
                RefusalCode.WRONG_STATUS, task.id() + " is " + task.status().code() + ". " + remedy);
    }

    /** An id that the agent's entries mention stays used after a person deletes its item. */
    private String createNextId(List<? extends Item> items, String first) {
        List<String> ids =
                items.stream().map(Item::id).filter(id -> !id.startsWith("#")).toList();
        Stream<String> logged = log.stream()
                .filter(entry -> entry.kind() == LogEntry.Kind.AGENT && !ids.isEmpty())
                .flatMap(entry -> Ids.findAll(entry.text()).stream().limit(1).filter(entry.text()::startsWith));
        return Ids.createNext(ids.isEmpty() ? first : ids.getLast(), Stream.concat(ids.stream(), logged));
    }

    private Set<String> findUnmetIds() {
        return tasks.stream()
                .filter(task -> task.status() != TaskStatus.DONE)
                .map(Task::id)
                .collect(Collectors.toSet());
    }

    private int countTasks(TaskStatus status) {
        return (int) tasks.stream().filter(task -> task.status() == status).count();
    }

    private static <T extends Item> Result<T> findUnique(
            List<T> items, String id, String noun, RefusalCode unknownCode) {
        List<T> found =
                items.stream().filter(item -> item.id().equalsIgnoreCase(id)).toList();
        if (found.size() > 1) {
            return new Refusal<>(
                    RefusalCode.DUPLICATE_ID,
                    id + " occurs twice in the document. Give one of them a new id in the file.");
        }
        if (found.isEmpty()) {
            String knownIds =
                    items.stream().limit(MAX_LISTED_ID_COUNT).map(Item::id).collect(Collectors.joining(", "));
            return new Refusal<>(
                    unknownCode,
                    "There is no " + noun + " " + Texts.abbreviate(id, 40) + ". "
                            + (items.isEmpty() ? "Add one with revise." : "Use one of " + knownIds + "."));
        }
        return new Result.Accepted<>(found.getFirst());
    }

    private static <T extends Item> List<T> replaceOrAppend(List<T> items, T item) {
        List<T> edited = new ArrayList<>(items);
        for (int i = 0; i < edited.size(); i++) {
            if (edited.get(i).id().equals(item.id())) {
                edited.set(i, item);
                return edited;
            }
        }
        edited.add(item);
        return edited;
    }
}
