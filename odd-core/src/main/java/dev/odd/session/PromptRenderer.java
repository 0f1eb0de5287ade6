package dev.odd.session;

import dev.odd.delegation.Advisor;
import dev.odd.document.FeatureDocument;
import dev.odd.document.TaskStatus;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureLocator;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.feature.WriteGate;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.tool.operation.NextStep;
import dev.odd.phase.Todo;
import dev.odd.spi.PortException;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Renders what the model is told about the protocol and about the work so far. */
final class PromptRenderer {
    private static final int MAX_REQUEST_LENGTH = 1_500;
    private static final int MAX_TASK_COUNT = 30;
    private static final int MAX_TASK_LENGTH = 100;
    private static final int MAX_QUESTION_LENGTH = 300;
    private static final String INSTRUCTIONS = """
            This project uses Organic Driven Development (ODD). Every request goes through seven steps.
            1. Authorize. A question, review or proposal changes no file. If a write is denied although the user asked for \
            a change, call `odd` authorize with their words.
            2. Explore the code before you change it.
            3. Resolve uncertainty. For a real product decision only, call `odd` ask with one question, and end the turn.
            4. Classify. Work is large only if nobody could finish it from the request and `git diff` alone: it spans \
            sessions, waits on something outside, or has long requirements. File and line counts never matter. Small work \
            needs no `odd` call. If it may be large, call `odd` classify.
            5. Track large work with `odd` create, without asking, or resume if it has a document. Specs quote the user; \
            ODD copies their words into the Log. Change the document only through the tool: revise when requirements \
            change, pause when the user limits the work.
            6. Implement each task: `odd` start, see a test fail (RED), make that test pass (GREEN), then `odd` done. \
            ODD records the runs itself; don't hide their exit status. Block a task that something outside stops; drop one \
            that is no longer needed. Work inline. Delegate only for mapping (over {reads} reads, {tokens} tokens or \
            {lookups} lookups in sequence), for parallel writers on disjoint files ({minutes}+ minutes each), or for verification.
            7. Close when no task is ready. Say what was and wasn't verified, and the next step. If source changed, end with \
            one line, `Risk: none` or `Risk: item N (reason)`. Items: 1 stored data (migrations, changing or deleting it), \
            2 security, 3 contracts (changing a public API, route, flag, config format or shared helper), 4 concurrency, \
            5 delivery (CI, deploy, dependencies), 6 no test would catch a regression. If you name an item and can start a \
            subagent, have one verify the change and end with PASS or FAIL, then call `odd` verify.""";

    private final SessionRepository sessions;
    private final FeatureLocator locator;
    private final FeatureRepository features;

    PromptRenderer(SessionRepository sessions, FeatureLocator locator, FeatureRepository features) {
        this.sessions = sessions;
        this.locator = locator;
        this.features = features;
    }

    static String renderInstructions(CallContext context) {
        Advisor advisor = context.settings().advisor();
        return INSTRUCTIONS
                .replace("{reads}", Integer.toString(advisor.reads()))
                .replace("{tokens}", Integer.toString(advisor.tokens()))
                .replace("{lookups}", Integer.toString(advisor.lookups()))
                .replace("{minutes}", Long.toString(advisor.effort().toMinutes()));
    }

    /** Returns up to three lines for the start of a turn. */
    String renderTurnContext(SessionState state, boolean hasPendingChange) {
        List<String> lines = new ArrayList<>();
        WriteGate.findDenial(state.turn().writeAccess()).ifPresent(lines::add);
        boolean isPaused = state.feature()
                .filter(feature -> feature.pause() != FeatureState.Pause.NONE)
                .isPresent();
        findFile(state)
                .filter(file -> !file.document().unfinishedTasks().isEmpty())
                .ifPresent(file -> lines.add("ODD: " + file.path() + " is " + (isPaused ? "paused" : "open") + " at "
                        + file.document().progress()
                        + file.document()
                                .nextTask()
                                .map(task -> ", with " + task.id() + " next")
                                .orElse("")
                        + ". It matters only if this request is about it."));
        if (hasPendingChange && !state.turn().writeAccess().isReadOnly()) {
            lines.add("ODD: an earlier turn's change to source is still owed its Risk line.");
        }
        return String.join("\n", lines);
    }

    /** Returns the instructions and the state of the work, for a model that has lost its context. */
    String renderFullContext(CallContext context) {
        SessionState state = sessions.load(context.sessionId());
        List<String> lines = new ArrayList<>(List.of(renderInstructions(context), ""));
        WriteGate.findDenial(state.turn().writeAccess()).ifPresent(lines::add);
        sessions.loadTranscript(context.sessionId())
                .findCurrentRequest()
                .ifPresent(request ->
                        lines.add("The user's last message: " + Texts.abbreviate(request, MAX_REQUEST_LENGTH)));
        lines.addAll(findFile(state).map(PromptRenderer::describeFeature).orElseGet(() -> describeDocuments(context)));
        return String.join("\n", lines).strip();
    }

    /** A failure to list the documents is reported in the text, so that the model still gets the instructions. */
    private List<String> describeDocuments(CallContext context) {
        try {
            return features.list(locator.findCheckout(context)).isEmpty()
                    ? List.of()
                    : List.of(
                            "This project has feature documents. `odd` resume continues one, if the user asks for that.");
        } catch (PortException e) {
            return List.of("ODD can't list the feature documents. " + e.getMessage());
        }
    }

    private Optional<FeatureFile> findFile(SessionState state) {
        return locator.findSessionFeature(state).flatMap(features::findIntact);
    }

    private static List<String> describeFeature(FeatureFile file) {
        FeatureDocument document = file.document();
        List<String> lines = new ArrayList<>();
        lines.add("This session's feature is " + file.path() + ", with " + document.progress() + " done. "
                + document.header().objective());
        document.log().stream()
                .findFirst()
                .ifPresent(entry -> lines.add("Its request: " + Texts.abbreviate(entry.text(), MAX_REQUEST_LENGTH)));
        Todo.listOf(document).stream()
                .filter(todo -> todo.status() != TaskStatus.DONE)
                .limit(MAX_TASK_COUNT)
                .forEach(todo -> lines.add("- " + todo.id() + " "
                        + todo.status().code() + ": " + Texts.abbreviate(todo.text(), MAX_TASK_LENGTH)));
        document.openDecisions()
                .forEach(entry -> lines.add(
                        "Open decision " + entry.id() + ": " + Texts.abbreviate(entry.text(), MAX_QUESTION_LENGTH)));
        lines.add(NextStep.describeWithSpecs(document));
        return lines;
    }
}
