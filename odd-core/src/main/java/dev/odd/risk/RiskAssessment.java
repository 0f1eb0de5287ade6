package dev.odd.risk;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a diff shows, beside what the agent declared.
 *
 * @param signals the signals, by item and with the strong ones first
 * @param notAssessed the files that were judged by their path alone
 * @param declared the agent's line
 */
public record RiskAssessment(List<Signal> signals, List<String> notAssessed, RiskLine declared) {
    /** Copies the lists, and sorts the signals. */
    public RiskAssessment {
        signals = signals.stream()
                .sorted(Comparator.comparing(Signal::item).thenComparing(Signal::strength))
                .toList();
        notAssessed = List.copyOf(notAssessed);
    }

    /** Returns the items that have a strong signal. */
    public List<RiskItem> items() {
        return signals.stream()
                .filter(Signal::isStrong)
                .map(Signal::item)
                .distinct()
                .toList();
    }

    /** Returns the strong signals for items that the declared line omits. */
    public List<Signal> undeclared() {
        return signals.stream()
                .filter(signal -> signal.isStrong() && !declared.items().containsKey(signal.item()))
                .toList();
    }

    /** Returns the declared line with every strong item added. Signals never lower what was declared. */
    public RiskLine suggested() {
        Map<RiskItem, String> items = new HashMap<>(declared.items());
        undeclared().forEach(signal -> items.putIfAbsent(signal.item(), signal.reason()));
        return new RiskLine(items);
    }
}
