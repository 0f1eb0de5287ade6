package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Statement;

/** The item and the stable id of a detector's signals. */
record SignalType(RiskItem item, String ruleId) {
    Signal createStrong(FileDiff file, Statement statement, String reason) {
        return create(true, file, statement, reason);
    }

    Signal create(boolean isStrong, FileDiff file, Statement statement, String reason) {
        Signal.Strength strength = isStrong ? Signal.Strength.STRONG : Signal.Strength.WEAK;
        return new Signal(ruleId, item, strength, file.getPath(), statement.getLine(), reason);
    }
}
