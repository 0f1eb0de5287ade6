package dev.odd.session;

import dev.odd.guard.Closing;
import dev.odd.internal.event.FailureLog;
import dev.odd.internal.event.FailureRecorder;
import dev.odd.internal.source.SourceTracker;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.Format1Migration;
import dev.odd.internal.state.SessionRepository;
import dev.odd.spi.Settings;
import dev.odd.spi.SettingsStore;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs one session call: reads the settings, migrates stored state, and keeps every failure from the host. */
final class CallRunner {
    private final SettingsStore settings;
    private final Format1Migration migration;
    private final SourceTracker source;
    private final SessionRepository sessions;
    private final FailureRecorder failures;
    private final FailureLog failureLog;

    CallRunner(
            SettingsStore settings,
            Format1Migration migration,
            SourceTracker source,
            SessionRepository sessions,
            FailureRecorder failures,
            FailureLog failureLog) {
        this.settings = settings;
        this.migration = migration;
        this.source = source;
        this.sessions = sessions;
        this.failures = failures;
        this.failureLog = failureLog;
    }

    /** Returns the result of {@code action} or, if it fails, that of {@code fallback} for the failure's message. */
    <T> T call(Caller caller, Function<CallContext, T> action, Function<String, T> fallback) {
        return failures.callOrElse(caller.sessionId(), () -> action.apply(createContext(caller)), fallback);
    }

    /** Returns the result of {@code action}, or {@code defaultValue} if it fails or ODD is disabled. */
    <T> T callIfEnabled(Caller caller, Function<CallContext, T> action, T defaultValue) {
        return call(
                caller,
                context -> context.settings().enabled() ? action.apply(context) : defaultValue,
                _ -> defaultValue);
    }

    void runIfEnabled(Caller caller, Consumer<CallContext> action) {
        failures.run(
                caller.sessionId(),
                () -> Optional.of(createContext(caller))
                        .filter(context -> context.settings().enabled())
                        .ifPresent(action));
    }

    /** Appends to the report each invalid setting, and each failure that the user has not been told of. */
    Closing.Close appendProblems(Caller caller, Closing.Close close) {
        Language language = callIfEnabled(
                caller, context -> sessions.load(caller.sessionId()).getLanguage(context), Language.ENGLISH);
        List<String> lines = new ArrayList<>(List.of(close.report()));
        lines.addAll(callIfEnabled(caller, context -> context.settings().problems(), List.of()));
        failureLog.drain(caller.sessionId()).forEach(failure -> lines.add(Message.FAULT.format(language, failure)));
        return new Closing.Close(String.join("\n", lines).strip(), close.outstanding());
    }

    private CallContext createContext(Caller caller) {
        Settings current = Settings.readOrFallback(settings);
        migration
                .migrate(
                        caller.sessionId(),
                        path -> source.getSourceFilter(current).test(path))
                .forEach(failure -> failureLog.add(caller.sessionId(), failure));
        return new CallContext(caller.sessionId(), caller.worker(), caller.directory(), current);
    }
}
