package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Item;
import dev.odd.document.LogEntry;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.text.internal.Texts;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DocumentProperties {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 4);

    enum Edit {
        START,
        FINISH,
        CITE,
        BLOCK,
        DROP,
        REOPEN,
        DELEGATE,
        REPLAN,
        ADD_TASK,
        ADD_SPEC,
        REVISE_SPEC,
        LOG,
        QUOTE
    }

    record Change(Edit edit, int item, String text) {}

    @Provide
    Arbitrary<String> texts() {
        return createAdversarialTexts().list().ofMaxSize(12).map(lines -> String.join("\n", lines));
    }

    @Provide
    Arbitrary<String> styles() {
        return Arbitraries.of(Forms.listEditableNames())
                .flatMap(name -> Arbitraries.of(
                        Forms.createSavedVariants(Forms.read(name)).subList(0, 4)));
    }

    @Provide
    Arbitrary<List<Change>> changes() {
        Arbitrary<String> words = Arbitraries.oneOf(
                Arbitraries.of("plain words", "It ends."),
                createAdversarialTexts().filter(text -> !Texts.normalize(text).isEmpty()));
        return Combinators.combine(
                        Arbitraries.of(Edit.class), Arbitraries.integers().between(0, 11), words)
                .as(Change::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Property(seed = "1", tries = 500)
    void unchangedRewritePreservesText(@ForAll("texts") String text) {
        DocumentText file = FeatureMarkdown.parse(text);
        assertThat(file.text()).isEqualTo(text);
        if (file.findFatalFinding().isEmpty()) {
            assertThat(file.rewrite(file.document()).orThrow().text()).isEqualTo(text);
        }
    }

    @Property(seed = "3", tries = 400)
    void editRoundTripsAndChangesOnlyItsItem(@ForAll("styles") String text, @ForAll("changes") List<Change> changes) {
        DocumentText file = FeatureMarkdown.parse(text);
        for (Change change : changes) {
            if (apply(change, file.document()) instanceof Result.Accepted<FeatureDocument> edited) {
                DocumentText next = file.rewrite(edited.value()).orThrow();
                FeatureDocument read = FeatureMarkdown.parse(next.text()).document();
                // A link such as "all" includes a new spec.
                assertThat(change.edit() == Edit.ADD_SPEC ? read.specs() : read)
                        .isEqualTo(
                                change.edit() == Edit.ADD_SPEC ? edited.value().specs() : edited.value());
                assertOnlyItsItemChanged(file, next, change);
                file = next;
            }
        }
    }

    private static void assertOnlyItsItemChanged(DocumentText before, DocumentText after, Change change) {
        List<String> old = List.of(before.text().split("(?<=\n)", -1));
        if (Set.of(Edit.ADD_TASK, Edit.ADD_SPEC, Edit.LOG, Edit.QUOTE).contains(change.edit())) {
            int common =
                    Arrays.mismatch(before.text().toCharArray(), after.text().toCharArray());
            assertThat(after.text()).endsWith(before.text().substring(common));
        } else {
            List<? extends Item> items = change.edit() == Edit.REVISE_SPEC
                    ? before.document().specs()
                    : before.document().tasks();
            int line = before.lineOf(items.get(change.item() % items.size()));
            int indent = indent(old.get(line - 1));
            int next = Stream.of(
                            before.document().specs(),
                            before.document().tasks(),
                            before.document().log())
                    .flatMap(List::stream)
                    .mapToInt(before::lineOf)
                    .filter(other -> other > line
                            && indent(old.get(other - 1)) <= indent
                            && !old.get(line - 1).startsWith("#"))
                    .min()
                    .orElse(old.size() + 1);
            assertThat(after.text())
                    .startsWith(String.join("", old.subList(0, line - 1)))
                    .endsWith(String.join("", old.subList(next - 1, old.size())));
        }
        if (before.text().contains("\r\n")) {
            assertThat(after.text().replace("\r\n", "")).doesNotContain("\n", "\r");
        }
    }

    private static Arbitrary<String> createAdversarialTexts() {
        Arbitrary<String> tokens = Arbitraries.of(
                "## Log",
                "- [x] T7",
                "L4 ",
                "(S1)",
                "Route: ",
                "Commit: ",
                "4be19c2",
                "done",
                "RED: ",
                "```",
                "**",
                "<!--",
                "-->",
                "&#32;",
                ". ",
                " — ",
                "word");
        Arbitrary<String> characters =
                Arbitraries.strings().withChars("\\|`_()[].:;,>#- \t\n\u00A0✅ñ").ofMaxLength(2);
        return Arbitraries.oneOf(tokens, characters).list().ofMaxSize(7).map(parts -> String.join("", parts));
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static Result<FeatureDocument> apply(Change change, FeatureDocument document) {
        Task task = document.tasks().get(change.item() % document.tasks().size());
        List<String> specs =
                document.specs().stream().map(Spec::id).limit(change.item() % 4).toList();
        String text = change.text();
        return switch (change.edit()) {
            case START -> document.start(task.id());
            case FINISH ->
                document.finish(
                        task.id(),
                        change.item() % 2 == 0 ? "RED: 3/9 failed; GREEN: 9/9 (`mvn test`)" : "Checked: `lychee`");
            case CITE ->
                accept(document.with(task.withProof(
                        task.evidence(),
                        Stream.concat(task.commits().stream(), Stream.of("4be19c2"))
                                .toList(),
                        "item 4 (" + text + ")")));
            case BLOCK -> document.block(task.id(), text);
            case DROP -> document.drop(task.id(), text);
            case REOPEN -> document.reopen(task.id());
            case DELEGATE -> accept(document.with(task.withRoute("delegated")));
            case REPLAN ->
                accept(document.with(task.withPlan(text, specs, change.item() % 3 == 0 ? List.of("T1") : List.of())));
            case ADD_TASK -> accept(document.with(Task.open(document.nextTaskId(), text, specs)));
            case ADD_SPEC ->
                accept(document.with(new Spec(document.nextSpecId(), text, change.item() % 2 == 0 ? "" : text)));
            case REVISE_SPEC ->
                document.specs().isEmpty()
                        ? new Refusal<>(RefusalCode.UNKNOWN_TASK, "")
                        : accept(document.with(new Spec(
                                document.specs()
                                        .get(change.item() % document.specs().size())
                                        .id(),
                                text,
                                change.item() % 2 == 0 ? "" : "assumption")));
            case LOG ->
                accept(document.append(
                        TODAY,
                        List.of(LogEntry.Kind.values()).get(change.item() % LogEntry.Kind.values().length),
                        text));
            case QUOTE -> accept(document.reply(TODAY, LogEntry.Kind.USER, "L1", text));
        };
    }

    private static Result<FeatureDocument> accept(FeatureDocument document) {
        return new Result.Accepted<>(document);
    }
}
