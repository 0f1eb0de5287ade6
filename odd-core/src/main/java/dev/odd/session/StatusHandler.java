package dev.odd.session;

import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureLocator;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.phase.Phase;
import dev.odd.phase.Status;
import dev.odd.phase.Todo;
import java.util.List;
import java.util.Optional;

/** Provides what a host shows of a session. */
final class StatusHandler {
    private final SessionRepository sessions;
    private final FeatureLocator locator;
    private final FeatureRepository features;

    StatusHandler(SessionRepository sessions, FeatureLocator locator, FeatureRepository features) {
        this.sessions = sessions;
        this.locator = locator;
        this.features = features;
    }

    Status getStatus(CallContext context) {
        SessionState state = sessions.load(context.sessionId());
        Phase phase = state.display().phase();
        Optional<FeatureFile> file = locator.findSessionFeature(state).flatMap(features::findIntact);

        Optional<String> label = file.map(FeatureFile::document)
                .filter(document -> state.hasWorkedOnFeature()
                        || !document.unfinishedTasks().isEmpty())
                .map(document -> phase.label(document.progress()));
        return new Status(
                phase,
                file.map(found -> found.id().name()),
                state.display().hostLabel().or(() -> label),
                file.map(found -> Todo.listOf(found.document())).orElse(List.of()));
    }

    void setHostLabel(CallContext context, String label) {
        sessions.update(
                context.sessionId(),
                state -> state.updateDisplay(
                        display -> display.withHostLabel(Optional.of(label).filter(text -> !text.isEmpty()))));
    }
}
