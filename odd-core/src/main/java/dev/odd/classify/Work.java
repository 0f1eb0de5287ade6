package dev.odd.classify;

import dev.odd.risk.RiskItem;
import java.util.Set;

/**
 * The three facts that decide a task's size. Counts of files, lines and tests are not among them.
 *
 * @param understood the outcome and the change are known, and no product decision is open
 * @param risks the high-risk items that apply; the work is contained when there is none
 * @param resumable someone could finish it from the request and {@code git diff} alone
 */
public record Work(boolean understood, Set<RiskItem> risks, boolean resumable) {
    /** Copies the set. */
    public Work {
        risks = Set.copyOf(risks);
    }
}
