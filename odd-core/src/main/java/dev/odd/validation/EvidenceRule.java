package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import java.util.List;

/** Reports each done task that has no commit or observed result. */
final class EvidenceRule implements Rule {
    @Override
    public List<Finding> check(DocumentText file) {
        return file.findDoneTasksWithoutEvidence().stream()
                .map(task -> Finding.of(
                        FindingCode.DONE_WITHOUT_EVIDENCE,
                        file.lineOf(task),
                        task.id() + " is done, with no commit or observed result.",
                        "Add the observed result, as in \"GREEN: 9/9 (`mvn test`)\", or \"Commit:\" and its hash."))
                .toList();
    }
}
