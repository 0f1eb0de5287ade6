package dev.odd.risk.internal.detector;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.LineCoverage;
import dev.odd.change.PathClassifier;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskLine;
import dev.odd.risk.RiskRule;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.diff.RefactoringIndex;
import dev.odd.risk.internal.diff.StatementDiff;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs the detectors over a diff of any size, holding the text of one file at a time.
 *
 * <p>A first pass over a batch of files indexes their moves, renames and declarations, and a second pass runs the
 * detectors. A batch ends when its index is full, so a move between two batches counts as a change.
 */
public final class DiffScanner {
    static final int MAX_INDEXED_STATEMENTS = 200_000;
    private static final List<RiskDetector> STANDARD_DETECTORS = List.of(
            RuleTableDetector.withPrefilter(StandardRules.ALL),
            new RemovedExportDetector(),
            new AwaitChangeDetector(),
            new LockScopeDetector(),
            new EnvironmentVariableDetector(),
            new BrokenDeclarationDetector(),
            new MovedTypeDetector(),
            new SharedHelperDetector());

    /** A file of the current batch. Its diff is computed again if the garbage collector needed the memory. */
    private record IndexedFile(FileChange change, SoftReference<StatementDiff> cachedDiff) {
        StatementDiff getDiff() {
            return Objects.requireNonNullElseGet(cachedDiff.get(), () -> new StatementDiff(change));
        }
    }

    private final Changes changes;
    private final List<RiskDetector> detectors;
    private final LostTestTracker lostTests;
    private final List<Signal> signals = new ArrayList<>();
    private final List<String> unreadablePaths = new ArrayList<>();

    private DiffScanner(Changes changes, List<RiskDetector> detectors) {
        this.changes = changes;
        this.detectors = detectors;
        this.lostTests = new LostTestTracker(changes);
    }

    /** Returns the signals that {@code hostRules} and the standard detectors find in {@code changes}. */
    public static RiskAssessment scan(Changes changes, RiskLine declared, List<RiskRule> hostRules) {
        List<RiskDetector> detectors = new ArrayList<>(STANDARD_DETECTORS);
        detectors.addFirst(RuleTableDetector.withoutPrefilter(hostRules));
        UncoveredChangeDetector coverageDetector =
                new UncoveredChangeDetector(readCoverage(changes), new UntestedChangeDetector());
        detectors.add(coverageDetector);
        DiffScanner scanner = new DiffScanner(changes, detectors);
        Iterator<FileChange> productFiles = changes.files().stream()
                .filter(file -> changes.paths().kindOf(file.path()) == PathClassifier.Kind.PRODUCT)
                .iterator();
        while (productFiles.hasNext()) {
            scanner.scanBatch(productFiles);
        }
        scanner.lostTests.createSignals().forEach(scanner::addSignal);
        scanner.signals.addAll(coverageDetector.listIgnoredReports());
        return new RiskAssessment(scanner.signals, scanner.unreadablePaths, declared);
    }

    private static LineCoverage readCoverage(Changes changes) {
        Set<String> codePaths = changes.files().stream()
                .map(FileChange::newPath)
                .filter(FileFilters.PROGRAM)
                .collect(Collectors.toSet());
        return codePaths.isEmpty() ? LineCoverage.EMPTY : changes.coverage().read(codePaths, List.of());
    }

    private void addSignal(Signal signal) {
        signals.add(FileFilters.isSampleOrGenerated(signal.path()) ? signal.toWeak() : signal);
    }

    private void scanBatch(Iterator<FileChange> remainingFiles) {
        List<IndexedFile> batch = new ArrayList<>();
        RefactoringIndex.Builder refactoringBuilder = new RefactoringIndex.Builder();
        RepositoryIndex.Builder repositoryBuilder = new RepositoryIndex.Builder(changes);
        long statementCount = 0;
        while (remainingFiles.hasNext() && statementCount < MAX_INDEXED_STATEMENTS) {
            StatementDiff diff = new StatementDiff(remainingFiles.next());
            refactoringBuilder.add(diff);
            repositoryBuilder.add(diff);
            statementCount +=
                    diff.getRemoved().size() + diff.getAfter().statements().size();
            batch.add(new IndexedFile(diff.getChange(), new SoftReference<>(diff)));
        }
        RefactoringIndex refactorings = refactoringBuilder.build();
        RepositoryIndex repository = repositoryBuilder.build();
        for (IndexedFile file : batch) {
            scanFile(refactorings.resolve(file.getDiff()), repository);
            file.cachedDiff().clear();
        }
    }

    private void scanFile(FileDiff file, RepositoryIndex repository) {
        lostTests.discardTestsOfRemovedCode(file, repository);
        for (RiskDetector detector : detectors) {
            detector.detect(file, repository).forEach(this::addSignal);
        }
        if (!file.getChange().readable()) {
            unreadablePaths.add(file.getPath());
        }
    }
}
