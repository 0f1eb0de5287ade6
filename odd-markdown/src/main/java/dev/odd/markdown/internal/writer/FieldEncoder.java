package dev.odd.markdown.internal.writer;

import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.markdown.internal.parser.SpecLinks;
import dev.odd.markdown.internal.parser.TaskLayout;
import dev.odd.markdown.internal.parser.TaskParser;
import dev.odd.markdown.internal.syntax.Field;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineEncoder;
import dev.odd.markdown.internal.syntax.ItemPrefix;
import dev.odd.markdown.internal.syntax.ItemSyntax;
import dev.odd.markdown.internal.syntax.ValueWord;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.Language;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Encodes the value of a task field so that it parses back, whatever follows it. */
record FieldEncoder(InlineContext context) {
    private static final String NEXT_FIELD = ". Commit: 1234567";
    private static final List<String> PROBE_SUFFIXES = List.of("", NEXT_FIELD, NEXT_FIELD + ". x)", " (S1)");

    /** Encodes a title. That of a task with no id must not parse as an id. */
    String encodeTitle(Task task) {
        return encode(
                task.text(),
                candidate -> roundTrips(candidate, task.text(), Task::text)
                        && !(task.hasPositionalId()
                                && ItemPrefix.parse(ItemSyntax.LIST, candidate, 0, candidate.length())
                                        .hasId()));
    }

    /** Encodes a route, Risk line, reason or evidence that follows its label. */
    String encodeLabelled(Field field, String value) {
        Function<Task, String> accessor = switch (field) {
            case ROUTE -> Task::route;
            case RISK -> Task::risk;
            case REASON -> Task::reason;
            default -> Task::evidence;
        };
        String label = field == Field.REASON
                ? Vocabularies.STATUSES.format(TaskStatus.BLOCKED, Language.ENGLISH)
                : Vocabularies.FIELDS.format(field, Language.ENGLISH);
        return encode(value, candidate -> roundTrips("x. " + label + ": " + candidate, value, accessor));
    }

    /** Whether {@code encoded} parses as the evidence of {@code task} with no label, as "RED: …" does unless an earlier field leaves a bracket open. */
    boolean isSelfLabelledEvidence(String encoded, Task task) {
        return ValueWord.RESULT.skip(encoded, 0) > 0
                && Stream.of(task.text(), task.route())
                        .map(earlier -> "x" + earlier.replaceAll("[^()\\[\\]]", "") + ". " + encoded)
                        .allMatch(body -> roundTrips(body, task.evidence(), Task::evidence));
    }

    private String encode(String value, Predicate<String> roundTrips) {
        return escapeFinalPeriod(
                InlineEncoder.encode(value, context, candidate -> roundTrips.test(escapeFinalPeriod(candidate))));
    }

    /** An unescaped final period would parse as a separator. */
    private static String escapeFinalPeriod(String encoded) {
        return encoded.endsWith(".") ? encoded.substring(0, encoded.length() - 1) + "\\." : encoded;
    }

    private boolean roundTrips(String body, String expected, Function<Task, String> accessor) {
        ItemSyntax syntax = context == InlineContext.CELL ? ItemSyntax.ROW : ItemSyntax.BARE;
        return PROBE_SUFFIXES.stream().allMatch(suffix -> {
            Task parsed = new TaskParser(TaskLayout.parseLine("T1 " + body + suffix, syntax, 0))
                    .parse("T1", new SpecLinks(List.of()));
            return accessor.apply(parsed).equals(expected)
                    && parsed.commits().size() == (suffix.startsWith(NEXT_FIELD) ? 1 : 0);
        });
    }
}
