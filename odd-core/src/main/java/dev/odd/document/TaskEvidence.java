package dev.odd.document;

import dev.odd.document.internal.Clauses;
import dev.odd.document.internal.ResultCitations;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The evidence text of a task, such as {@code RED: 3/9 failed; GREEN: 9/9 (`mvn test`)}. Immutable.
 *
 * <p>Any text parses, and {@link #format()} returns it unchanged apart from whitespace. Where a text holds several
 * results of one kind, the accessors return the last.
 */
public final class TaskEvidence {
    private static final Pattern RED = Pattern.compile("RED: (.+?)(?: \\((?:another command, )?`([^`]*)`\\))?");

    /** The result of a RED clause that says that no test was seen failing. */
    private static final Pattern ABSENT_RED = Pattern.compile(
            "(?iu)(?:n/a|none|not (?:seen|run|observed|applicable|needed)|no (?:aplica|observado)|ninguno|0(?:/\\d+)? failed)\\b.*"
                    + "|(?:pending|pendiente|skipped|tbd|no|[-–—])(?: ?[(,.].*)?");

    private static final Pattern GREEN = Pattern.compile("GREEN: (.+?)(?: \\(`([^`]*)`\\))?");
    /** The usual result of a GREEN clause. It needs none of the much slower rules for freehand text. */
    private static final Pattern PASSING_COUNT = Pattern.compile("[1-9]\\d{0,8}/\\d{1,9}");

    private static final Pattern CHECKED = Pattern.compile("Checked: `([^`]+)`.*");
    private static final Pattern LABEL = Pattern.compile("`([^`]+)`");
    private static final String STILL_FAILING = "Still failing: ";

    /** What the evidence shows. */
    public enum Strength {
        /** No success: the text is empty, a plan, a bare claim such as "tests pass", or only a failure. */
        NONE,
        /** A command succeeded, but it ran no test. */
        CHECKED,
        /** Tests passed, and no earlier failure is recorded. */
        GREEN_ONLY,
        /** Tests failed, and then passed. */
        RED_AND_GREEN,
        /** Freehand text cites a result, a command or a commit. */
        CITED
    }

    /**
     * The outcome of one test run.
     *
     * @param result the result in a few words, such as {@code 3/9 failed} or {@code 9/9, 1 skipped}
     * @param label the command, such as {@code mvn test}; empty if the text names none
     */
    public record Observed(String result, String label) {}

    private final String text;
    private final List<String> clauses;

    private TaskEvidence(String text) {
        this.text = text;
        this.clauses = Clauses.split(text);
    }

    /** Parses evidence in the standard format, freehand text, or a mix of both. */
    public static TaskEvidence parse(String text) {
        return new TaskEvidence(Texts.toSingleLine(text));
    }

    /**
     * Returns the evidence of test runs. The label of {@code red} is written only if it differs from that of
     * {@code green}.
     *
     * @param stillFailing the labels of other commands that fail on the same source
     */
    public static TaskEvidence ofTests(Optional<Observed> red, Observed green, List<String> stillFailing) {
        List<String> clauses = new ArrayList<>();
        red.ifPresent(failed -> clauses.add("RED: " + failed.result()
                + (failed.label().equals(green.label())
                        ? ""
                        : " (another command, " + formatLabel(failed.label()) + ")")));
        clauses.add("GREEN: " + green.result() + " (" + formatLabel(green.label()) + ")");
        return of(clauses, stillFailing);
    }

    /**
     * Returns the evidence of a successful command that ran no test.
     *
     * @param stillFailing the labels of other commands that fail on the same source
     */
    public static TaskEvidence ofCheck(String label, List<String> stillFailing) {
        return of(List.of("Checked: " + formatLabel(label)), stillFailing);
    }

    /** Returns the text for the document. */
    public String format() {
        return text;
    }

    /**
     * Returns the failing run. A result such as {@code RED: not seen} is not one. If the text names no command for it, its
     * label is that of the passing run.
     */
    public Optional<Observed> red() {
        return findRed()
                .map(match -> toObserved(match, green().map(Observed::label).orElse("")));
    }

    /** Returns the passing run. A result such as {@code GREEN: pending} is not one. */
    public Optional<Observed> green() {
        return findLast(GREEN)
                .filter(match ->
                        PASSING_COUNT.matcher(match.group(1)).matches() || ResultCitations.isSuccess(match.group()))
                .map(match -> toObserved(match, ""));
    }

    /** Returns the label of the command that was run instead of a test. */
    public Optional<String> checkedCommand() {
        return findLast(CHECKED).map(match -> match.group(1));
    }

    /** Returns the labels of the commands that still failed when the task was finished. */
    public List<String> stillFailing() {
        return clauses.stream()
                .filter(clause -> clause.startsWith(STILL_FAILING))
                .flatMap(clause -> LABEL.matcher(clause).results())
                .map(match -> match.group(1))
                .toList();
    }

    /** Returns what the text shows. {@link Task#getEvidenceStrength()} also counts the commits of the task. */
    public Strength getStrength() {
        if (green().isPresent()) {
            return findRed().isPresent() ? Strength.RED_AND_GREEN : Strength.GREEN_ONLY;
        }
        if (checkedCommand().isPresent()) {
            return Strength.CHECKED;
        }
        return clauses.stream().anyMatch(ResultCitations::isSuccess) ? Strength.CITED : Strength.NONE;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TaskEvidence evidence && text.equals(evidence.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns {@link #format()}. */
    @Override
    public String toString() {
        return text;
    }

    private static TaskEvidence of(List<String> clauses, List<String> stillFailing) {
        StringJoiner text = new StringJoiner("; ");
        clauses.forEach(text::add);
        if (!stillFailing.isEmpty()) {
            text.add(stillFailing.stream()
                    .map(TaskEvidence::formatLabel)
                    .distinct()
                    .collect(Collectors.joining(", ", STILL_FAILING, "")));
        }
        return parse(text.toString());
    }

    private static String formatLabel(String label) {
        return "`" + label.replace("`", "") + "`";
    }

    private static Observed toObserved(Matcher match, String defaultLabel) {
        return new Observed(match.group(1), match.group(2) == null ? defaultLabel : match.group(2));
    }

    private Optional<Matcher> findRed() {
        return findLast(RED).filter(match -> !ABSENT_RED.matcher(match.group(1)).matches());
    }

    private Optional<Matcher> findLast(Pattern pattern) {
        for (String clause : clauses.reversed()) {
            Matcher matcher = pattern.matcher(clause);
            if (matcher.matches()) {
                return Optional.of(matcher);
            }
        }
        return Optional.empty();
    }
}
