package dev.odd.classify;

import java.util.List;

/**
 * A task's size, with what to do about it and why.
 *
 * @param size small, large or neither
 * @param steps what to do beyond the work itself, in order; empty for small work
 * @param reasons one sentence for each fact that decided
 */
public record Classification(Size size, List<Step> steps, List<String> reasons) {
    /** The size of a task. */
    public enum Size {
        /** Understood, contained and resumable. It gets no ceremony. */
        SMALL,
        /** Not resumable. It gets a feature document. */
        LARGE,
        /** Resumable, but not understood or not contained. It gets no document. */
        NEITHER
    }

    /** What a failed fact calls for. */
    public enum Step {
        /** Explore, or ask the one question; then classify again. */
        EXPLORE,
        /** Create a feature document. */
        TRACK,
        /** Have an independent verifier check the change. */
        VERIFY
    }

    /** Copies the lists. */
    public Classification {
        steps = List.copyOf(steps);
        reasons = List.copyOf(reasons);
    }
}
