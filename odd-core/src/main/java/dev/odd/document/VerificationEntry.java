package dev.odd.document;

import dev.odd.document.internal.Ids;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The text of a {@linkplain LogEntry.Kind#VERIFICATION verification entry}, such as
 * {@code Independent verification: S1 PASS, S2 FAIL. Not verified: S3. Correction: T4.}
 *
 * @param isIndependent whether the verdicts come from a worker that started after the last source change
 * @param verdicts the verdict for each spec id, in the order in which they are written
 * @param unjudgedSpecIds the specs of done tasks that got no verdict
 * @param correctionTaskId the task that corrects the failures
 * @param note further text, or an empty string
 */
public record VerificationEntry(
        boolean isIndependent,
        Map<String, Verdict> verdicts,
        List<String> unjudgedSpecIds,
        Optional<String> correctionTaskId,
        String note) {
    private static final Pattern VERDICT = Pattern.compile("\\b(S\\d[\\w.]{0,30}) (PASS|PARTIAL|FAIL)\\b");

    /** Copies the collections. */
    public VerificationEntry {
        verdicts = Collections.unmodifiableMap(new LinkedHashMap<>(verdicts));
        unjudgedSpecIds = List.copyOf(unjudgedSpecIds);
    }

    /** Parses an entry in any supported language. Freehand text yields the verdicts on its first line. */
    public static VerificationEntry parse(String text) {
        String summary = text.lines().findFirst().orElse("");
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        VERDICT.matcher(summary)
                .results()
                .forEach(match -> verdicts.put(match.group(1), Verdict.valueOf(match.group(2))));
        return new VerificationEntry(
                Stream.of(Language.values()).map(Message.INDEPENDENT::getPrefix).anyMatch(summary::startsWith),
                verdicts,
                findValue(summary, Message.UNJUDGED).map(Ids::findAll).orElse(List.of()),
                findValue(summary, Message.CORRECTED_BY),
                text.substring(summary.length()).strip());
    }

    /** Returns the verification entries of {@code document}, oldest first. */
    public static List<VerificationEntry> findAll(FeatureDocument document) {
        return document.log().stream()
                .filter(entry -> entry.kind() == LogEntry.Kind.VERIFICATION)
                .map(entry -> parse(entry.text()))
                .toList();
    }

    /** Returns the specs that a done task of {@code document} covers and that are not in {@code judgedSpecIds}. */
    public static List<String> findUnjudgedSpecs(FeatureDocument document, Set<String> judgedSpecIds) {
        return document.tasks().stream()
                .filter(task -> task.status() == TaskStatus.DONE)
                .flatMap(task -> task.specs().stream())
                .filter(id -> !judgedSpecIds.contains(id))
                .distinct()
                .toList();
    }

    /** Returns the text for the Log. */
    public String format(Language language) {
        String verdictList = verdicts.entrySet().stream()
                .map(verdict -> verdict.getKey() + " " + verdict.getValue())
                .collect(Collectors.joining(", "));
        StringJoiner summary = new StringJoiner(" ");
        summary.add((isIndependent ? Message.INDEPENDENT : Message.SELF_REPORTED).format(language, verdictList));
        if (!unjudgedSpecIds.isEmpty()) {
            summary.add(Message.UNJUDGED.format(language, String.join(", ", unjudgedSpecIds)));
        }
        correctionTaskId.ifPresent(id -> summary.add(Message.CORRECTED_BY.format(language, id)));
        return note.isEmpty() ? summary.toString() : summary + "\n\n" + note;
    }

    /** Returns the value in the sentence of {@code summary} that {@code message} formatted. */
    private static Optional<String> findValue(String summary, Message message) {
        String sentences = summary + " ";
        for (Language language : Language.values()) {
            String label = message.getPrefix(language);
            int start = sentences.indexOf(label);
            int end = sentences.indexOf(". ", Math.max(start, 0));
            if (start >= 0 && end >= 0) {
                return Optional.of(sentences.substring(start + label.length(), end));
            }
        }
        return Optional.empty();
    }
}
