package dev.odd.evidence;

import dev.odd.change.FilePaths;
import dev.odd.evidence.SummaryLine.Meaning;
import dev.odd.internal.util.Lists;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** What a command line runs, and how far its exit status can be trusted. Get one from {@link Checks}. */
public final class Invocation {
    enum Trait {
        /** The line's failure can only be that of its check. */
        FAILURE_VISIBLE,
        BACKGROUND,
        /** The line also runs something else that is not inert. */
        HAS_OTHER_COMMANDS,
        /** A test summary in the output would be that of a test run by this line. */
        MAY_RUN_TESTS,
        SWAPS_SOURCE,
        MODIFIES_BEFORE_CHECK,
        MODIFIES_AFTER_CHECK
    }

    private final Run.Kind kind;
    private final String label;
    private final TestCommand check;
    private final List<TestCommand> tests;
    private final Set<Trait> traits;
    private final Set<String> echoedLines;
    private final List<SummaryLine> hostLines;
    private final Sanitizer sanitizer;

    Invocation(
            Run.Kind kind,
            String label,
            TestCommand check,
            List<TestCommand> tests,
            Set<Trait> traits,
            Set<String> echoedLines,
            List<SummaryLine> hostLines,
            Sanitizer sanitizer) {
        this.kind = kind;
        this.label = label;
        this.check = check;
        this.tests = tests;
        this.traits = traits;
        this.echoedLines = echoedLines;
        this.hostLines = hostLines;
        this.sanitizer = sanitizer;
    }

    /** Returns what the line proves, as far as its text tells. Its output may yet show that it ran tests. */
    public Run.Kind kind() {
        return kind;
    }

    /** Returns the program and its subcommand, without arguments. */
    public String label() {
        return label;
    }

    /** Returns where the check works, relative to where the line starts. Empty for the same directory. */
    public String directory() {
        return check.directory();
    }

    /** Whether the line may change files before its check. */
    public boolean modifiesBeforeCheck() {
        return traits.contains(Trait.MODIFIES_BEFORE_CHECK);
    }

    /** Whether the line may change files after its check. */
    public boolean modifiesAfterCheck() {
        return traits.contains(Trait.MODIFIES_AFTER_CHECK);
    }

    /** Whether the line plainly changes files both before its check and after, as around a {@code git stash}. */
    public boolean modifiesAroundCheck() {
        return traits.contains(Trait.SWAPS_SOURCE);
    }

    /** Whether the line may run tests that write report files, so that they are worth looking for. */
    public boolean mayWriteReports() {
        return kind == Run.Kind.TEST;
    }

    /**
     * Works out what the check showed.
     *
     * @param result what the host saw of the whole line; the last 4 MiB of its output are read
     * @param relativeDirectory where the check ran, {@link #directory()} included, relative to the checkout's root
     */
    public Observation observe(CommandResult result, String relativeDirectory) {
        String commandKey = CommandKeys.compute(check.command(), relativeDirectory, sanitizer.redactor());
        Outcome status = getStatus(result, tests);
        OptionalInt exitStatus = status == Outcome.UNKNOWN ? OptionalInt.empty() : result.exitStatus();
        if (kind != Run.Kind.TEST && kind != Run.Kind.CHECK && !traits.contains(Trait.MAY_RUN_TESTS)) {
            return observeWithoutTests(commandKey, getStatus(result, List.of(check)), exitStatus);
        }
        ConsoleOutput console = ConsoleOutput.read(result.output(), hostLines, echoedLines);
        TestRunEvaluator evaluator =
                new TestRunEvaluator(tests, console, result, status, traits.contains(Trait.HAS_OTHER_COMMANDS));
        if (kind != Run.Kind.TEST && !(traits.contains(Trait.MAY_RUN_TESTS) && evaluator.showsTestRun())) {
            return observeWithoutTests(commandKey, getCheckOutcome(result, console), exitStatus);
        }
        RunVerdict verdict = getVerdict(evaluator, status, exitStatus);
        return new Observation(
                Run.Kind.TEST,
                sanitizer.sanitize(label),
                commandKey,
                verdict.outcome(),
                verdict == RunVerdict.RUNNING ? Counts.NONE : evaluator.getCounts(),
                verdict == RunVerdict.RED ? evaluator.getFailedTestIds(sanitizer) : Set.of(),
                exitStatus,
                describeProblem(verdict, result),
                evaluator.getDetails(
                        verdict, findSelections(relativeDirectory, evaluator.ranSeveralProjects()), sanitizer));
    }

    private Observation observeWithoutTests(String commandKey, Outcome outcome, OptionalInt exitStatus) {
        return new Observation(
                kind,
                sanitizer.sanitize(label),
                commandKey,
                outcome,
                Counts.NONE,
                Set.of(),
                exitStatus,
                Optional.empty(),
                TestDetails.ofUnknown(false));
    }

    /** Returns how {@code commands} themselves ended, or {@code UNKNOWN} if the line hides it. */
    private Outcome getStatus(CommandResult result, List<TestCommand> commands) {
        if (traits.contains(Trait.BACKGROUND)) {
            return Outcome.RUNNING;
        }
        boolean isVisible = switch (result.outcome()) {
            case SUCCEEDED -> commands.stream().allMatch(TestCommand::isSuccessVisible);
            // A failure with status 0 is one that the host saw behind a pipe or a later command.
            case FAILED ->
                traits.contains(Trait.FAILURE_VISIBLE) || result.exitStatus().equals(OptionalInt.of(0));
            case INTERRUPTED, RUNNING, UNKNOWN, NO_TESTS -> true;
        };
        return isVisible ? result.outcome() : Outcome.UNKNOWN;
    }

    private static RunVerdict getVerdict(TestRunEvaluator evaluator, Outcome status, OptionalInt exitStatus) {
        if (status == Outcome.INTERRUPTED || Outcome.fromExitStatus(exitStatus.orElse(0)) == Outcome.INTERRUPTED) {
            return RunVerdict.ABORTED;
        }
        return switch (status) {
            case RUNNING -> RunVerdict.RUNNING;
            case NO_TESTS -> RunVerdict.NO_TESTS;
            default -> evaluator.getVerdict();
        };
    }

    /** A build whose exit status is hidden may still say how it ended. */
    private Outcome getCheckOutcome(CommandResult result, ConsoleOutput console) {
        Outcome status = getStatus(result, List.of(check));
        if (kind != Run.Kind.CHECK || status != Outcome.UNKNOWN || traits.contains(Trait.HAS_OTHER_COMMANDS)) {
            return status;
        }
        TestSummary summary = new TestSummary(
                Lists.concat(console.getRunnerOutputs(), List.of(console.getLauncherOutput())), List.of());
        if (summary.has(Meaning.FAILED)) {
            return Outcome.FAILED;
        }
        return summary.has(Meaning.BUILT) ? Outcome.SUCCEEDED : Outcome.UNKNOWN;
    }

    private Optional<String> describeProblem(RunVerdict verdict, CommandResult result) {
        String command = check.command().format();
        Stream<String> ignoredReport = result.reports().stream()
                .flatMap(report ->
                        report
                                .problem()
                                .map(problem -> "The report " + report.path() + " was ignored: " + problem)
                                .stream())
                .map(sentence -> Texts.toSentence(sanitizer.sanitize(sentence)))
                .limit(1);
        return Stream.concat(verdict.describeProblem(sanitizer.sanitize(command)).stream(), ignoredReport)
                .reduce((first, second) -> first + " " + second);
    }

    private List<TestSelection> findSelections(String relativeDirectory, boolean ranSeveralProjects) {
        List<TestSelection> selections = new ArrayList<>();
        for (TestCommand test : tests) {
            String directory = SelectionParser.join(relativeDirectory, relativize(check.directory(), test.directory()));
            selections.addAll(SelectionParser.parse(test, directory, ranSeveralProjects, sanitizer));
        }
        return selections.stream()
                .distinct()
                .limit(SelectionParser.MAX_SELECTION_COUNT)
                .toList();
    }

    /** Returns the path from {@code source} up to its common ancestor with {@code target}, then down to that. */
    private static String relativize(String source, String target) {
        String ancestor = SelectionParser.join("", source);
        String destination = SelectionParser.join("", target) + "/";
        StringBuilder path = new StringBuilder();
        while (!ancestor.isEmpty() && !destination.startsWith(ancestor + "/")) {
            ancestor = FilePaths.getDirectory(ancestor);
            path.append("../");
        }
        return path + destination.substring(ancestor.length());
    }
}
