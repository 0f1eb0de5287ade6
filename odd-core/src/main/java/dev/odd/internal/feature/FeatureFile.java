package dev.odd.internal.feature;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.internal.state.FeatureId;
import dev.odd.text.internal.Message;

/**
 * A feature document as it was read.
 *
 * @param path the path for messages
 * @param text the stored text
 * @param document the meaning of {@code text}, plus any user messages that the next write will add to the Log
 */
public record FeatureFile(FeatureId id, String path, DocumentText text, FeatureDocument document) {

    public FeatureFile withDocument(FeatureDocument newDocument) {
        return new FeatureFile(id, path, text, newDocument);
    }

    /** Returns this file, or a refusal if a fatal finding may hide items. */
    public Result<FeatureFile> requireIntact() {
        return text.findFatalFinding()
                .<Result<FeatureFile>>map(finding -> finding.toRefusal(path))
                .orElseGet(() -> new Result.Accepted<>(this));
    }

    /**
     * Returns a task.
     *
     * @throws RefusalException unless exactly one task has the id {@code taskId}
     */
    public Task getTask(String taskId) {
        return RefusalException.requireAccepted(document.task(taskId));
    }

    /** Formats {@code message} in the language of the document. */
    public String format(Message message, Object... values) {
        return message.format(text.language(), values);
    }
}
