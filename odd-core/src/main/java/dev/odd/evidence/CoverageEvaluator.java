package dev.odd.evidence;

import dev.odd.evidence.Coverage.Covered;
import dev.odd.evidence.Coverage.Uncovered;
import dev.odd.evidence.Coverage.Unrelated;
import dev.odd.evidence.TestDetails.Completeness;
import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.util.Lists;
import dev.odd.text.internal.Texts;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Decides whether a GREEN run covers a RED one: by test ids where they are known, else by selection and counts.
 *
 * @param testIds the failing tests of {@code red} that must now pass; empty if it named none
 */
record CoverageEvaluator(Observation red, Observation green, Set<String> testIds) {
    private static final int MAX_NAMED_TEST_COUNT = 5;

    Coverage evaluate() {
        if (!red.isRed() || !green.isGreen() || !(isSameCommand() || areRelated())) {
            return new Unrelated();
        }
        TestDetails details = green.details();
        List<String> unconfirmed =
                testIds.stream().filter(id -> !isSeenPassing(id)).sorted().toList();
        if (!testIds.isEmpty() && unconfirmed.isEmpty()) {
            return new Covered(testIds);
        }
        List<String> skipped = Lists.concat(
                        unconfirmed, List.copyOf(red.details().failedSuites()))
                .stream()
                .filter(details.skipped()::contains)
                .toList();
        if (!skipped.isEmpty()) {
            return new Uncovered("the passing run skipped " + formatNames(skipped));
        }
        List<String> missing = unconfirmed.stream()
                .filter(id -> !details.passed().contains(id))
                .toList();
        if (!missing.isEmpty() && details.completeness() == Completeness.ALL_TESTS_NAMED) {
            return new Uncovered(
                    "the passing run did not execute " + formatNames(missing) + " (deleted, renamed or filtered out)");
        }
        if (details.completeness() == Completeness.EXIT_STATUS_ONLY
                && red.counts().ran() > 0) {
            return new Uncovered(
                    "the passing run shows only its exit status, and no result for " + formatNames(unconfirmed));
        }
        if (isSameCommand() || includesAllOfRed()) {
            return compareCounts(unconfirmed);
        }
        return includesFailures(unconfirmed)
                ? compareSkippedCounts(unconfirmed)
                : new Uncovered(
                        "the passing run selects other tests, and is not known to include " + formatNames(unconfirmed));
    }

    private boolean isSameCommand() {
        return red.commandKey().equals(green.commandKey())
                && (red.details().selections().isEmpty()
                        || red.details().selections().equals(green.details().selections()));
    }

    private boolean areRelated() {
        Set<String> redRunners = red.details().runners();
        Set<String> greenRunners = green.details().runners();
        boolean areKnown = !redRunners.isEmpty() && !greenRunners.isEmpty();
        if (areKnown && Collections.disjoint(redRunners, greenRunners)) {
            return false;
        }
        return matchesAnyPair((passing, failing) -> passing.overlaps(failing)
                        && (areKnown || passing.launcher().equals(failing.launcher())))
                || (areKnown
                        && areFailedSuitesSeenPassing()
                        && matchesAnyPair(
                                (passing, failing) -> passing.directory().equals(failing.directory())));
    }

    /** An id that the RED run also shows passing belongs to two tests, so it proves nothing. */
    private boolean isSeenPassing(String id) {
        return green.details().passed().contains(id)
                && !red.details().passed().contains(id)
                && !green.details().skipped().contains(id);
    }

    private boolean includesAllOfRed() {
        return red.details().selections().stream()
                .allMatch(failing ->
                        green.details().selections().stream().anyMatch(passing -> passing.includes(failing)));
    }

    /** Whether a GREEN run that selects fewer tests still selects those that failed. */
    private boolean includesFailures(List<String> ids) {
        if (ids.isEmpty()) {
            return matchesAnyPair((passing, failing) -> includesFailedSuites(passing, failing)
                    && failing.nameFilters().containsAll(passing.nameFilters()));
        }
        return ids.stream()
                .allMatch(id -> matchesAnyPair((passing, failing) ->
                        passing.includesTest(id, failing) && includesFileOf(id, passing, failing)));
    }

    private boolean includesFileOf(String id, TestSelection passing, TestSelection failing) {
        List<String> ownFiles =
                red.details().failedSuites().stream().filter(id::startsWith).toList();
        return (passing.isComparableTo(failing)
                        && !ownFiles.isEmpty()
                        && ownFiles.stream().allMatch(file -> includesSuite(passing, failing, file)))
                || includesFailedSuites(passing, failing);
    }

    private boolean includesFailedSuites(TestSelection passing, TestSelection failing) {
        Set<String> suites = red.details().failedSuites();
        Predicate<String> isSelected = suite -> includesSuite(passing, failing, suite);
        return (areFailedSuitesSeenPassing()
                        && failing.exclusions().containsAll(passing.exclusions())
                        && hasSameTestsPerSuite(passing, failing))
                || (passing.isComparableTo(failing)
                        && (passing.includesPath(failing.path())
                                || (!suites.isEmpty() && suites.stream().allMatch(isSelected))));
    }

    /** Options such as Go's build tags change the tests of a package, whereas a script only chooses files. */
    private static boolean hasSameTestsPerSuite(TestSelection passing, TestSelection failing) {
        return failing.variants().stream().filter(TestVariant::selectsBuildTags).allMatch(passing.variants()::contains);
    }

    private static boolean includesSuite(TestSelection passing, TestSelection failing, String suite) {
        return !CommandLine.isAbsolute(suite) && passing.includesPath(SelectionParser.join(failing.directory(), suite));
    }

    private boolean areFailedSuitesSeenPassing() {
        Set<String> suites = red.details().failedSuites();
        return !suites.isEmpty() && suites.stream().allMatch(green.details().passed()::contains);
    }

    private Coverage compareCounts(List<String> ids) {
        Counts before = red.counts();
        Counts after = green.counts();
        if (after.passed() > 0 && after.passed() < before.ran()) {
            String counts = after.passed() + " tests passed where " + before.ran() + " ran before";
            return new Uncovered(
                    green.details().completeness() == Completeness.PARTIAL
                            ? "the passing run's output is cut: " + counts + ", so it may hide, skip or omit "
                                    + formatNames(ids)
                            : "only " + counts + ", so " + formatNames(ids)
                                    + " may have been deleted, skipped or filtered out");
        }
        boolean isSameSelection = isSameCommand()
                || Set.copyOf(red.details().selections())
                        .equals(Set.copyOf(green.details().selections()));
        int newlySkipped = after.skipped() - before.skipped();
        return isSameSelection && before.ran() > 0 && after.passed() - before.ran() <= newlySkipped
                ? compareSkippedCounts(ids)
                : new Covered(testIds);
    }

    /** Compares a GREEN run that selects no more than the RED one. */
    private Coverage compareSkippedCounts(List<String> ids) {
        boolean isFilteredByName = green.details().selections().stream()
                .anyMatch(selection -> !selection.nameFilters().isEmpty());
        // Some runners count the tests that a name filter leaves out as skipped.
        return green.counts().skipped() > red.counts().skipped()
                        && red.counts().ran() > 0
                        && (isSameCommand() || !isFilteredByName)
                ? new Uncovered("the passing run skipped more tests than the failing one, which may include "
                        + formatNames(ids))
                : new Covered(testIds);
    }

    /** Whether {@code condition} holds for a selection of the GREEN run and one of the RED run, in that order. */
    private boolean matchesAnyPair(BiPredicate<TestSelection, TestSelection> condition) {
        return green.details().selections().stream()
                .anyMatch(passing ->
                        red.details().selections().stream().anyMatch(failing -> condition.test(passing, failing)));
    }

    private static String formatNames(Collection<String> ids) {
        if (ids.isEmpty()) {
            return "the failing tests";
        }
        return Texts.joinAndCountRest(ids.stream().map(id -> "`" + id + "`").toList(), MAX_NAMED_TEST_COUNT);
    }
}
