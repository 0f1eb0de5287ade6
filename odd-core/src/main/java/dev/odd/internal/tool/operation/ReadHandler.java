package dev.odd.internal.tool.operation;

import dev.odd.document.DocumentText;
import dev.odd.document.Task;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.RefusalException;
import dev.odd.operation.Operation;

/** Returns a document, or a worker's view of it. */
public final class ReadHandler {
    private final FeatureEditor editor;

    public ReadHandler(FeatureEditor editor) {
        this.editor = editor;
    }

    OperationResult<DocumentText> handle(Operation.Read operation, OperationContext context) {
        FeatureFile file = editor.read(context);
        DocumentText text = file.text();
        if (operation.task().isPresent()) {
            Task task = RefusalException.requireAccepted(file.requireIntact())
                    .getTask(operation.task().get());
            return OperationResult.of(text, text.workerView().strip() + "\n")
                    .withNextStep("Next: " + NextStep.describeTask(task));
        }
        return OperationResult.of(text, text.text().strip() + "\n")
                .withNextStep(text.findFatalFinding()
                        .map(finding -> "Next: repair the file. " + finding.describeWithFix(file.path()))
                        .orElseGet(() -> NextStep.describe(file.document())));
    }
}
