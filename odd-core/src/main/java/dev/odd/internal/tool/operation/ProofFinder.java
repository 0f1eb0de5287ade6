package dev.odd.internal.tool.operation;

import dev.odd.change.Checkout;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.evidence.Evidence;
import dev.odd.evidence.EvidenceRequest;
import dev.odd.evidence.Proof;
import dev.odd.evidence.Run;
import dev.odd.evidence.SourceState;
import dev.odd.internal.edit.TaskCompletion;
import dev.odd.internal.event.EventPublisher;
import dev.odd.internal.event.FailureLog;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.AttemptRepository;
import dev.odd.internal.state.SessionRepository;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Loads the runs that may finish a task, and applies {@link Evidence} to them. */
public final class ProofFinder {
    private static final Set<RefusalCode> UNSEEN_RESULT_CODES =
            Set.of(RefusalCode.RUN_RUNNING, RefusalCode.RUN_UNKNOWN);

    private final SessionRepository sessions;
    private final AttemptRepository attempts;
    private final SourceTracker source;
    private final CheckoutResolver checkouts;
    private final FailureLog failureLog;
    private final EventPublisher events;
    private final Optional<String> launcher;

    /**
     * Creates the finder.
     *
     * @param launcher the path of the {@code odd} command, if the agent can run it
     */
    public ProofFinder(
            SessionRepository sessions,
            AttemptRepository attempts,
            SourceTracker source,
            CheckoutResolver checkouts,
            FailureLog failureLog,
            EventPublisher events,
            Optional<String> launcher) {
        this.sessions = sessions;
        this.attempts = attempts;
        this.source = source;
        this.checkouts = checkouts;
        this.failureLog = failureLog;
        this.events = events;
        this.launcher = launcher;
    }

    /**
     * Returns the runs that finish {@code task}.
     *
     * @throws RefusalException if the runs do not finish {@code task}
     */
    Proof findProof(Task task, Operation.Done operation, OperationContext context, FeatureFile file) {
        EvidenceRequest request = TaskCompletion.createRequest(context.sessionId(), task, operation, file.document());
        SourceState sourceState = new CurrentSource(context, file.id().checkout());
        List<Run> sessionRuns = sessions.loadRuns(context.sessionId());
        String feature = file.id().name();
        Map<Run.Key, Run> featureRuns = new LinkedHashMap<>();
        attempts.loadRuns(feature).forEach(run -> featureRuns.put(run.key(), run));
        Result<Proof> result;
        if (operation.exception().isPresent()) {
            // Write counts are comparable only within one session. The feature's copy of a run has its latest task
            // binding.
            List<Run> runs = sessionRuns.stream()
                    .map(run -> featureRuns.getOrDefault(run.key(), run))
                    .toList();
            result = new Evidence(runs, List.of(), sourceState)
                    .findCheck(request, context.state().counters().writeCount());
        } else {
            context.selectUnclaimedRuns(sessionRuns).forEach(run -> featureRuns.putIfAbsent(run.key(), run));
            result = new Evidence(List.copyOf(featureRuns.values()), attempts.loadClaims(feature), sourceState)
                    .findRedAndGreen(request);
        }
        if (result instanceof Refusal<Proof> refusal) {
            events.publish(Event.Type.EVIDENCE_REFUSED, context.sessionId(), feature, refusal.code());
            throw new RefusalException(
                    refusal.cause(),
                    refusal.message() + describeAlternative(refusal, context) + describeFailures(context));
        }
        return result.orThrow();
    }

    private String describeAlternative(Refusal<Proof> refusal, OperationContext context) {
        return launcher.filter(_ -> UNSEEN_RESULT_CODES.contains(refusal.cause()))
                .map(path -> " Or run it as `" + CommandLine.quote(path) + " run --session "
                        + CommandLine.quote(context.sessionId()) + " -- COMMAND`, which records the result itself.")
                .orElse("");
    }

    /** A failure may be why a run or a change was not seen. */
    private String describeFailures(OperationContext context) {
        return failureLog.list(context.sessionId()).stream()
                .map(failure -> "\n" + Message.FAULT.format(Language.ENGLISH, failure))
                .collect(Collectors.joining());
    }

    /** The source of each checkout, read at most once. */
    private final class CurrentSource implements SourceState {
        private final OperationContext context;
        private final Checkout featureCheckout;
        private final Map<Checkout, Optional<String>> fingerprints = new HashMap<>();

        CurrentSource(OperationContext context, Checkout featureCheckout) {
            this.context = context;
            this.featureCheckout = featureCheckout;
        }

        /** A run from a worktree also holds once its source has been merged unchanged into the feature's checkout. */
        @Override
        public boolean isCurrent(Run run) {
            return run.source().isPresent()
                    && (run.source().equals(findFingerprint(run.origin().checkout()))
                            || (!run.origin().checkout().isOwn()
                                    && run.source().equals(findFingerprint(featureCheckout))));
        }

        @Override
        public List<String> findPathsChangedSince(Run run) {
            return source.findPathsChangedSince(run, context.call().settings());
        }

        /** The fix was made in the checkout of {@code green}, or a worker's fix was merged into the feature's. */
        @Override
        public boolean allowsOtherCheckout(Run red, Run green) {
            Checkout checkout = green.origin().checkout();
            return (red.origin().worker().isPresent() && checkout.equals(featureCheckout))
                    || source.findChangedCheckouts(context.call()).contains(checkout);
        }

        private Optional<String> findFingerprint(Checkout checkout) {
            return fingerprints.computeIfAbsent(
                    checkout,
                    _ -> Optional.of(checkout)
                            .filter(checkouts::exists)
                            .map(_ -> source.computeFingerprint(
                                    checkout, context.call().settings())));
        }
    }
}
