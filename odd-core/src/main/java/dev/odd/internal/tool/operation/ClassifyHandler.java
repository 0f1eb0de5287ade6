package dev.odd.internal.tool.operation;

import dev.odd.classify.Classification;
import dev.odd.classify.Classifier;
import dev.odd.internal.state.TurnState;
import dev.odd.operation.Operation;
import dev.odd.text.Redactor;
import java.util.Optional;
import java.util.stream.Collectors;

/** Classifies work, and requires a document before the source of large work is written. */
public final class ClassifyHandler {
    private final Classifier classifier;
    private final Redactor redactor;

    public ClassifyHandler(Classifier classifier, Redactor redactor) {
        this.classifier = classifier;
        this.redactor = redactor;
    }

    OperationResult<Classification> handle(Operation.Classify operation, OperationContext context) {
        Classification classification = classifier.classify(operation.work());
        String size = switch (classification.size()) {
            case SMALL -> "Small.";
            case LARGE -> "Large.";
            case NEITHER -> "Neither small nor large, and it needs no document.";
        };
        String steps = classification.steps().isEmpty()
                ? "do it inline, with no document, and end with the Risk line"
                : classification.steps().stream()
                        .map(ClassifyHandler::describeStep)
                        .collect(Collectors.joining("; then "));
        OperationResult<Classification> result = OperationResult.of(
                        classification, size + " " + String.join(" ", classification.reasons()))
                .withNextStep("Next: " + steps + ".");
        // Without reported turns nothing would end the gate.
        boolean requiresDocument = classification.size() == Classification.Size.LARGE
                && context.state().turn().isReported()
                && !context.hasWorkedOnFeature();
        Optional<TurnState.LargeWork> largeWork =
                Optional.of(new TurnState.LargeWork(operation.why().map(redactor::redact)));
        return requiresDocument
                ? result.withTransition(state -> state.updateTurn(turn -> turn.withLargeWork(largeWork)))
                : result;
    }

    private static String describeStep(Classification.Step step) {
        return switch (step) {
            case EXPLORE -> "explore, or ask the one question, and classify again";
            case TRACK -> "call create before changing source (or resume, if it has a document)";
            case VERIFY -> "once the change passes its checks, have a subagent verify it and call verify";
        };
    }
}
