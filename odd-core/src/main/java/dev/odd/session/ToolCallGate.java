package dev.odd.session;

import dev.odd.delegation.Reason;
import dev.odd.internal.feature.WriteGate;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.Worker;
import dev.odd.internal.state.WriteAccess;
import dev.odd.spi.Workspace.Location;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Decides whether a call may write. Only plain writes are denied; a snapshot finds the rest. */
final class ToolCallGate {
    private static final String NO_DOCUMENT =
            "ODD: this work was classified as large, so its document comes before its code."
                    + " Call `odd` create (or resume, if it has one), then write.";
    private static final String READ_ONLY_WORKER =
            "ODD: this worker was started in a read-only turn, so it changes no file. Report the change that you would make.";
    private static final String READ_ONLY_ROLE =
            "ODD: an explorer or a verifier changes no source. Report what you found instead.";
    private static final String WORKER_EDITS_DOCUMENT =
            "ODD: a worker does not edit the feature document. Report what it should say; the main agent records it.";

    private final SourceTracker source;
    private final CheckoutResolver checkouts;

    ToolCallGate(SourceTracker source, CheckoutResolver checkouts) {
        this.source = source;
        this.checkouts = checkouts;
    }

    /** Returns why the call is denied, and what to do instead. */
    Optional<String> findDenial(CallContext context, SessionState state, ToolCallAnalysis call) {
        WriteAccess access = state.getWriteAccess(context);
        if (access.isReadOnly()
                && (!call.editedFeatures().isEmpty()
                        || call.writtenFiles().stream().anyMatch(this::isTracked))) {
            return context.worker().isPresent() ? Optional.of(READ_ONLY_WORKER) : WriteGate.findDenial(access);
        }
        if (state.turn().largeWork().isPresent() && writesSource(context, call)) {
            return Optional.of(NO_DOCUMENT);
        }
        return state.findCaller(context).flatMap(worker -> findWorkerDenial(context, state, call, worker.assignment()));
    }

    private Optional<String> findWorkerDenial(
            CallContext context, SessionState state, ToolCallAnalysis call, Worker.Assignment assignment) {
        if (assignment.role().filter(role -> role != Reason.PARALLEL_WRITERS).isPresent()
                && writesSource(context, call)) {
            return Optional.of(READ_ONLY_ROLE);
        }
        return state.feature().flatMap(feature -> {
            if (call.editedFeatures().stream()
                    .anyMatch(id -> state.findFeature(id).isPresent())) {
                return Optional.of(WORKER_EDITS_DOCUMENT);
            }
            return assignment.taskId().flatMap(taskId -> findScopeDenial(feature, taskId, call.editedFiles()));
        });
    }

    private static Optional<String> findScopeDenial(FeatureState feature, String taskId, List<Location> files) {
        return files.stream()
                .flatMap(file -> feature
                        .findScopeOwner(file.path())
                        .filter(owner -> !owner.equals(taskId))
                        .map(owner -> "ODD: " + file.path() + " is in the scope of the worker for " + owner
                                + ", and yours is " + taskId + ". Leave it unchanged, and report what it needs.")
                        .stream())
                .findFirst();
    }

    private boolean writesSource(CallContext context, ToolCallAnalysis call) {
        Predicate<String> isSource = source.getSourceFilter(context.settings());
        return call.writtenFiles().stream().anyMatch(file -> isSource.test(file.path()) && isTracked(file));
    }

    /** Whether git tracks the file, or would if it were added. */
    private boolean isTracked(Location file) {
        return !checkouts.getWorkspace(file.checkout()).isIgnored(file.path());
    }
}
