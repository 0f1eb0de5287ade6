package dev.odd.risk.internal.detector;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.FilePaths;
import dev.odd.change.PathClassifier;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Regex;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Syntax;
import dev.odd.risk.internal.source.TestCase;
import dev.odd.risk.internal.source.TestCaseFinder;
import dev.odd.risk.internal.source.Tokens;
import dev.odd.text.internal.Texts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the tests that a diff deletes or disables, unless they moved, were rewritten, or lost the code that they test. */
final class LostTestTracker {
    /** Bounds the memory for a diff that deletes a whole suite. */
    private static final int MAX_TRACKED_TESTS = 5_000;

    private static final Pattern CALL = Pattern.compile("\\b(\\w++)\\(");
    private static final Pattern FRAMEWORK_CALL = Regex.compile(
            "[xf]?it|test|function|func|async|if|for|while|catch",
            "(assert|expect|require|verify)\\w*|(to|is|has|contains)[A-Z]\\w*",
            Regex.ignoreCase("(deep|not)?(strict)?equal|ok|(error|fatal)f?|run"));
    private static final Pattern TEST_AFFIX = Pattern.compile("^test_|^Test(?=[A-Z])|(_test|_spec|Tests?)$");

    /** What is kept of a test after its file's text is released. */
    private record TestSummary(
            String path, int line, String name, long bodyHash, Set<String> calledNames, Set<String> identifiers) {}

    private final List<TestSummary> deletedTests = new ArrayList<>();
    private final List<TestSummary> disabledTests = new ArrayList<>();
    private final PathClassifier paths;

    LostTestTracker(Changes changes) {
        this.paths = changes.paths();
        changes.files().forEach(this::collectLostTests);
        for (FileChange file : changes.files()) {
            if (!deletedTests.isEmpty()) {
                removeReplacedTests(file);
            }
        }
    }

    /** Discards the tests of the declarations and modules that {@code file} removes. */
    void discardTestsOfRemovedCode(FileDiff file, RepositoryIndex repository) {
        if (deletedTests.isEmpty() && disabledTests.isEmpty()) {
            return;
        }
        Set<String> removedNames = file.getRemoved().stream()
                .flatMap(statement -> statement.findDeclaration().stream())
                .filter(declaration ->
                        declaration.visibility() != Declaration.Visibility.FILE || hasInlineTests(file.getPath()))
                .filter(declaration ->
                        repository.findDeclarations(declaration.qualifiedName()).isEmpty())
                .map(Declaration::name)
                .collect(Collectors.toSet());
        boolean isDeleted = file.getChange().newPath().isEmpty() && PathClassifier.isCode(file.getPath());
        String stem = FilePaths.getStem(file.getPath());
        Predicate<TestSummary> testsRemovedCode =
                test -> test.identifiers().stream().anyMatch(removedNames::contains)
                        || (isDeleted
                                && TEST_AFFIX
                                        .matcher(FilePaths.getStem(test.path()))
                                        .replaceAll("")
                                        .equals(stem));
        deletedTests.removeIf(testsRemovedCode);
        disabledTests.removeIf(testsRemovedCode);
    }

    /** Returns one signal for the deleted tests of each file, and one for its disabled tests. */
    List<Signal> createSignals() {
        return Stream.concat(
                        createSignals(deletedTests, "deleted-test", "a test is deleted while its code stays: "),
                        createSignals(disabledTests, "disabled-test", "a test is disabled while its code stays: "))
                .toList();
    }

    private static Stream<Signal> createSignals(List<TestSummary> tests, String ruleId, String reasonPrefix) {
        return tests.stream()
                .collect(Collectors.groupingBy(TestSummary::path, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(testsInFile -> new Signal(
                        ruleId,
                        RiskItem.NO_SAFETY_NET,
                        Signal.Strength.STRONG,
                        testsInFile.getFirst().path(),
                        testsInFile.getFirst().line(),
                        reasonPrefix
                                + ReasonFormatter.formatList(testsInFile.stream()
                                        .map(test -> ReasonFormatter.formatName(test.name()))
                                        .toList())));
    }

    private void collectLostTests(FileChange file) {
        if (deletedTests.size() + disabledTests.size() >= MAX_TRACKED_TESTS) {
            return;
        }
        List<TestCase> before = findTests(file.oldPath(), file::before);
        if (before.isEmpty()) {
            return;
        }
        List<TestCase> after = findTests(file.newPath(), file::after);
        Map<String, Deque<TestCase>> successorsByName = new HashMap<>();
        after.forEach(test -> successorsByName
                .computeIfAbsent(test.name(), _ -> new ArrayDeque<>())
                .add(test));
        for (TestCase test : before) {
            TestCase successor = successorsByName
                    .getOrDefault(test.name(), new ArrayDeque<>())
                    .poll();
            if (test.isDisabled()) {
                continue;
            }
            if (successor == null) {
                deletedTests.add(summarize(file.oldPath(), test));
            } else if (successor.isDisabled()) {
                disabledTests.add(summarize(file.newPath(), successor));
            }
        }
    }

    /** A deleted test is replaced by a new or edited test with its body, or by those that make most of its calls. */
    private void removeReplacedTests(FileChange file) {
        List<TestCase> after = findTests(file.newPath(), file::after);
        if (after.isEmpty()) {
            return;
        }
        Map<String, Set<Long>> oldBodyHashes = findTests(file.oldPath(), file::before).stream()
                .collect(Collectors.groupingBy(
                        TestCase::name, Collectors.mapping(LostTestTracker::hashBody, Collectors.toSet())));
        Set<Long> bodyHashes = new HashSet<>();
        Set<String> calledNames = new HashSet<>();
        for (TestCase test : after) {
            long bodyHash = hashBody(test);
            if (!test.isDisabled()
                    && !oldBodyHashes.getOrDefault(test.name(), Set.of()).contains(bodyHash)) {
                bodyHashes.add(bodyHash);
                calledNames.addAll(findCalledNames(test));
            }
        }
        deletedTests.removeIf(test -> {
            long sharedCount =
                    test.calledNames().stream().filter(calledNames::contains).count();
            return bodyHashes.contains(test.bodyHash())
                    || (sharedCount > 0 && 2 * sharedCount >= test.calledNames().size());
        });
    }

    /** Reads {@code text} only if the file at {@code path} can hold tests. */
    private List<TestCase> findTests(String path, Supplier<String> text) {
        Syntax syntax = Syntax.of(path);
        boolean canHoldTests =
                syntax.hasDeclarations() && (paths.kindOf(path) == PathClassifier.Kind.TEST || hasInlineTests(path));
        return canHoldTests ? TestCaseFinder.find(syntax, text.get()) : List.of();
    }

    private static boolean hasInlineTests(String path) {
        return Syntax.of(path) == Syntax.RUST;
    }

    private static TestSummary summarize(String path, TestCase test) {
        Set<String> identifiers =
                streamCode(test).flatMap(code -> Tokens.of(code).stream()).collect(Collectors.toSet());
        return new TestSummary(
                path, test.header().getLine(), test.name(), hashBody(test), findCalledNames(test), identifiers);
    }

    private static Set<String> findCalledNames(TestCase test) {
        return streamCode(test)
                .flatMap(code -> CALL.matcher(code).results())
                .map(call -> call.group(1))
                .filter(name -> !name.equals(test.name())
                        && !FRAMEWORK_CALL.matcher(name).matches())
                .collect(Collectors.toSet());
    }

    /** The header counts too, because it holds the body of a one-line test. */
    private static long hashBody(TestCase test) {
        String header = Statement.stripFormatting(test.header().getCode().replace(" " + test.name() + "(", "("));
        return Texts.computeHash(
                test.body().stream().map(Statement::getKey).collect(Collectors.joining("", header, "")));
    }

    private static Stream<String> streamCode(TestCase test) {
        return Stream.concat(Stream.of(test.header()), test.body().stream()).map(Statement::getCode);
    }
}
