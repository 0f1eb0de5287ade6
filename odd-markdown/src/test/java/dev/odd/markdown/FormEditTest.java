package dev.odd.markdown;

import dev.odd.markdown.DocumentProperties.Change;
import dev.odd.markdown.DocumentProperties.Edit;
import dev.odd.markdown.MergeProperties.Operation;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the properties of edits and merges with fixed input, on every form. */
class FormEditTest {
    private static final List<Operation> OPERATIONS = Stream.of(Operation.values(), Operation.values())
            .flatMap(Stream::of)
            .toList();

    @ParameterizedTest
    @MethodSource("dev.odd.markdown.Forms#listEditableNames")
    void everyEditRoundTripsAndChangesOnlyItsItem(String name) {
        List<Edit> edits = List.of(Edit.values());
        List<Change> changes = IntStream.range(0, edits.size())
                .mapToObj(index ->
                        new Change(edits.get(index), index, index % 2 == 0 ? "plain words" : "Route: `a (S1)."))
                .toList();

        new DocumentProperties().editRoundTripsAndChangesOnlyItsItem(Forms.read(name), changes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"canonical.md", "table-spanish.md", "heading-checklist.md"})
    void rebaseKeepsEveryItemAndReference(String name) {
        new MergeProperties().replayingEachCommitKeepsEveryItemAndReference(Forms.read(name), OPERATIONS, OPERATIONS);
    }
}
