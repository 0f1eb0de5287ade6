package dev.odd.guard;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The state that the guard keeps from one decision to the next.
 *
 * @param sendBackCount the number of send-backs in this turn
 * @param lastSentKeys the work that the last send-back listed
 * @param hasRaisedSignal whether a signal has been raised in this turn
 */
public record Reminders(int sendBackCount, Set<Outstanding.Key> lastSentKeys, boolean hasRaisedSignal) {

    /** The state before any send-back. */
    public static final Reminders NONE = new Reminders(0, Set.of(), false);

    /** Copies the set. */
    public Reminders {
        lastSentKeys = Set.copyOf(lastSentKeys);
    }

    /** Returns the state after the decision {@code closing}. */
    public Reminders after(Closing closing) {
        List<Outstanding> outstanding = closing.outstanding();
        return switch (closing) {
            case Closing.SendBack _ ->
                new Reminders(sendBackCount + 1, toKeys(outstanding), hasRaisedSignal || hasSignal(outstanding));
            case Closing.Close _ ->
                outstanding.isEmpty() ? new Reminders(sendBackCount, Set.of(), hasRaisedSignal) : this;
        };
    }

    /** Returns the state for the next turn, which keeps only the tasks that were last sent. */
    public Reminders nextTurn() {
        return new Reminders(
                0, lastSentKeys.stream().filter(key -> key.task().isPresent()).collect(Collectors.toSet()), false);
    }

    /** Whether {@code outstanding} differs from the last send-back, or holds a signal. */
    boolean isNew(List<Outstanding> outstanding) {
        return hasSignal(outstanding) || !toKeys(outstanding).equals(lastSentKeys);
    }

    private static boolean hasSignal(List<Outstanding> outstanding) {
        return outstanding.stream().anyMatch(work -> work.kind() == Outstanding.Kind.SIGNAL);
    }

    /** Omits signals, which are raised once in a turn whatever else changes. */
    private static Set<Outstanding.Key> toKeys(List<Outstanding> outstanding) {
        return outstanding.stream()
                .filter(work -> work.kind() != Outstanding.Kind.SIGNAL)
                .map(Outstanding::key)
                .collect(Collectors.toSet());
    }
}
