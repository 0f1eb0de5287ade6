package dev.odd.document.internal;

import dev.odd.document.DocumentText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds evidence outside the evidence field of a task.
 *
 * <p>A passage is a line with its indented lines. It is evidence for the ids that it or its heading mentions, if it
 * {@linkplain ResultCitations#containsResult cites a result}.
 */
public final class EvidencePassages {
    private final Set<String> candidateIds;
    private final Set<String> provenIds = new HashSet<>();
    private Set<String> headingIds = new HashSet<>();
    private Set<String> passageIds = new HashSet<>();
    private boolean inTask;

    private EvidencePassages(Set<String> candidateIds) {
        this.candidateIds = candidateIds;
    }

    /** Returns those of {@code taskIds} that a passage of {@code file} is evidence for. */
    public static Set<String> findProvenIds(DocumentText file, Set<String> taskIds) {
        Map<Integer, String> taskIdsByLine = new HashMap<>();
        file.document().tasks().forEach(task -> taskIdsByLine.put(file.lineOf(task), task.id()));
        EvidencePassages passages = new EvidencePassages(taskIds);
        Iterator<String> lines = file.text().lines().iterator();
        for (int lineNumber = 1; lines.hasNext(); lineNumber++) {
            String line = lines.next();
            String taskId = taskIdsByLine.get(lineNumber);
            if (taskId != null) {
                passages.startTask(taskId, line);
            } else if (!line.isEmpty() && line.charAt(0) > ' ') {
                passages.startPassage(line);
            }
            passages.readLine(line);
        }
        return passages.provenIds;
    }

    private void startTask(String taskId, String line) {
        headingIds = retainCandidates(line.startsWith("#") ? List.of(taskId) : List.of());
        passageIds = retainCandidates(List.of(taskId));
        inTask = true;
    }

    private void startPassage(String line) {
        if (line.startsWith("#")) {
            headingIds = retainCandidates(Ids.findAll(line));
        }
        passageIds = new HashSet<>();
        inTask = false;
    }

    private void readLine(String line) {
        // Within a task, the id of another task is only a prerequisite.
        if (!inTask) {
            passageIds.addAll(retainCandidates(Ids.findAll(line)));
        }
        boolean mentionsCandidate = !passageIds.isEmpty() || !headingIds.isEmpty();
        if (mentionsCandidate && !line.stripLeading().startsWith(">") && ResultCitations.containsResult(line)) {
            provenIds.addAll(headingIds);
            provenIds.addAll(passageIds);
            headingIds = new HashSet<>();
            passageIds = new HashSet<>();
        }
    }

    private Set<String> retainCandidates(List<String> ids) {
        Set<String> retained = new HashSet<>(ids);
        retained.retainAll(candidateIds);
        return retained;
    }
}
