package dev.odd.internal.tool.operation;

import dev.odd.change.Checkout;
import dev.odd.document.FeatureDocument;
import dev.odd.document.FindingCode;
import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.internal.event.FailureLog;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.mirror.MirrorRestorer;
import dev.odd.internal.mirror.MirrorSynchronizer;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.OpenQuestion;
import dev.odd.internal.state.SessionState;
import dev.odd.spi.Event;
import dev.odd.spi.MirrorStatus;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import dev.odd.spi.Workspace;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a feature the session's own, and reports how its document differs from the repository. */
public final class ResumeHandler {
    private static final int MAX_LIST_LENGTH = 10;

    private final FeatureRepository features;
    private final MirrorSynchronizer mirror;
    private final MirrorRestorer restorer;
    private final SourceTracker source;
    private final CheckoutResolver checkouts;
    private final FailureLog failureLog;

    public ResumeHandler(
            FeatureRepository features,
            MirrorSynchronizer mirror,
            MirrorRestorer restorer,
            SourceTracker source,
            CheckoutResolver checkouts,
            FailureLog failureLog) {
        this.features = features;
        this.mirror = mirror;
        this.restorer = restorer;
        this.source = source;
        this.checkouts = checkouts;
        this.failureLog = failureLog;
    }

    OperationResult<FeatureDocument> handle(OperationContext context) {
        FeatureId id = context.feature()
                .filter(_ -> context.isFeatureNamed())
                .orElseGet(() -> selectFeature(context.checkout()));
        Optional<String> restoreNote =
                features.findText(id).isEmpty() ? restorer.restore(id, context.getWriteAccess()) : Optional.empty();
        FeatureFile file = RefusalException.requireAccepted(features.get(id).requireIntact());
        FeatureDocument document = file.document();
        List<String> lines = new ArrayList<>();
        lines.add("Resumed " + file.path() + ": " + document.progress() + " done. "
                + document.header().objective());
        restoreNote.ifPresent(lines::add);
        lines.addAll(compareWithRepository(file, context.call().settings()));
        context.call().settings().validator().validate(file.text()).stream()
                .filter(finding -> finding.isError() || finding.is(FindingCode.DONE_WITHOUT_EVIDENCE))
                .limit(MAX_LIST_LENGTH)
                .forEach(finding -> lines.add(finding.message()));
        document.openDecisions().forEach(entry -> lines.add("Open decision " + entry.id() + ": " + entry.text()));
        document.tasks().stream()
                .filter(task -> task.status() == TaskStatus.BLOCKED)
                .forEach(task -> lines.add(task.id() + " is blocked: " + task.reason()));
        Optional<MirrorStatus> mirrorStatus = mirror.reconcile(id);
        mirrorStatus.map(NextStep::describeMirror).ifPresent(lines::add);
        mirrorStatus
                .filter(status -> !context.isFeatureNamed() && !(status instanceof MirrorStatus.Pending))
                .flatMap(_ -> describeMirrorOnlyFeatures(id.checkout()))
                .ifPresent(lines::add);
        return OperationResult.of(document, String.join("\n", lines))
                .withNextStep(NextStep.describeWithSpecs(document))
                .withFile(file)
                .with(new Effect.AdoptFeature())
                .withTransition(state -> reopenQuestion(state.continueWork(), file))
                .withEvent(Event.Type.FEATURE_RESUMED);
    }

    /** Makes the user's next messages replies to a decision that an earlier session left open. */
    private static SessionState reopenQuestion(SessionState state, FeatureFile file) {
        Optional<OpenQuestion> inherited = file.document().openDecisions().reversed().stream()
                .filter(entry -> !entry.id().isEmpty())
                .findFirst()
                .map(entry -> new OpenQuestion(Optional.of(new OpenQuestion.Entry(file.id(), entry.id())), true));
        return state.withQuestion(state.question().or(() -> inherited));
    }

    private FeatureId selectFeature(Checkout checkout) {
        List<FeatureFile> unfinished = new ArrayList<>();
        List<String> readFailures = new ArrayList<>();
        for (FeatureId id : features.list(checkout)) {
            try {
                features.find(id).filter(ResumeCandidates::isUnfinished).ifPresent(unfinished::add);
            } catch (PortException e) {
                readFailures.add(failureLog.describe(e));
            }
        }
        if (unfinished.isEmpty() && !readFailures.isEmpty()) {
            throw new RefusalException(RefusalCode.UNREADABLE, String.join("\n", readFailures));
        }
        return ResumeCandidates.select(
                unfinished, checkouts.getWorkspace(checkout).branch(), () -> describeMirrorOnlyFeatures(checkout));
    }

    private Optional<String> describeMirrorOnlyFeatures(Checkout checkout) {
        return ResumeCandidates.describeMirrorOnly(restorer.findMirrorOnlyFeatures(checkout));
    }

    private List<String> compareWithRepository(FeatureFile file, Settings settings) {
        Workspace workspace = checkouts.getWorkspace(file.id().checkout());
        List<String> lines = new ArrayList<>();
        String expectedBranch = file.document().header().branch();
        String actualBranch = workspace.branch();
        if (!expectedBranch.isEmpty() && !expectedBranch.equals(actualBranch)) {
            lines.add("The document's branch is " + expectedBranch + ", but "
                    + (actualBranch.isEmpty() ? "no branch" : actualBranch) + " is checked out.");
        }
        for (Task task : file.document().tasks()) {
            for (String hash : task.commits()) {
                Optional<Workspace.Commit> commit = workspace.commit(hash);
                if (commit.filter(Workspace.Commit::inHistory).isEmpty()) {
                    lines.add(task.id() + " cites " + hash + ", which is "
                            + (commit.isEmpty() ? "missing from this repository." : "not in this branch's history."));
                }
            }
        }
        List<String> dirtyPaths = source.takeSnapshot(file.id().checkout(), settings).dirty().keySet().stream()
                .sorted()
                .toList();
        if (!dirtyPaths.isEmpty()) {
            lines.add("Uncommitted changes: " + Texts.joinLimited(dirtyPaths, MAX_LIST_LENGTH));
        }
        return lines;
    }
}
