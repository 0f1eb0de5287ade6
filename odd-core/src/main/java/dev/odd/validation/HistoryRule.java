package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.Item;
import dev.odd.document.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reports what a change did to the history of a document. */
record HistoryRule(FeatureDocument base, Set<String> missingCommits) implements Rule {
    @Override
    public List<Finding> check(DocumentText file) {
        List<Finding> findings = new ArrayList<>(findRewrittenEntries(file));
        if (new HashSet<>(base.log()).containsAll(file.document().log())) {
            findings.addAll(findChangedSpecs(file));
        }
        for (Task task : file.document().tasks()) {
            task.commits().stream()
                    .filter(missingCommits::contains)
                    .forEach(commit -> findings.add(Finding.of(
                            FindingCode.UNKNOWN_COMMIT,
                            file.lineOf(task),
                            task.id() + " cites " + commit + ", which is not in the repository.",
                            "Cite the current hash of the commit. A rebase or an amend changes it.")));
        }
        return findings;
    }

    private List<Finding> findRewrittenEntries(DocumentText file) {
        return findAltered(
                base.log(),
                file.document().log(),
                file,
                FindingCode.REWRITTEN_LOG_ENTRY,
                "Restore the entry, and append a new one that corrects it.");
    }

    private List<Finding> findChangedSpecs(DocumentText file) {
        return findAltered(
                base.specs(),
                file.document().specs(),
                file,
                FindingCode.UNLOGGED_SPEC_CHANGE,
                "Append a log entry that says why.");
    }

    private static List<Finding> findAltered(
            List<? extends Item> baseItems,
            List<? extends Item> items,
            DocumentText file,
            FindingCode code,
            String fix) {
        Set<Item> currentItems = new HashSet<>(items);
        Map<String, Integer> linesById = new HashMap<>();
        items.stream()
                .filter(item -> !item.id().isEmpty())
                .forEach(item -> linesById.putIfAbsent(item.id(), file.lineOf(item)));
        List<Finding> findings = new ArrayList<>();
        for (Item item : baseItems) {
            if (!currentItems.contains(item)) {
                String subject = item.id().isEmpty() ? "An entry with no id" : item.id();
                String change = linesById.containsKey(item.id()) ? " was changed" : " was removed";
                findings.add(Finding.of(
                        code, linesById.getOrDefault(item.id(), 1), subject + change + " since the base.", fix));
            }
        }
        return findings;
    }
}
