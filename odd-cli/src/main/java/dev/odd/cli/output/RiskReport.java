package dev.odd.cli.output;

import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import java.util.ArrayList;
import java.util.List;

/** The output of {@code odd risk}. The record components are its JSON members. */
public record RiskReport(List<Integer> items, List<SignalJson> signals, List<String> notAssessed, String line) {
    public record SignalJson(int item, String strength, String path, int line, String reason, String rule) {}

    public static RiskReport from(RiskAssessment assessment) {
        return new RiskReport(
                assessment.items().stream().map(RiskItem::number).toList(),
                assessment.signals().stream()
                        .map(signal -> new SignalJson(
                                signal.item().number(),
                                formatStrength(signal),
                                signal.path(),
                                signal.line(),
                                signal.reason(),
                                signal.ruleId()))
                        .toList(),
                assessment.notAssessed(),
                assessment.suggested().toString());
    }

    /** Returns one line for each signal and each file that was not assessed, then the suggested Risk line. */
    public static String formatText(RiskAssessment assessment) {
        List<String> lines = new ArrayList<>();
        for (Signal signal : assessment.signals()) {
            lines.add(signal.location() + ": " + formatStrength(signal) + " item "
                    + signal.item().number() + ": " + signal.reason());
        }
        for (String path : assessment.notAssessed()) {
            lines.add(path + ": not assessed: binary, a submodule or over 2 MiB, so it was judged by its path");
        }
        lines.add(assessment.suggested().toString());
        return TerminalText.sanitize(String.join("\n", lines));
    }

    private static String formatStrength(Signal signal) {
        return signal.isStrong() ? "strong" : "weak";
    }
}
