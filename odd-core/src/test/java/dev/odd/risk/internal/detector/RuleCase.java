package dev.odd.risk.internal.detector;

import dev.odd.change.FileChange;
import dev.odd.risk.Signal;

/** A change that raises a rule's signal, and a similar change that does not. */
record RuleCase(String ruleId, Signal.Strength strength, FileChange match, FileChange nearMiss) {
    static RuleCase strong(String ruleId, FileChange match, FileChange nearMiss) {
        return new RuleCase(ruleId, Signal.Strength.STRONG, match, nearMiss);
    }

    static RuleCase weak(String ruleId, FileChange match, FileChange nearMiss) {
        return new RuleCase(ruleId, Signal.Strength.WEAK, match, nearMiss);
    }

    @Override
    public String toString() {
        return ruleId + " in " + match.path();
    }
}
