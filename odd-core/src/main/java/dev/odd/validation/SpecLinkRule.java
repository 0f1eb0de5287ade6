package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reports links to specs that do not exist, and specs that no task covers. */
final class SpecLinkRule implements Rule {
    private static final int MAX_LIST_LENGTH = 80;

    @Override
    public List<Finding> check(DocumentText file) {
        List<Finding> findings = new ArrayList<>();
        Set<String> specIds = new HashSet<>();
        for (Spec spec : file.document().specs()) {
            specIds.add(spec.id());
        }
        Set<String> definedIds = specIds.isEmpty() ? findListedIds(file.text()) : specIds;
        Set<String> coveredIds = new HashSet<>();
        for (Task task : file.document().tasks()) {
            List<String> unknownIds = new ArrayList<>(task.specs());
            unknownIds.removeAll(definedIds);
            if (!unknownIds.isEmpty()) {
                findings.add(Finding.of(
                        FindingCode.UNKNOWN_SPEC,
                        file.lineOf(task),
                        task.id() + " links " + Texts.abbreviate(String.join(", ", unknownIds), MAX_LIST_LENGTH)
                                + ", which is not under Specs.",
                        "Add the spec, or correct the link."));
            }
            if (task.status() != TaskStatus.DROPPED) {
                coveredIds.addAll(task.specs());
            }
        }
        for (Spec spec : file.document().specs()) {
            if (!coveredIds.contains(spec.id())) {
                findings.add(Finding.of(
                        FindingCode.UNLINKED_SPEC,
                        file.lineOf(spec),
                        "No task covers " + spec.id() + ".",
                        "Link it from a task, as in \"T1 (" + spec.id() + "): …\"."));
            }
        }
        return findings;
    }

    /** A document with no Specs may list what its tasks link under another heading, such as Scope. */
    private static Set<String> findListedIds(String text) {
        return LazyPatterns.LISTED_SPEC
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    /** Compiled only for a document that needs them. */
    private static final class LazyPatterns {
        static final Pattern LISTED_SPEC = Pattern.compile("(?m)^[-*|#\\t ]{0,12}(S\\d+[a-z]?)\\b");
    }
}
