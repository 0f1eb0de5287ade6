package dev.odd.delegation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Says which reasons to delegate hold. It denies nothing.
 *
 * @param reads the most read calls that stay inline
 * @param tokens the most tokens of reading that stay inline
 * @param lookups the most lookups in sequence that stay inline
 * @param effort the least that a unit must take to be worth a writer
 */
public record Advisor(int reads, int tokens, int lookups, Duration effort) {
    /** Returns the advisor with the protocol's thresholds: 3 reads, 10,000 tokens, 5 lookups and 3 minutes. */
    public static Advisor standard() {
        return new Advisor(3, 10_000, 5, Duration.ofMinutes(3));
    }

    /** Returns the reasons that hold. With none, the work stays inline. */
    public List<Reason> advise(Situation situation) {
        List<Reason> reasons = new ArrayList<>();
        if (situation.reads() > reads || situation.tokens() > tokens || situation.lookups() > lookups) {
            reasons.add(Reason.MAPPING);
        }
        if (hasTwoWriters(situation.units())) {
            reasons.add(Reason.PARALLEL_WRITERS);
        }
        if (situation.risk().callsForVerifier()) {
            reasons.add(Reason.VERIFICATION);
        }
        return List.copyOf(reasons);
    }

    private boolean hasTwoWriters(List<Situation.Unit> units) {
        List<Scope> scopes = units.stream()
                .filter(unit -> unit.effort().compareTo(effort) >= 0)
                .map(Situation.Unit::scope)
                .toList();
        for (int index = 0; index < scopes.size(); index++) {
            for (int otherIndex = 0; otherIndex < index; otherIndex++) {
                if (scopes.get(index).overlap(scopes.get(otherIndex)).isEmpty()) {
                    return true;
                }
            }
        }
        return false;
    }
}
