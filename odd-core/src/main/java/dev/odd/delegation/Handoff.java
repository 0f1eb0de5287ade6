package dev.odd.delegation;

import dev.odd.document.Header;
import dev.odd.document.Task;
import dev.odd.document.internal.SpecRanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The instructions for a worker. They refer to the feature document and never paraphrase it.
 *
 * @param path the path of the feature document
 * @param task the id of the worker's task
 * @param specs the ids of the specs that the task covers
 * @param scope the files that a writer may change, or that an explorer or verifier examines
 * @param check the test command, or an empty string
 * @param reason why the work is delegated. Only a worker for {@link Reason#PARALLEL_WRITERS} may change source
 */
public record Handoff(String path, String task, List<String> specs, Scope scope, String check, Reason reason) {
    private static final Pattern REFERENCE =
            Pattern.compile("(?m)Spec:\\** `?(.{1,500}?\\.md)`?, ([\\w#.-]*\\w)(?:, ?(.*))?");
    private static final Pattern ROLE = Pattern.compile("(?m)^\\W{0,8}Role:\\W{1,4}(explorer|verifier)\\b");
    private static final Pattern SCOPE_PATH = Pattern.compile("(?m)^[ \\t]*(?:May change|Examine): (.+)$");
    private static final Pattern CHECK = Pattern.compile("(?m)^[ \\t]*Check: (.+)$");

    /** Copies the list. */
    public Handoff {
        specs = List.copyOf(specs);
    }

    /** Creates the handoff for a writer. */
    public Handoff(String path, String task, List<String> specs, Scope scope, String check) {
        this(path, task, specs, scope, check, Reason.PARALLEL_WRITERS);
    }

    /** Returns the handoff of {@code task} in the document at {@code path}, for the role that {@code reason} implies. */
    public static Handoff of(String path, Header header, Task task, Reason reason, Scope scope) {
        return new Handoff(path, task.id(), task.specs(), scope, header.runner(), reason);
    }

    /** Parses the handoff in {@code prompt}, if it has a reference such as {@code Spec: odd/tasks/x.md, T2, S3-S4}. */
    public static Optional<Handoff> find(String prompt) {
        Matcher reference = REFERENCE.matcher(prompt);
        if (!reference.find()) {
            return Optional.empty();
        }
        Reason reason = findValues(ROLE, prompt).stream()
                .findFirst()
                .map(role -> role.equals("explorer") ? Reason.MAPPING : Reason.VERIFICATION)
                .orElse(Reason.PARALLEL_WRITERS);
        return Optional.of(new Handoff(
                reference.group(1),
                reference.group(2),
                SpecRanges.parse(Objects.requireNonNullElse(reference.group(3), "")),
                new Scope(findValues(SCOPE_PATH, prompt)),
                findValues(CHECK, prompt).stream().findFirst().orElse(""),
                reason));
    }

    /** Returns the reference alone, such as {@code Spec: odd/tasks/x.md, T2, S3-S4}. */
    public String reference() {
        return "Spec: " + path + ", " + task + (specs.isEmpty() ? "" : ", " + SpecRanges.format(specs));
    }

    /** Returns the text to give the worker. {@link #find} reads it back. */
    public String write() {
        List<String> lines = new ArrayList<>(List.of(reference()));
        String scopeLabel = reason == Reason.PARALLEL_WRITERS ? "May change: " : "Examine: ";
        scope.paths().forEach(scopePath -> lines.add(scopeLabel + scopePath));
        if (!check.isEmpty()) {
            lines.add("Check: " + check);
        }
        lines.add("Read the document up to its `## Log` heading, and don't edit it.");
        lines.add(
                switch (reason) {
                    case PARALLEL_WRITERS -> "Report which specs you covered.";
                    case MAPPING -> "Role: explorer. Change no source. Report what you find, with path:line.";
                    case VERIFICATION ->
                        "Role: verifier. Change no source. End with one line for each spec: its id, then PASS, PARTIAL or FAIL.";
                });
        return String.join("\n", lines);
    }

    private static List<String> findValues(Pattern pattern, String prompt) {
        return pattern.matcher(prompt).results().map(match -> match.group(1)).toList();
    }
}
