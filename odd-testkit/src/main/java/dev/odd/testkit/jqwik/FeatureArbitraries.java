package dev.odd.testkit.jqwik;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** jqwik generators of documents and of adversarial text. */
@SuppressWarnings("exports") // Requiring jqwik transitively would make every user of the kit need it to compile.
public final class FeatureArbitraries {
    private static final List<String> FRAGMENTS = List.of(
            "## Tasks",
            "## Log",
            "# ",
            "- [x] T7",
            "- S9. ",
            "L4 ",
            "T2",
            "S1",
            "(S1)",
            "S1-S3",
            "all",
            "Route: ",
            "After: T1",
            "Commit: ",
            "4be19c2",
            "Risk: ",
            "Blocked: ",
            "done",
            "hecho",
            "inline",
            "RED: ",
            "GREEN",
            "3/9 pass",
            "Branch: ",
            "Objective: ",
            "(user)",
            "2027-01-04",
            "```",
            "~~~",
            "`",
            "**",
            "_",
            "<!--",
            "-->",
            "<details>",
            "<br>",
            "&amp;",
            "&#32;",
            "\\",
            "|",
            "---",
            "===",
            "<<<<<<< ",
            "> ",
            "1. ",
            "[a](b)",
            "(",
            ")",
            "[",
            "]",
            ".",
            ". ",
            ": ",
            "; ",
            ", ",
            " — ",
            " · ",
            " - ",
            "\n",
            "\n\n",
            "\r\n",
            "\t",
            " ",
            "    ",
            "\u00A0",
            "✅",
            "ñ",
            "\"",
            "export the invoices",
            "a");

    private FeatureArbitraries() {}

    /** Returns text made of Markdown, ODD's own labels and arbitrary characters. */
    public static Arbitrary<String> texts() {
        Arbitrary<String> part = Arbitraries.frequencyOf(
                Tuple.of(9, Arbitraries.of(FRAGMENTS)),
                Tuple.of(1, Arbitraries.strings().all().ofMaxLength(3)));
        return part.list().ofMaxSize(7).map(parts -> String.join("", parts));
    }

    /** Returns documents with {@linkplain #texts any text} in every field. Links and order name items that exist. */
    public static Arbitrary<FeatureDocument> documents() {
        Arbitrary<Header> headers =
                Combinators.combine(texts(), texts(), texts(), texts(), texts()).as(Header::new);
        return Combinators.combine(
                        headers,
                        Arbitraries.integers().between(1, 4),
                        Arbitraries.integers().between(1, 4),
                        Arbitraries.integers().between(0, 3))
                .flatAs((header, specs, tasks, entries) -> Combinators.combine(
                                numberedItems(specs, FeatureArbitraries::specs),
                                numberedItems(tasks, number -> tasks(number, specs)),
                                numberedItems(entries, FeatureArbitraries::entries))
                        .as((specList, taskList, log) -> new FeatureDocument(header, specList, taskList, log)));
    }

    private static Arbitrary<Spec> specs(int number) {
        return Combinators.combine(texts(), optionalTexts()).as((text, source) -> new Spec("S" + number, text, source));
    }

    private static Arbitrary<Task> tasks(int number, int specs) {
        Arbitrary<List<String>> commits = Arbitraries.of("4be19c2", "7731905", "c0d81e4f")
                .list()
                .uniqueElements()
                .ofMaxSize(2);
        Arbitrary<Task> planned = Combinators.combine(texts(), ids("S", specs), ids("T", number - 1), optionalTexts())
                .as((text, links, after, route) -> Task.open("T" + number, text, links)
                        .withPlan(text, links, after)
                        .withRoute(route));
        return Combinators.combine(
                        planned,
                        Arbitraries.of(TaskStatus.class),
                        optionalTexts(),
                        optionalTexts(),
                        commits,
                        optionalTexts())
                .as((task, status, reason, evidence, hashes, risk) ->
                        task.withStatus(status, reason).withProof(evidence, hashes, risk));
    }

    private static Arbitrary<LogEntry> entries(int number) {
        Arbitrary<Optional<LocalDate>> dates = Arbitraries.integers()
                .between(0, 30_000)
                .map(LocalDate::ofEpochDay)
                .optional();
        return Combinators.combine(dates, Arbitraries.of(LogEntry.Kind.class), ids("L", number - 1), texts())
                .as((date, kind, earlier, text) ->
                        new LogEntry("L" + number, date, kind, earlier.isEmpty() ? "" : earlier.get(0), text));
    }

    private static Arbitrary<String> optionalTexts() {
        return Arbitraries.oneOf(Arbitraries.just(""), texts());
    }

    private static Arbitrary<List<String>> ids(String prefix, int count) {
        return count == 0
                ? Arbitraries.just(List.of())
                : Arbitraries.integers()
                        .between(1, count)
                        .map(number -> prefix + number)
                        .list()
                        .uniqueElements()
                        .ofMaxSize(count);
    }

    private static <T> Arbitrary<List<T>> numberedItems(int count, IntFunction<Arbitrary<T>> item) {
        return count == 0
                ? Arbitraries.just(List.of())
                : Combinators.combine(
                                IntStream.rangeClosed(1, count).mapToObj(item).toList())
                        .as(List::copyOf);
    }
}
