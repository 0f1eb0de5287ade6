package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.FindingCode;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.validation.Validator;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MergeProperties {
    enum Operation {
        ADD_SPEC,
        ADD_TASK,
        FINISH_TASK,
        LOG,
        ASK_AND_REPLY
    }

    @Provide
    Arbitrary<String> forms() {
        return Arbitraries.of(
                        "canonical.md", "table-spanish.md", "bold-ids.md", "status-words.md", "heading-checklist.md")
                .map(Forms::read);
    }

    @Provide
    Arbitrary<List<Operation>> operations() {
        return Arbitraries.of(Operation.class).list().ofMaxSize(6);
    }

    @Property(seed = "4", tries = 100)
    void mergeKeepsEveryItemAndReference(
            @ForAll("forms") String form,
            @ForAll("operations") List<Operation> ours,
            @ForAll("operations") List<Operation> theirs) {
        DocumentText base = FeatureMarkdown.parse(form);
        DocumentText ourTip = createHistory(base, ours, "ours").getLast();
        DocumentText theirTip = createHistory(base, theirs, "theirs").getLast();

        assertCombines(mergeCleanly(base, ourTip, theirTip), base, ourTip, theirTip);
    }

    @Property(seed = "5", tries = 100)
    void replayingEachCommitKeepsEveryItemAndReference(
            @ForAll("forms") String form,
            @ForAll("operations") List<Operation> ours,
            @ForAll("operations") List<Operation> theirs) {
        DocumentText base = FeatureMarkdown.parse(form);
        DocumentText ourTip = createHistory(base, ours, "ours").getLast();
        List<DocumentText> commits = createHistory(base, theirs, "theirs");

        DocumentText rebased = ourTip;
        for (int index = 1; index < commits.size(); index++) {
            rebased = mergeCleanly(commits.get(index - 1), rebased, commits.get(index));
        }

        assertCombines(rebased, base, ourTip, commits.getLast());
    }

    private static DocumentText mergeCleanly(DocumentText base, DocumentText ours, DocumentText theirs) {
        FeatureMerge merge = FeatureMerge.of(base, ours, theirs);
        assertThat(merge.conflicts()).as(merge.text()).isEmpty();
        return FeatureMarkdown.parse(merge.text());
    }

    private static void assertCombines(DocumentText merged, DocumentText base, DocumentText ours, DocumentText theirs) {
        List<String> expected = new ArrayList<>(describeItems(ours.document()));
        expected.addAll(describeItems(theirs.document()));
        describeItems(base.document()).forEach(expected::remove);
        assertThat(describeItems(merged.document())).as(merged.text()).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(Validator.standard().validate(merged))
                .noneMatch(finding -> finding.isError() || finding.is(FindingCode.LOG_ORDER));
    }

    /** Describes each item without ids: a reference is replaced by the text of its target. */
    private static List<String> describeItems(FeatureDocument document) {
        Map<String, String> texts = new HashMap<>();
        Stream.of(document.specs(), document.tasks(), document.log())
                .flatMap(List::stream)
                .forEach(item -> texts.put(item.id(), item.text()));
        Function<List<String>, List<String>> resolve =
                ids -> ids.stream().map(texts::get).toList();
        return Stream.of(
                        document.specs().stream().map(Spec::text),
                        document.tasks().stream()
                                .filter(task -> task.text().contains("change"))
                                .map(task -> task.text()
                                        + task.status()
                                        + resolve.apply(task.specs())
                                        + resolve.apply(task.after())),
                        document.tasks().stream().map(Task::text),
                        document.log().stream()
                                .map(entry -> (entry.text().startsWith("about ")
                                                ? texts.get(entry.text().substring(6))
                                                : entry.text())
                                        + (entry.replyTo().isEmpty() ? "" : texts.get(entry.replyTo()))))
                .flatMap(Function.identity())
                .toList();
    }

    private static List<DocumentText> createHistory(DocumentText base, List<Operation> operations, String side) {
        List<DocumentText> history = new ArrayList<>(List.of(base));
        for (Operation operation : operations) {
            DocumentText tip = history.getLast();
            history.add(tip.rewrite(apply(operation, tip.document(), side + " change " + history.size()))
                    .orThrow());
        }
        return history;
    }

    private static FeatureDocument apply(Operation operation, FeatureDocument document, String text) {
        LocalDate date = LocalDate.of(2027, 1, 4);
        Task lastTask = document.tasks().getLast();
        List<String> specIds = document.specs().stream().map(Spec::id).toList();
        return switch (operation) {
            case ADD_SPEC -> document.with(new Spec(document.nextSpecId(), text, ""));
            case ADD_TASK ->
                document.with(Task.open(document.nextTaskId(), text, List.of())
                        .withPlan(text, specIds, List.of(lastTask.id())));
            case FINISH_TASK ->
                lastTask.text().contains("change")
                        ? document.finish(lastTask.id(), "GREEN: 9/9").orThrow()
                        : document;
            case LOG ->
                document.append(
                        date,
                        LogEntry.Kind.AGENT,
                        lastTask.text().contains("change") ? "about " + lastTask.id() : text);
            case ASK_AND_REPLY ->
                document.append(date, LogEntry.Kind.QUESTION, text)
                        .reply(date, LogEntry.Kind.USER, document.nextEntryId(), "yes");
        };
    }
}
