package dev.odd.document;

import dev.odd.document.internal.Ids;
import dev.odd.text.internal.Texts;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One unit of work. Every text field is one line, and empty when the document doesn't give it.
 *
 * @param id a short prefix and a number, or {@code #n} for a checkbox that has no id
 * @param status the status of the task
 * @param text what to do
 * @param specs the ids of the specs that it covers
 * @param after the ids of the tasks that must be done first
 * @param route who does it, such as {@code inline} or {@code delegated}
 * @param evidence what was observed, such as {@code RED: 3/9 failed; GREEN: 9/9}
 * @param commits the hashes of its commits
 * @param risk its Risk line without the label, such as {@code none}
 * @param reason why it is blocked or dropped; empty in any other status
 */
public record Task(
        String id,
        TaskStatus status,
        String text,
        List<String> specs,
        List<String> after,
        String route,
        String evidence,
        List<String> commits,
        String risk,
        String reason)
        implements Item {
    /** The route of a task that a writer implements. */
    public static final String DELEGATED_ROUTE = "delegated";

    /**
     * Normalizes each text field to one line.
     *
     * @throws IllegalArgumentException if an id or a commit hash is malformed
     */
    public Task {
        id = id.startsWith("#") && Ids.getNumber(id) > 0 ? id : Ids.requireTaskId(id);
        text = Texts.toSingleLine(text);
        specs = normalizeIds(specs, Ids::requireSpecId);
        after = normalizeIds(after, Ids::requireTaskId);
        route = Texts.toSingleLine(route);
        evidence = Texts.toSingleLine(evidence);
        commits = List.copyOf(commits);
        for (String commit : commits) {
            if (!isCommit(commit)) {
                throw new IllegalArgumentException("\"" + commit + "\" is not a commit hash");
            }
        }
        risk = Texts.toSingleLine(risk);
        reason = status.needsReason() ? Texts.toSingleLine(reason) : "";
    }

    /** Returns an open task, to be done inline. */
    public static Task open(String id, String text, List<String> specs) {
        return new Task(id, TaskStatus.OPEN, text, specs, List.of(), "inline", "", List.of(), "", "");
    }

    /** Whether the word is a commit hash: 7 to 64 lower-case hexadecimal digits. */
    public static boolean isCommit(String word) {
        for (int i = 0; i < word.length(); i++) {
            if ("0123456789abcdef".indexOf(word.charAt(i)) < 0) {
                return false;
            }
        }
        return word.length() >= 7 && word.length() <= 64;
    }

    /** Whether the task has no id in the document, and is identified as {@code #n} by its position. */
    public boolean hasPositionalId() {
        return id.startsWith("#");
    }

    /** Returns what the evidence text shows, or {@code CITED} if only a commit supports the task. */
    public TaskEvidence.Strength getEvidenceStrength() {
        TaskEvidence.Strength strength = TaskEvidence.parse(evidence).getStrength();
        return strength == TaskEvidence.Strength.NONE && !commits.isEmpty() ? TaskEvidence.Strength.CITED : strength;
    }

    /** Whether the task cites a commit or a {@linkplain TaskEvidence successful result}. */
    public boolean hasEvidence() {
        return !commits.isEmpty() || getEvidenceStrength() != TaskEvidence.Strength.NONE;
    }

    /** Returns this task in another status. The reason is kept only if that status needs one. */
    public Task withStatus(TaskStatus status, String reason) {
        return new Task(id, status, text, specs, after, route, evidence, commits, risk, reason);
    }

    /** Returns this task with another plan. */
    public Task withPlan(String text, List<String> specs, List<String> after) {
        return new Task(id, status, text, specs, after, route, evidence, commits, risk, reason);
    }

    /** Returns this task with another route. */
    public Task withRoute(String route) {
        return new Task(id, status, text, specs, after, route, evidence, commits, risk, reason);
    }

    /** Returns this task with another record of how it was done. */
    public Task withProof(String evidence, List<String> commits, String risk) {
        return new Task(id, status, text, specs, after, route, evidence, commits, risk, reason);
    }

    private static List<String> normalizeIds(List<String> ids, UnaryOperator<String> normalizer) {
        if (ids.isEmpty()) {
            return List.of();
        }
        Set<String> distinct = new LinkedHashSet<>();
        for (String id : ids) {
            distinct.add(normalizer.apply(id));
        }
        return List.copyOf(distinct);
    }
}
