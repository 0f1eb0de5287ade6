package dev.odd.guard;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.document.SpecVerdict;
import dev.odd.document.Task;
import dev.odd.document.TaskEvidence;
import dev.odd.document.TaskStatus;
import dev.odd.document.Verdict;
import dev.odd.document.VerificationEntry;
import dev.odd.evidence.Observation;
import dev.odd.evidence.Outcome;
import dev.odd.evidence.Run;
import dev.odd.risk.RiskAssessment;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats the report for the user: what was verified, what was not, the next step and the Risk line. */
final class ClosingReport {
    private static final int MAX_LIST_LENGTH = 20;
    private static final int MAX_ENTRY_LENGTH = 200;

    private final Turn turn;
    private final Language language;
    private final List<String> decisions = new ArrayList<>();
    private final List<String> verified = new ArrayList<>();
    private final List<String> unverified = new ArrayList<>();
    private final List<String> footer = new ArrayList<>();

    private ClosingReport(Turn turn) {
        this.turn = turn;
        this.language = turn.language();
    }

    static String format(Turn turn, List<Outstanding> outstanding) {
        return new ClosingReport(turn).format(outstanding);
    }

    /** Formats {@code lines} as a Markdown list that starts with a line break. */
    static String formatList(List<String> lines, Language language) {
        String list =
                lines.stream().limit(MAX_LIST_LENGTH).map(line -> "\n- " + line).collect(Collectors.joining());
        return lines.size() > MAX_LIST_LENGTH
                ? list + "\n- " + Message.REMAINING_COUNT.format(language, lines.size() - MAX_LIST_LENGTH)
                : list;
    }

    private String format(List<Outstanding> outstanding) {
        Optional<Turn.Feature> activeFeature = turn.findActiveFeature();
        turn.feature().ifPresent(feature -> addDecisions(feature.document()));
        activeFeature.ifPresent(this::addFeature);
        turn.change().ifPresent(this::addChecks);
        addVerification(activeFeature.map(Turn.Feature::document));
        turn.change().flatMap(Turn.Change::risk).ifPresent(this::addRisk);
        return Stream.of(
                        formatSection(Message.UNAUTHORIZED_CHANGE, turn.unauthorizedPaths()),
                        formatSection(Message.NEEDS_DECISION, decisions),
                        formatSection(
                                Message.OUTSTANDING,
                                outstanding.stream()
                                        .map(Outstanding::description)
                                        .toList()),
                        formatSection(Message.VERIFIED, verified),
                        formatSection(Message.NOT_VERIFIED, unverified),
                        String.join("\n", footer))
                .filter(section -> !section.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private String formatSection(Message title, List<String> lines) {
        return lines.isEmpty() ? "" : title.format(language) + ":" + formatList(lines, language);
    }

    private void addDecisions(FeatureDocument document) {
        if (!document.readyTasks().isEmpty()) {
            return;
        }
        for (Task task : document.unfinishedTasks()) {
            String reason = task.reason().isEmpty() ? Message.NO_REASON.format(language) : task.reason();
            decisions.add(
                    task.status() == TaskStatus.BLOCKED
                            ? Message.BLOCKED.format(language, task.id(), reason)
                            : task.id() + " " + Message.WAITS_FOR.format(language, String.join(", ", task.after())));
        }
    }

    private void addFeature(Turn.Feature feature) {
        FeatureDocument document = feature.document();
        document.tasks().stream()
                .filter(task -> task.status() == TaskStatus.DONE)
                .forEach(task -> addDoneTask(feature.name(), task));
        document.log().stream()
                .filter(entry -> entry.kind() == LogEntry.Kind.UNVERIFIED)
                .forEach(entry -> unverified.add(Texts.abbreviate(entry.text(), MAX_ENTRY_LENGTH)));
        footer.add(Message.NEXT.format(language, describeNextStep(document)));
    }

    private void addDoneTask(String featureName, Task task) {
        String evidence = task.evidence().isEmpty() ? String.join(", ", task.commits()) : task.evidence();
        // Evidence that the agent typed into the file was not observed.
        TaskEvidence.Strength strength = turn.manualCompletions().contains(new TaskReference(featureName, task.id()))
                ? TaskEvidence.Strength.NONE
                : task.getEvidenceStrength();
        String prefix = task.id() + ": ";
        switch (strength) {
            case NONE -> unverified.add(prefix + Message.NO_EVIDENCE.format(language));
            case CHECKED -> unverified.add(prefix + Message.NOT_TESTED.format(language) + "; " + evidence);
            case GREEN_ONLY -> unverified.add(prefix + Message.NO_RED.format(language) + "; " + evidence);
            case CITED -> unverified.add(prefix + Message.ONLY_CITED.format(language) + "; " + evidence);
            case RED_AND_GREEN -> verified.add(prefix + evidence);
        }
    }

    private String describeNextStep(FeatureDocument document) {
        if (!decisions.isEmpty()) {
            return Message.YOUR_DECISION.format(language);
        }
        Message noNextTask = document.tasks().isEmpty() ? Message.NO_TASK_FOUND : Message.ALL_TASKS_FINISHED;
        return document.nextTask().map(task -> task.id() + " " + task.text()).orElse(noNextTask.format(language));
    }

    private void addChecks(Turn.Change change) {
        boolean hasPassingTest = false;
        for (Run run : Run.findLatestChecks(change.checks())) {
            Observation observation = run.observation();
            String prefix = "`" + observation.label() + "`: ";
            boolean isCurrent = run.source().filter(change.sources()::contains).isPresent();
            if (isCurrent && run.outcome() == Outcome.SUCCEEDED) {
                verified.add(prefix + observation.describe(language));
                if (observation.counts().skipped() > 0) {
                    unverified.add(prefix
                            + Message.SKIPPED.format(
                                    language, observation.counts().skipped()));
                }
                hasPassingTest |= observation.isGreen();
            } else {
                unverified.add(prefix
                        + observation.describe(language)
                        + (isCurrent ? "" : "; " + Message.STALE.format(language)));
            }
        }
        if (!hasPassingTest) {
            unverified.add(Message.NO_PASSING_TEST.format(language));
        }
    }

    private void addVerification(Optional<FeatureDocument> document) {
        Turn.Verifier verifier = turn.change().map(Turn.Change::verifier).orElse(Turn.Verifier.NOT_ASKED);
        boolean hasResult = verifier == Turn.Verifier.PASSED || verifier == Turn.Verifier.FAILED;
        List<VerificationEntry> entries =
                document.map(VerificationEntry::findAll).orElse(List.of());
        if (!hasResult && entries.isEmpty()) {
            return;
        }
        Map<String, Verdict> latestVerdicts = new HashMap<>();
        document.map(SpecVerdict::findCurrent).orElse(Map.of()).forEach((id, current) -> {
            if (current.isIndependent()) {
                latestVerdicts.put(id, current.verdict());
            }
        });
        List<String> unjudgedSpecIds = document.map(
                        found -> VerificationEntry.findUnjudgedSpecs(found, latestVerdicts.keySet()))
                .orElse(List.of());
        boolean hasFailure = verifier == Turn.Verifier.FAILED
                || latestVerdicts.values().stream().anyMatch(verdict -> verdict != Verdict.PASS);
        if (hasFailure) {
            unverified.add(Message.VERIFIER_RESULT.format(language, Message.FAILED.format(language)));
        } else if (hasResult && unjudgedSpecIds.isEmpty()) {
            verified.add(Message.VERIFIER_RESULT.format(language, Message.PASSED.format(language)));
        }
        if (!unjudgedSpecIds.isEmpty()) {
            unverified.add(Message.NO_VERDICT.format(language, String.join(", ", unjudgedSpecIds)));
        }
    }

    private void addRisk(RiskAssessment risk) {
        risk.notAssessed().forEach(path -> unverified.add(Message.NOT_ASSESSED.format(language, path)));
        footer.add(risk.declared().write(language));
    }
}
