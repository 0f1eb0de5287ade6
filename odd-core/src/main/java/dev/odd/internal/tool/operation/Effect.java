package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.evidence.Claim;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.TranscriptEntry;
import dev.odd.spi.Event;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A consequence of an operation. */
public sealed interface Effect {

    /** Asks {@link FeatureEditor} to write the document. */
    record WriteDocument(FeatureDocument document) implements Effect {}

    /**
     * Reports that the document has been written.
     *
     * @param replacedText the text that was overwritten; empty for a new document
     */
    record DocumentWritten(Optional<String> replacedText) implements Effect {}

    /** Makes the operation's feature the session's own. */
    record AdoptFeature() implements Effect {}

    record UpdateState(UnaryOperator<SessionState> transition) implements Effect {}

    record AppendTranscript(TranscriptEntry.Kind kind, String text) implements Effect {}

    /** Discards the task attempts of an earlier feature that had the same name. */
    record ResetAttempts() implements Effect {}

    record SaveClaim(Claim claim) implements Effect {}

    /** Records that this session has started the task. */
    record SaveOwner(String taskId) implements Effect {}

    record PublishEvent(Event.Type type, String detail) implements Effect {}
}
