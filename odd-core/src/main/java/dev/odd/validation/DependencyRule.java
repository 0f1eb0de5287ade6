package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.document.Task;
import dev.odd.text.internal.Texts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code After:} must name tasks that exist, and must not form a cycle. */
final class DependencyRule implements Rule {
    @Override
    public List<Finding> check(DocumentText file) {
        Map<String, Task> tasks = new HashMap<>();
        for (Task task : file.document().tasks()) {
            tasks.putIfAbsent(task.id(), task);
        }
        List<Finding> findings = new ArrayList<>();
        Set<String> visited = new HashSet<>();
        for (Task task : file.document().tasks()) {
            List<String> unknownIds = new ArrayList<>(task.after());
            unknownIds.removeAll(tasks.keySet());
            if (!unknownIds.isEmpty()) {
                findings.add(createFinding(
                        file,
                        task,
                        "comes after " + Texts.abbreviate(String.join(", ", unknownIds), 80) + ", which is not a task",
                        "Name a task that exists."));
            }
            if (!task.after().isEmpty() && visited.add(task.id())) {
                findCycles(file, task, tasks, visited, findings);
            }
        }
        return findings;
    }

    /** A depth-first search with its own stack, since a chain may be 20,000 tasks long. */
    private static void findCycles(
            DocumentText file, Task start, Map<String, Task> tasks, Set<String> visited, List<Finding> findings) {
        record Visit(Task task, Iterator<String> after) {}
        Deque<Visit> path =
                new ArrayDeque<>(List.of(new Visit(start, start.after().iterator())));
        Set<String> onPath = new HashSet<>(Set.of(start.id()));
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (!visit.after().hasNext()) {
                onPath.remove(path.pop().task().id());
                continue;
            }
            Task next = tasks.get(visit.after().next());
            if (next != null && onPath.contains(next.id())) {
                findings.add(createFinding(
                        file,
                        visit.task(),
                        "comes after " + next.id() + ", which closes a cycle",
                        "Remove one \"After:\" of the cycle."));
            } else if (next != null && visited.add(next.id())) {
                path.push(new Visit(next, next.after().iterator()));
                onPath.add(next.id());
            }
        }
    }

    private static Finding createFinding(DocumentText file, Task task, String problem, String fix) {
        return Finding.of(FindingCode.BAD_DEPENDENCY, file.lineOf(task), task.id() + " " + problem + ".", fix);
    }
}
