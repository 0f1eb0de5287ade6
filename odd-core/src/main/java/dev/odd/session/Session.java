package dev.odd.session;

import dev.odd.delegation.Handoff;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.evidence.Outcome;
import dev.odd.guard.Closing;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.tool.ArgumentParser;
import dev.odd.internal.tool.ToolDispatcher;
import dev.odd.operation.Operation;
import dev.odd.operation.Reply;
import dev.odd.phase.Phase;
import dev.odd.phase.Status;
import dev.odd.spi.Event;
import dev.odd.spi.PortException;
import dev.odd.text.internal.Texts;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One conversation under ODD. A host makes five calls: {@link #startTurn}, {@link #beforeTool}, {@link #afterTool},
 * {@link #callTool} and {@link #endTurn}.
 *
 * <p>No call throws an exception for a failure in ODD or in a port: the work continues, listeners get a
 * {@link Event.Type#FAULT} event, and the closing report tells the user. While ODD is disabled, nothing is said, denied or
 * sent back. A session is thread-safe, and holds no state of its own.
 */
public final class Session {
    private final Caller caller;
    private final CallRunner runner;
    private final TurnStartHandler turnStartHandler;
    private final UserMessageHandler messages;
    private final BeforeToolHandler beforeToolHandler;
    private final AfterToolHandler afterToolHandler;
    private final WorkerTracker workers;
    private final ToolDispatcher dispatcher;
    private final TurnEndHandler turnEndHandler;
    private final PromptRenderer prompts;
    private final StatusHandler statusHandler;
    private final FlowHandler flowHandler;
    private final SessionCatalog catalog;

    Session(
            Caller caller,
            CallRunner runner,
            TurnStartHandler turnStartHandler,
            UserMessageHandler messages,
            BeforeToolHandler beforeToolHandler,
            AfterToolHandler afterToolHandler,
            WorkerTracker workers,
            ToolDispatcher dispatcher,
            TurnEndHandler turnEndHandler,
            PromptRenderer prompts,
            StatusHandler statusHandler,
            FlowHandler flowHandler,
            SessionCatalog catalog) {
        this.caller = caller;
        this.runner = runner;
        this.turnStartHandler = turnStartHandler;
        this.messages = messages;
        this.beforeToolHandler = beforeToolHandler;
        this.afterToolHandler = afterToolHandler;
        this.workers = workers;
        this.dispatcher = dispatcher;
        this.turnEndHandler = turnEndHandler;
        this.prompts = prompts;
        this.statusHandler = statusHandler;
        this.flowHandler = flowHandler;
        this.catalog = catalog;
    }

    /** Returns the instructions for the system prompt: at most 2,500 characters. Empty while ODD is off, and for a worker. */
    public String instructions() {
        return isWorker() ? "" : runner.callIfEnabled(caller, PromptRenderer::renderInstructions, "");
    }

    /**
     * Starts a turn with the user's message, and returns context to give the model with it, which is often empty. If the
     * previous turn did not end, it counts as interrupted, and its change stays pending.
     *
     * <p>On a {@link #worker}, this reports the worker's launch with its prompt, which may be empty. A {@link Handoff} in
     * the prompt gives the worker its role and task.
     */
    public String startTurn(String message) {
        return startTurn(new TurnStart(message, false));
    }

    /** Like {@link #startTurn(String)}, for a host that has a read-only mode or turn ids. */
    public String startTurn(TurnStart start) {
        if (isWorker()) {
            runner.runIfEnabled(caller, context -> workers.recordLaunch(context, start.message()));
            return "";
        }
        return runner.call(caller, context -> turnStartHandler.handle(context, start), _ -> "");
    }

    /** Records a user message that arrives within a turn. It can lift the judge's read-only gate, and never imposes one. */
    public void userSaid(String words) {
        runner.runIfEnabled(caller, context -> messages.recordMidTurnMessage(context, words));
    }

    /** Records that the user has approved a plan, which allows writes for the rest of the turn. */
    public void approvePlan() {
        runner.runIfEnabled(caller, messages::recordPlanApproval);
    }

    /** Decides whether a call of one of the host's tools may run. */
    public Gate beforeTool(ToolCall tool) {
        return runner.callIfEnabled(caller, context -> beforeToolHandler.handle(context, tool), new Gate.Proceed());
    }

    /** Records how a call ended. Returns any note to put beside its result, such as the id of a test run. */
    public Optional<String> afterTool(ToolCall tool, ToolResult result) {
        return runner.callIfEnabled(
                caller, context -> afterToolHandler.handle(context, tool, result), Optional.empty());
    }

    /**
     * Records the end of a command that {@link #afterTool} reported as {@link Outcome#RUNNING}, and returns any note. An
     * unknown id is ignored.
     *
     * @param callId the {@linkplain ToolCall.Shell#id id} of the call that started the command
     */
    public Optional<String> endJob(String callId, ToolResult result) {
        return runner.callIfEnabled(
                caller, context -> afterToolHandler.handleJobEnd(context, callId, result), Optional.empty());
    }

    /**
     * Runs one of the host's tools between {@link #beforeTool} and {@link #afterTool}, and returns the text for the model:
     * the denial, or else the output with any note. If {@code action} throws or returns null, the text is an error. The
     * thread's interrupt status is preserved.
     */
    public String runTool(ToolCall tool, Callable<ToolResult> action) {
        if (beforeTool(tool) instanceof Gate.Deny(String reason)) {
            return reason;
        }
        ToolResult result;
        try {
            result = action.call();
        } catch (Exception e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            result = ToolResult.fromFailure(e);
        }
        return completeRun(tool, result).text();
    }

    /**
     * Like {@link #runTool}, for an asynchronous tool. The gate runs on the calling thread, and the result is recorded on
     * the thread that completes the stage; both may read the repository. If {@code action} throws or its stage fails, the
     * result is {@link Outcome#INTERRUPTED}. Cancelling the returned future neither stops the tool nor loses its result.
     */
    public CompletableFuture<ToolRun> runToolAsync(
            ToolCall tool, Supplier<? extends CompletionStage<ToolResult>> action) {
        if (beforeTool(tool) instanceof Gate.Deny(String reason)) {
            return CompletableFuture.completedFuture(new ToolRun.Denied(reason));
        }
        return CompletableFuture.completedFuture(action)
                .thenCompose(Supplier::get)
                .handle((result, failure) ->
                        completeRun(tool, failure == null ? result : ToolResult.fromFailure(failure)))
                .copy();
    }

    /** Returns the {@code odd} tool, to offer to the model. Empty while ODD is off, and for a worker. */
    public Optional<ToolDefinition> tool() {
        return isWorker()
                ? Optional.empty()
                : runner.callIfEnabled(caller, _ -> Optional.of(ToolDefinition.create()), Optional.empty());
    }

    /** Runs the model's call of the {@code odd} tool. {@code arguments} is a parsed JSON object. */
    public ToolReply callTool(Map<String, ?> arguments) {
        Result<String> reply = runOperation(context -> ArgumentParser.parse(arguments)
                .then(call -> dispatcher
                        .dispatch(context, call.operation(), call.feature())
                        .then(accepted -> new Result.Accepted<>(accepted.text()))));
        return switch (reply) {
            case Result.Accepted<String>(String text) -> new ToolReply.Accepted(text);
            case Refusal<String>(RefusalCode cause, String message) -> new ToolReply.Refused(cause, message);
        };
    }

    /** Runs an operation on the session's feature, with the same rules as {@link #callTool}. A refusal writes nothing. */
    public <T> Result<Reply<T>> execute(Operation<T> operation) {
        return runOperation(context -> dispatcher.dispatch(context, operation, Optional.empty()));
    }

    /** Like {@link #execute(Operation)}, on the feature with the name or document path {@code feature}. */
    public <T> Result<Reply<T>> execute(String feature, Operation<T> operation) {
        return runOperation(context -> dispatcher.dispatch(context, operation, Optional.of(feature)));
    }

    /**
     * Decides whether the turn may close. After a send-back, let the model continue and call this again.
     *
     * <p>On a {@link #worker}, this reports the worker's final message, from which a verifier's verdicts are read.
     */
    public Closing endTurn(String finalMessage) {
        return closeTurn(finalMessage, context -> turnEndHandler.handle(context, finalMessage, Optional.empty()));
    }

    /** Like {@link #endTurn(String)}, for a host that knows about cancellation and running work. */
    public Closing endTurn(TurnEnd end) {
        return closeTurn(
                end.message(),
                context -> end.cancelled()
                        ? turnEndHandler.handleCancellation(context, end.running())
                        : turnEndHandler.handle(context, end.message(), Optional.of(end.running())));
    }

    /** Returns the instructions and the state of the work, for a model that has lost its context. */
    public String context() {
        return isWorker() ? "" : runner.callIfEnabled(caller, prompts::renderFullContext, "");
    }

    /** Returns the phase, the label and the todo list. */
    public Status status() {
        return runner.callIfEnabled(caller, statusHandler::getStatus, Status.of(Phase.IDLE));
    }

    /** Shows the label of the host's own workflow instead of ODD's, until this is called with an empty string. */
    public void showLabel(String label) {
        runner.runIfEnabled(caller, context -> statusHandler.setHostLabel(context, label));
    }

    /**
     * Returns this session as one of its subagents sees it. The gates apply to a worker and its checks count as evidence
     * for its task. It has no instructions, no tool and no closing rule, and its prompts are not the user's words.
     *
     * @param name any name that distinguishes it from the other running workers, such as the id of the call that launched it
     */
    public Session worker(String name) {
        return withCaller(new Caller(caller.sessionId(), Optional.of(name), caller.directory()));
    }

    /**
     * Returns this session for calls made in another working directory. Relative paths start there, and operations
     * apply to the documents of the worktree that contains it.
     *
     * @param directory absolute, or relative to the project
     */
    public Session inDirectory(String directory) {
        return withCaller(new Caller(caller.sessionId(), caller.worker(), directory));
    }

    /** Runs the {@code /flow} command with what follows its name: nothing, {@code odd on} or {@code odd off}. */
    public Result<String> flow(String arguments) {
        return runner.call(
                caller,
                context -> flowHandler.handle(context, arguments),
                failure -> new Refusal<>(RefusalCode.FAULT, failure));
    }

    /**
     * Deletes this conversation's state, the user's messages included. Feature documents and their evidence stay. Call
     * it when no other call of the session is running; a later call starts from the initial state.
     *
     * @throws PortException if the store fails
     * @throws UnsupportedOperationException if the store can't delete
     */
    public void delete() {
        catalog.deleteSession(caller.sessionId());
    }

    private Session withCaller(Caller newCaller) {
        return new Session(
                newCaller,
                runner,
                turnStartHandler,
                messages,
                beforeToolHandler,
                afterToolHandler,
                workers,
                dispatcher,
                turnEndHandler,
                prompts,
                statusHandler,
                flowHandler,
                catalog);
    }

    private ToolRun completeRun(ToolCall tool, @Nullable ToolResult returned) {
        ToolResult result = Objects.requireNonNullElse(
                returned, new ToolResult(Outcome.UNKNOWN, "Error: the tool returned no result."));
        // File channels close themselves on an interrupted thread, so the status is cleared while the result is stored.
        boolean isInterrupted = Thread.interrupted();
        try {
            return new ToolRun.Completed(result, afterTool(tool, result));
        } finally {
            if (isInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private boolean isWorker() {
        return caller.worker().isPresent();
    }

    private Closing closeTurn(String finalMessage, Function<CallContext, Closing> decision) {
        if (isWorker()) {
            runner.runIfEnabled(caller, context -> workers.recordFinalMessage(context, finalMessage));
            return Closing.Close.EMPTY;
        }
        Closing closing = runner.callIfEnabled(caller, decision, Closing.Close.EMPTY);
        return closing instanceof Closing.Close close ? runner.appendProblems(caller, close) : closing;
    }

    private <T> Result<T> runOperation(Function<CallContext, Result<T>> operation) {
        return runner.call(
                caller,
                context -> {
                    if (!context.settings().enabled()) {
                        return new Refusal<>(
                                RefusalCode.OFF,
                                "ODD is off for this project. Continue without it; the user turns it on with /flow odd on.");
                    }
                    return isWorker()
                            ? new Refusal<>(
                                    RefusalCode.WORKER,
                                    "A worker doesn't use this tool. Read the document's file, do your task, and report which specs you covered.")
                            : operation.apply(context);
                },
                failure -> new Refusal<>(
                        RefusalCode.FAULT,
                        "Nothing was written: " + Texts.toSentence(failure) + " Tell the user, and continue."));
    }
}
