package dev.odd.testkit;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.LogEntry;
import dev.odd.document.Refusal;
import dev.odd.document.Result;
import dev.odd.document.SpecVerdict;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.document.Verdict;
import dev.odd.markdown.FeatureFiles;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.markdown.MergeBase;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.text.internal.Texts;
import dev.odd.validation.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fluent assertions on one feature document. A failure gives {@code path:line}, the line itself and the fix.
 *
 * <p>A document that can't be read, or whose text may hide tasks, fails every assertion but {@link #hasFinding}.
 */
public final class FeatureAssert {
    private static final int MAX_LINE_LENGTH = 300;

    private final String path;
    private final DocumentText file;
    private final Validator validator;

    private FeatureAssert(String path, DocumentText file, Validator validator) {
        this.path = path;
        this.file = file;
        this.validator = validator;
    }

    /**
     * Starts assertions on a file, with the severities in the {@code odd.toml} of its project.
     *
     * @throws AssertionError if the file is inaccessible, or {@code odd.toml} has an invalid check setting
     */
    public static FeatureAssert assertThatFeature(Path file) {
        Path path = file.toAbsolutePath().normalize();
        return read(path, ProjectSettings.loadValidator(path));
    }

    /**
     * Starts assertions on the text of a document.
     *
     * @throws IllegalArgumentException if {@code text} is one line that ends in {@code .md}, and so a path
     */
    public static FeatureAssert assertThatFeature(String text) {
        if (text.lines().count() == 1 && text.toLowerCase(Locale.ROOT).endsWith(".md")) {
            throw new IllegalArgumentException("text is a path, not a document. Pass Path.of(\"" + text + "\").");
        }
        return parse("feature.md", text);
    }

    static FeatureAssert parse(String path, String text) {
        return new FeatureAssert(path, FeatureMarkdown.parse(text), Validator.standard());
    }

    static FeatureAssert read(Path file, Validator validator) {
        try {
            return new FeatureAssert(file.toString(), FeatureFiles.read(file), validator);
        } catch (IOException e) {
            throw new AssertionError(file + ": " + e.getMessage() + " A test runs in its module's directory.", e);
        }
    }

    /** Uses another validator for the assertions that follow. */
    public FeatureAssert using(Validator validator) {
        return new FeatureAssert(path, file, validator);
    }

    /** Asserts that there is no error. Warnings are allowed. */
    public FeatureAssert isValid() {
        return assertEmpty(
                validator.validate(file).stream().filter(Finding::isError).toList());
    }

    /** Asserts that there is no error and no warning. */
    public FeatureAssert hasNoFindings() {
        return assertEmpty(validator.validate(file));
    }

    /**
     * Asserts that no error is new since the merge base of {@code HEAD} and {@code revision}, as {@code odd check --base}
     * does. It needs an assertion on a file in a git repository, and the {@code git} executable.
     */
    public FeatureAssert isValidSince(String revision) {
        Path location = Path.of(path);
        if (!location.isAbsolute()) {
            throw new IllegalStateException("isValidSince needs a file. Start with assertThatFeature(Path).");
        }
        try {
            List<Finding> findings = MergeBase.find(Objects.requireNonNull(location.getParent()), revision)
                    .validate(location, validator);
            return assertEmpty(findings.stream().filter(Finding::isError).toList());
        } catch (IOException e) {
            throw new AssertionError(path + ": " + e.getMessage(), e);
        }
    }

    /** Asserts that every done task has a commit or an observed result. */
    public FeatureAssert hasEvidenceForEveryDoneTask() {
        return assertAbsent(FindingCode.DONE_WITHOUT_EVIDENCE);
    }

    /** Asserts that every spec is linked from a task that was not dropped. */
    public FeatureAssert coversEverySpec() {
        return assertAbsent(FindingCode.UNLINKED_SPEC);
    }

    /** Asserts that there are specs, and that a done task covers each. */
    public FeatureAssert hasDoneTaskForEverySpec() {
        Set<String> implementedIds =
                streamDoneTasks().flatMap(task -> task.specs().stream()).collect(Collectors.toSet());
        return assertEverySpec(
                implementedIds, "unimplemented-spec", " has no done task.", "Finish a task that links it.");
    }

    /**
     * Asserts that there are specs, and that the {@linkplain SpecVerdict#findCurrent current verdict} on each is PASS,
     * whether independent or self-reported.
     */
    public FeatureAssert hasPassingVerdictForEverySpec() {
        Set<String> passedIds = findSpecIds(current -> current.verdict() == Verdict.PASS);
        return assertEverySpec(passedIds, "unverified-spec", " has no passing verdict.", "Verify it.");
    }

    /** Asserts that every question to the user has a reply. */
    public FeatureAssert hasNoOpenDecisions() {
        return assertEmpty(document().openDecisions().stream()
                .map(question -> Finding.error(
                        "open-decision", file.lineOf(question), question.id() + " has no reply.", "Ask the user."))
                .toList());
    }

    /** Asserts that a question with no reply contains {@code text}. */
    public FeatureAssert hasOpenDecision(String text) {
        List<String> questions =
                document().openDecisions().stream().map(LogEntry::text).toList();
        return assertEmpty(
                questions.stream().anyMatch(question -> question.contains(text))
                        ? List.of()
                        : List.of(Finding.error(
                                "no-open-decision",
                                1,
                                "No open decision contains \"" + text + "\". The open ones are " + questions + ".",
                                "Record it with ask.")));
    }

    /** Asserts that every done task has a Risk line, which may be {@code none}. */
    public FeatureAssert hasRiskLineForEveryDoneTask() {
        return assertEmpty(streamDoneTasks()
                .filter(task -> RiskLine.parse(task.risk()).isEmpty())
                .map(task -> Finding.error(
                        "missing-risk-line",
                        file.lineOf(task),
                        task.id() + " has no valid Risk line.",
                        "Give `risk` to done."))
                .toList());
    }

    /** Asserts that the Risk line of the task {@code id} names {@code item}. */
    public FeatureAssert hasRisk(String id, RiskItem item) {
        Task task = getTask(id);
        return assertEmpty(
                getRiskLine(task).items().containsKey(item)
                        ? List.of()
                        : List.of(Finding.error(
                                "undeclared-risk",
                                file.lineOf(task),
                                id + " does not declare item " + item.number() + ".",
                                "Add it to its Risk line.")));
    }

    /** Asserts that each done task whose Risk line names an item has specs, and that the current verdict on each is an independent PASS. */
    public FeatureAssert hasIndependentVerificationForEveryRisk() {
        Set<String> passedIds = findSpecIds(new SpecVerdict(Verdict.PASS, true)::equals);
        return assertEmpty(streamDoneTasks()
                .filter(task -> getRiskLine(task).callsForVerifier())
                .filter(task -> task.specs().isEmpty() || !passedIds.containsAll(task.specs()))
                .map(task -> Finding.error(
                        "unverified-risk",
                        file.lineOf(task),
                        task.id() + " declares a risk, and has no independent PASS.",
                        "Have a verifier judge its specs."))
                .toList());
    }

    /** Asserts that there are tasks, and that each is done or dropped. */
    public FeatureAssert isComplete() {
        return assertAbsent(FindingCode.NO_TASKS)
                .assertEmpty(file.document().unfinishedTasks().stream()
                        .map(task -> Finding.error(
                                "unfinished-task",
                                file.lineOf(task),
                                task.id() + " is " + task.status().code() + ".",
                                "Finish it, or drop it with a reason."))
                        .toList());
    }

    /** Asserts that there is a task with this id and status. */
    public FeatureAssert hasTask(String id, TaskStatus status) {
        Task task = getTask(id);
        return assertEmpty(
                task.status() == status
                        ? List.of()
                        : List.of(Finding.error(
                                "wrong-status",
                                file.lineOf(task),
                                id + " is " + task.status().code() + ", not " + status.code() + ".",
                                "Change its status.")));
    }

    /** Asserts that there is a finding with this code. */
    public FeatureAssert hasFinding(String code) {
        List<String> codes =
                validator.validate(file).stream().map(Finding::code).distinct().toList();
        if (!codes.contains(code)) {
            throw new AssertionError(path + ":1: expected a finding " + code + ", but found " + codes);
        }
        return this;
    }

    /** Returns the document, for assertions of your own. */
    public FeatureDocument document() {
        return file.document();
    }

    private Task getTask(String id) {
        Result<Task> found = document().task(id);
        if (found instanceof Refusal<Task> refusal) {
            assertEmpty(List.of(Finding.error(refusal.code(), 1, refusal.message(), "Correct the id.")));
        }
        return found.orThrow();
    }

    private Stream<Task> streamDoneTasks() {
        return document().tasks().stream().filter(task -> task.status() == TaskStatus.DONE);
    }

    private static RiskLine getRiskLine(Task task) {
        return RiskLine.parse(task.risk()).orElse(RiskLine.NONE);
    }

    private Set<String> findSpecIds(Predicate<SpecVerdict> filter) {
        return SpecVerdict.findCurrent(document()).entrySet().stream()
                .filter(entry -> filter.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private FeatureAssert assertEverySpec(Set<String> satisfiedIds, String code, String problem, String fix) {
        if (document().specs().isEmpty()) {
            return assertEmpty(List.of(Finding.error(code, 1, "The document has no spec.", "Add its requirements.")));
        }
        return assertEmpty(document().specs().stream()
                .filter(spec -> !satisfiedIds.contains(spec.id()))
                .map(spec -> Finding.error(code, file.lineOf(spec), spec.id() + problem, fix))
                .toList());
    }

    /** An assertion on one code applies even if the validator ignores that code. */
    private FeatureAssert assertAbsent(FindingCode code) {
        return assertEmpty(Validator.standard().validate(file).stream()
                .filter(finding -> finding.is(code))
                .toList());
    }

    private FeatureAssert assertEmpty(List<Finding> findings) {
        List<Finding> all = Stream.concat(file.findFatalFinding().stream(), findings.stream())
                .distinct()
                .toList();
        if (all.isEmpty()) {
            return this;
        }
        List<String> lines = file.text().lines().toList();
        throw new AssertionError(all.stream()
                .map(finding -> finding.describe(path)
                        + (finding.line() > lines.size()
                                ? ""
                                : "\n    " + Texts.abbreviate(lines.get(finding.line() - 1), MAX_LINE_LENGTH))
                        + "\n    Fix: " + finding.fix())
                .collect(Collectors.joining("\n", "\n", "")));
    }
}
