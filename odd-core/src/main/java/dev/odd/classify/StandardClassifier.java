package dev.odd.classify;

import dev.odd.classify.Classification.Size;
import dev.odd.classify.Classification.Step;
import java.util.ArrayList;
import java.util.List;

/** Classifies work as large only if it cannot be resumed from the request and the diff. */
final class StandardClassifier implements Classifier {
    @Override
    public Classification classify(Work work) {
        List<Step> steps = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        if (!work.understood()) {
            steps.add(Step.EXPLORE);
            reasons.add("The outcome or the change is not known yet.");
        }
        if (!work.resumable()) {
            steps.add(Step.TRACK);
            reasons.add("Nobody could finish it from the request and the diff alone.");
        }
        if (!work.risks().isEmpty()) {
            steps.add(Step.VERIFY);
            work.risks().stream()
                    .sorted()
                    .forEach(item -> reasons.add("Risk item " + item.number() + " (" + item.title() + ") applies."));
        }
        if (steps.isEmpty()) {
            return new Classification(
                    Size.SMALL, steps, List.of("It is understood, contained and resumable from its diff."));
        }
        return new Classification(work.resumable() ? Size.NEITHER : Size.LARGE, steps, reasons);
    }
}
