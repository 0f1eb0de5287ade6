package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reports all missing header fields in one finding. */
final class HeaderRule implements Rule {
    @Override
    public List<Finding> check(DocumentText file) {
        Header header = file.document().header();
        List<String> missingLabels = new ArrayList<>();
        for (Map.Entry<String, String> field : List.of(
                Map.entry("Objective", header.objective()),
                Map.entry("Branch", header.branch()),
                Map.entry("Delivery", header.delivery()),
                Map.entry("Test runner", header.runner()))) {
            if (field.getValue().isEmpty()) {
                missingLabels.add(field.getKey());
            }
        }
        if (missingLabels.isEmpty()) {
            return List.of();
        }
        return List.of(Finding.of(
                FindingCode.MISSING_HEADER_FIELD,
                1,
                "The header lacks: " + String.join(", ", missingLabels) + ".",
                "Add each above the first section, as in \"" + missingLabels.getFirst() + ": …\"."));
    }
}
