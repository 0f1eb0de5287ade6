package dev.odd.risk;

/**
 * An indication in a diff that a risk item applies.
 *
 * @param ruleId the stable id of the rule that raised it, such as {@code migration-file}
 * @param item the item
 * @param strength whether it challenges a Risk line
 * @param path the file
 * @param line the line, counted from 1; for removed code, its line before the change
 * @param reason what was found. It names identifiers and paths, and never copies a line
 */
public record Signal(String ruleId, RiskItem item, Strength strength, String path, int line, String reason) {
    /** The confidence in a signal. */
    public enum Strength {
        /** It challenges a Risk line that omits its item. */
        STRONG,
        /** It is only listed. */
        WEAK
    }

    /** Creates a signal with the rule id {@code custom}, for an evaluator that has no rule table. */
    public Signal(RiskItem item, Strength strength, String path, int line, String reason) {
        this(RiskRule.CUSTOM_ID, item, strength, path, line, reason);
    }

    /** Whether it challenges a Risk line that omits its item. */
    public boolean isStrong() {
        return strength == Strength.STRONG;
    }

    /** Returns this signal as a weak one. */
    public Signal toWeak() {
        return new Signal(ruleId, item, Strength.WEAK, path, line, reason);
    }

    /** Returns {@code path:line}. */
    public String location() {
        return path + ":" + line;
    }
}
