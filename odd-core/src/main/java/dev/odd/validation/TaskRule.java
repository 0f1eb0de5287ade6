package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.risk.RiskLine;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Requires at least one task, and of each an id, any reason that its status needs, and a valid Risk line. */
final class TaskRule implements Rule {
    @Override
    public List<Finding> check(DocumentText file) {
        List<Finding> findings = new ArrayList<>();
        if (file.document().tasks().isEmpty()) {
            findings.add(Finding.of(
                    FindingCode.NO_TASKS,
                    1,
                    "No task was found.",
                    "List the work under \"## Tasks\", as in \"- [ ] T1 (S1): …\"."));
        }
        for (Task task : file.document().tasks()) {
            if (task.hasPositionalId()) {
                findings.add(Finding.of(
                        FindingCode.TASK_WITHOUT_ID,
                        file.lineOf(task),
                        "This task has no id, so it is " + task.id() + " by its position.",
                        "Start it with an id, such as T1."));
            }
            if (task.status().needsReason() && task.reason().isEmpty()) {
                findings.add(Finding.of(
                        FindingCode.MISSING_REASON,
                        file.lineOf(task),
                        task.id() + " is " + task.status().code() + " with no reason.",
                        task.status() == TaskStatus.BLOCKED
                                ? "Add \"Blocked:\" and what would unblock it."
                                : "Add \"Dropped:\" and why."));
            }
            if (isBadRiskLine(task.risk())) {
                findings.add(Finding.of(
                        FindingCode.BAD_RISK_LINE,
                        file.lineOf(task),
                        task.id() + "'s Risk line needs items from 1 to 6, each with a reason.",
                        "Write \"Risk: none\", or \"Risk: item 4 (advisory lock)\"."));
            }
        }
        return findings;
    }

    /** Freehand grades such as "medium" name no item, so they are left alone. */
    private static boolean isBadRiskLine(String risk) {
        if (risk.isEmpty() || risk.equals("none")) {
            return false;
        }
        Optional<RiskLine> line = RiskLine.parse(risk);
        return line.isPresent()
                ? line.get().items().containsValue("")
                : Texts.foldCaseAndAccents(risk).matches("(?s)\\W*(items?\\b.*|\\d+( ?[(,/].*)?)");
    }
}
