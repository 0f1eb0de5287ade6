package dev.odd.delegation;

import dev.odd.risk.RiskLine;
import java.time.Duration;
import java.util.List;

/**
 * The facts from which the {@link Advisor} decides. The caller estimates them.
 *
 * @param reads the read calls that understanding the task would take
 * @param tokens the tokens that they would bring into the context
 * @param lookups how many of them must wait for the one before
 * @param units the pieces of work that don't depend on each other
 * @param risk the change's Risk line
 */
public record Situation(int reads, int tokens, int lookups, List<Unit> units, RiskLine risk) {
    /**
     * A piece of work that one writer could do alone.
     *
     * @param scope the files that it changes
     * @param effort how long it would take
     */
    public record Unit(Scope scope, Duration effort) {}

    /** Copies the list. */
    public Situation {
        units = List.copyOf(units);
    }
}
