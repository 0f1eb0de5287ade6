package dev.odd.classify;

/** Decides whether work is small or large. */
@FunctionalInterface
public interface Classifier {
    /** Classifies one piece of work. */
    Classification classify(Work work);

    /** Returns the resume-from-diff classifier: work is large only when it can't be resumed from its diff. */
    static Classifier standard() {
        return new StandardClassifier();
    }
}
