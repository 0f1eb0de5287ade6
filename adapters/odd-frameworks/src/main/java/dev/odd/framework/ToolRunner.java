package dev.odd.framework;

import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolRun;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Runs an application's tools between a session's gate and its recording of the result. */
final class ToolRunner {
    private final ToolMapping mapping;

    /** Neither framework passes anything from a tool call to a model call that the tool makes. */
    @SuppressWarnings("ThreadLocalUsage") // One for each adapter instance, so that a worker stays in its own project.
    private final ThreadLocal<Session> callingSession = new ThreadLocal<>();

    ToolRunner(ToolMapping mapping) {
        this.mapping = mapping;
    }

    /** Returns the session whose tool is running on the current thread. */
    Optional<Session> findCallingSession() {
        return Optional.ofNullable(callingSession.get());
    }

    /** Returns the tool's result with any note, or an error result if it may not run. A failure of the tool is kept. */
    <T> CompletableFuture<T> runTool(
            Session session,
            String toolName,
            String arguments,
            Supplier<CompletableFuture<T>> tool,
            ResultAdapter<T> adapter) {
        ToolCall call;
        try {
            call = mapping.toCall(toolName, arguments);
        } catch (IllegalArgumentException e) {
            return CompletableFuture.completedFuture(adapter.createError(String.valueOf(e.getMessage())));
        }
        AtomicReference<CompletableFuture<T>> execution = new AtomicReference<>(new CompletableFuture<>());
        CompletableFuture<ToolRun> run = session.runToolAsync(call, () -> {
            CompletableFuture<T> started = startTool(session, tool);
            execution.set(started);
            return started.handle((value, failure) -> failure == null
                    ? ToolResultParser.parse(call, adapter.getText(value), adapter.isError(value))
                    : ToolResultParser.parse(call, getRootMessage(failure), true));
        });
        CompletableFuture<T> started = Objects.requireNonNull(execution.get());
        return Futures.propagateCancellation(
                run.thenCompose(outcome -> switch (outcome) {
                    case ToolRun.Denied(String reason) ->
                        CompletableFuture.completedFuture(adapter.createError(reason));
                    case ToolRun.Completed completed ->
                        started.thenApply(value -> completed
                                .note()
                                .map(text -> adapter.appendNote(value, text))
                                .orElse(value));
                }),
                started);
    }

    private <T> CompletableFuture<T> startTool(Session session, Supplier<CompletableFuture<T>> tool) {
        Optional<Session> outerSession = findCallingSession();
        callingSession.set(session);
        try {
            return tool.get();
        } catch (RuntimeException | Error e) {
            return CompletableFuture.failedFuture(e);
        } finally {
            outerSession.ifPresentOrElse(callingSession::set, callingSession::remove);
        }
    }

    /** Both frameworks wrap a tool's exception. */
    private static String getRootMessage(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? String.valueOf(failure.getMessage()) : getRootMessage(cause);
    }
}
