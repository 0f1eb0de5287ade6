package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.Item;
import dev.odd.document.LogEntry;
import dev.odd.document.internal.Ids;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reports duplicate ids, and log entries that are out of order. */
final class IdRule implements Rule {
    @Override
    public List<Finding> check(DocumentText file) {
        FeatureDocument document = file.document();
        List<Finding> findings = new ArrayList<>();
        findings.addAll(findDuplicateIds(file, document.specs()));
        findings.addAll(findDuplicateIds(file, document.tasks()));
        findings.addAll(findDuplicateIds(file, document.log()));
        findings.addAll(findMisorderedEntries(file));
        return findings;
    }

    private static List<Finding> findDuplicateIds(DocumentText file, List<? extends Item> items) {
        List<Finding> findings = new ArrayList<>();
        Map<String, Item> itemsById = new HashMap<>();
        for (Item item : items) {
            Item first = item.id().isEmpty() ? null : itemsById.putIfAbsent(item.id(), item);
            if (first != null) {
                findings.add(Finding.of(
                        FindingCode.DUPLICATE_ID,
                        file.lineOf(item),
                        item.id() + " is also the id of line " + file.lineOf(first) + ".",
                        "Give this item an unused id."));
            }
        }
        return findings;
    }

    private static List<Finding> findMisorderedEntries(DocumentText file) {
        List<Finding> findings = new ArrayList<>();
        LogEntry previous = null;
        for (LogEntry entry : file.document().log()) {
            if (entry.id().isEmpty()) {
                continue;
            }
            if (previous != null && Ids.getNumber(entry.id()) < Ids.getNumber(previous.id())) {
                findings.add(Finding.of(
                        FindingCode.LOG_ORDER,
                        file.lineOf(entry),
                        entry.id() + " stands after " + previous.id() + ".",
                        "Keep entries in the order of their ids, with new ones at the end."));
            }
            previous = entry;
        }
        return findings;
    }
}
