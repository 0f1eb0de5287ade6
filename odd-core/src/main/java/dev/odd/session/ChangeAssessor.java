package dev.odd.session;

import dev.odd.change.Changes;
import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.evidence.Run;
import dev.odd.guard.Turn;
import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.source.ChangeTracker;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.ChangeState;
import dev.odd.internal.state.ChangedFiles;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.SourceVersion;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskEvaluator;
import dev.odd.risk.RiskLine;
import dev.odd.risk.Signal;
import dev.odd.spi.Settings;
import dev.odd.text.Redactor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers the facts about the pending change for the guard. */
final class ChangeAssessor {
    private final SessionRepository sessions;
    private final SourceTracker source;
    private final CheckoutResolver checkouts;
    private final ChangeTracker changes;
    private final RiskEvaluator evaluator;
    private final FailureRecorder failures;
    private final Redactor redactor;
    private final boolean hasSubagents;

    ChangeAssessor(
            SessionRepository sessions,
            SourceTracker source,
            CheckoutResolver checkouts,
            ChangeTracker changes,
            RiskEvaluator evaluator,
            FailureRecorder failures,
            Redactor redactor,
            boolean hasSubagents) {
        this.sessions = sessions;
        this.source = source;
        this.checkouts = checkouts;
        this.changes = changes;
        this.evaluator = evaluator;
        this.failures = failures;
        this.redactor = redactor;
        this.hasSubagents = hasSubagents;
    }

    /** Evaluates the source files of {@code diff} with the project's settings. */
    RiskAssessment evaluate(Changes diff, RiskLine declared, Settings settings) {
        Changes sourceDiff = diff.filterPaths(source.getSourceFilter(settings)).withPaths(settings.paths());
        return settings.riskPaths().over(evaluator).evaluate(sourceDiff, declared);
    }

    /** Returns empty if no changed file still differs from its earlier content. */
    Optional<Turn.Change> assess(CallContext context, SessionState state, String finalMessage) {
        Map<Checkout, Map<String, ContentChange>> changesByCheckout =
                changes.findChanges(context.sessionId(), ChangedFiles.Group.PENDING);
        if (changesByCheckout.isEmpty()) {
            return Optional.empty();
        }
        SourceVersion version = source.getCurrentVersion(context);
        Set<String> fingerprints = Set.copyOf(version.fingerprints().values());
        List<Run> checks = sessions.loadRuns(context.sessionId()).stream()
                .filter(run -> run.number() >= state.change().firstRunNumber())
                .filter(run -> changesByCheckout.containsKey(run.origin().checkout())
                        || run.source().filter(fingerprints::contains).isPresent())
                .toList();
        return Optional.of(new Turn.Change(
                findRiskLine(context, state, finalMessage, version)
                        .map(line -> evaluateCheckouts(context, changesByCheckout, line)),
                state.change().taskRisks(),
                selectVerifier(state, version),
                checks,
                fingerprints));
    }

    /** A line that was given before a send-back holds for as long as the source does not change. */
    private Optional<RiskLine> findRiskLine(
            CallContext context, SessionState state, String finalMessage, SourceVersion version) {
        Optional<RiskLine> given = RiskLine.find(redactor.redact(finalMessage));
        given.ifPresent(line -> sessions.update(
                context.sessionId(),
                current -> current.updateChange(
                        change -> change.declareRisk(new ChangeState.Declaration(line, version)))));
        return given.or(() -> state.change()
                .declaration()
                .filter(earlier -> earlier.source().matches(version))
                .map(ChangeState.Declaration::line));
    }

    private RiskAssessment evaluateCheckouts(
            CallContext context, Map<Checkout, Map<String, ContentChange>> changesByCheckout, RiskLine declared) {
        List<Signal> signals = new ArrayList<>();
        List<String> unassessedPaths = new ArrayList<>();
        changesByCheckout.forEach((checkout, files) -> {
            RiskAssessment assessment = failures.callOrElse(
                    context.sessionId(),
                    () -> evaluate(checkouts.getWorkspace(checkout).readChanges(files), declared, context.settings()),
                    _ -> new RiskAssessment(List.of(), List.copyOf(files.keySet()), declared));
            signals.addAll(assessment.signals());
            unassessedPaths.addAll(assessment.notAssessed());
        });
        return new RiskAssessment(signals, unassessedPaths, declared);
    }

    private Turn.Verifier selectVerifier(SessionState state, SourceVersion version) {
        boolean isAvailable = hasSubagents || !state.activity().workers().isEmpty();
        return state.change()
                .verification()
                .filter(verification -> verification.source().matches(version))
                .map(verification -> verification.isPassed() ? Turn.Verifier.PASSED : Turn.Verifier.FAILED)
                .orElse(isAvailable ? Turn.Verifier.NOT_ASKED : Turn.Verifier.UNAVAILABLE);
    }
}
