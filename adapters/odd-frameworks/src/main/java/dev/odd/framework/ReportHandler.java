package dev.odd.framework;

import dev.odd.guard.Closing;

/** Receives closing reports, for an application that shows them separately from the model's answer. */
@FunctionalInterface
public interface ReportHandler {

    /** Handles the close of a turn, before its answer is complete. The report is often empty. */
    void handleReport(String conversationId, Closing.Close close);
}
