package dev.odd.session;

import dev.odd.document.FeatureDocument;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.Transcript;
import dev.odd.internal.tool.FeaturePublisher;
import dev.odd.internal.tool.operation.FeatureEditor;
import dev.odd.spi.PortException;
import java.util.Optional;
import java.util.function.Function;

/** Copies the user's messages into a feature's Log without an {@code odd} call. */
final class UserMessageLogger {
    private final SessionRepository sessions;
    private final FeatureRepository features;
    private final FeaturePublisher publisher;

    UserMessageLogger(SessionRepository sessions, FeatureRepository features, FeaturePublisher publisher) {
        this.sessions = sessions;
        this.features = features;
        this.publisher = publisher;
    }

    /** In a read-only turn the messages stay in the transcript, and the next write logs them. */
    void logMessages(String sessionId, SessionState state, FeatureId id) {
        if (state.turn().writeAccess().isReadOnly()) {
            return;
        }
        Transcript transcript = sessions.loadTranscript(sessionId);
        try {
            FeatureRepository.Update<Optional<FeatureDocument>> update = features.update(
                    id,
                    state.turn().writeAccess(),
                    file -> Optional.of(FeatureEditor.appendUserMessages(file, state, transcript))
                            .filter(document -> !document.equals(file.document())),
                    Function.identity());
            if (update.replacedText().isPresent()) {
                publisher.synchronizeMirror(sessionId, id, update.replacedText());
            }
        } catch (RefusalException e) {
            throw new PortException("the user's message was not logged: " + e.getMessage(), e);
        }
    }
}
