package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FeatureMergeTest {
    private static final String BASE = """
            # Export
            ## Specs
            - S1. "export"
            ## Tasks
            - [ ] T1 (S1): encoder
            ## Log
            - L1 (user): "export"
            """;

    @Test
    void renumbersTheirAdditionsWithReferencesButNotUsersWords() {
        String ours = BASE.replace("## Tasks", "- S2. \"round\"\n## Tasks")
                        .replace("## Log", "- [ ] T2 (S2): rounding\n## Log")
                + "- L2: T2 planned\n";
        String theirs = BASE.replace("## Tasks", "- S2. \"use S2 keys\"\n## Tasks")
                        .replace(
                                "## Log",
                                "- [ ] T2 (S1-S2): keys\n  - a detail of T2\n- [ ] T3 (S2): guide. After: T2\n## Log")
                + "- L2 (open decision): drop T2?\n- L3 (user, reply to L2): keep T2\n";

        FeatureMerge merge = merge(BASE, ours, theirs);

        assertThat(merge.text()).isEqualTo("""
                # Export
                ## Specs
                - S1. "export"
                - S2. "round"
                - S3. "use S2 keys"
                ## Tasks
                - [ ] T1 (S1): encoder
                - [ ] T2 (S2): rounding
                - [ ] T3 (S1, S3): keys
                  - a detail of T3
                - [ ] T4 (S3): guide. After: T3
                ## Log
                - L1 (user): "export"
                - L2: T2 planned
                - L3 (open decision): drop T3?
                - L4 (user, reply to L3): keep T2
                """);
        assertThat(merge.renumberedIds()).isEqualTo(Map.of("S2", "S3", "T2", "T3", "T3", "T4", "L2", "L3", "L3", "L4"));
    }

    static Stream<Arguments> renumbersReferencesInTheirAddition() {
        return Stream.of(
                Arguments.of("S1 and S2", "S1 and S3"),
                Arguments.of("`S2` and S1", "`S3` and S1"),
                Arguments.of("**S1**/s2", "**S1**/S3"),
                Arguments.of("S1..S2", "S1, S3"),
                Arguments.of("S7..S9", "S7..S9"),
                Arguments.of("AWS2, xS2 and S2", "AWS2, xS2 and S3"),
                Arguments.of("“S2” «S2» \"S2\" S2", "“S2” «S2» \"S2\" S3"),
                Arguments.of("“S2, a 5\" S2", "“S3, a 5\" S3"),
                Arguments.of("\"keep\n  S2 keys\" for S2, \"S2\"", "\"keep\n  S2 keys\" for S3, \"S2\""),
                Arguments.of("S1-S2\n  * S1", "S1, S3\n  * S1"),
                Arguments.of("S2\n  > S2\n\n  S2", "S3\n  > S2\n\n  S3"),
                Arguments.of("S2\n  ```\n  S2\n  ```\n  S2", "S3\n  ```\n  S2\n  ```\n  S3"),
                Arguments.of("S2\n  ~~~\n  S2\n  ~~~\n  S2", "S3\n  ~~~\n  S2\n  ~~~\n  S3"));
    }

    @ParameterizedTest
    @MethodSource
    void renumbersReferencesInTheirAddition(String before, String after) {
        String ours = BASE.replace("## Tasks", "- S2. ours\n## Tasks");
        String theirs = BASE.replace("## Tasks", "- S2. theirs\n## Tasks") + "- L2: see " + before + "\n";

        assertThat(merge(BASE, ours, theirs).text()).endsWith("- L2: see " + after + "\n");
    }

    @Test
    void marksOnlyTheItemThatBothSidesChanged() {
        FeatureMerge merge = merge(BASE, BASE.replace("[ ]", "[x]"), BASE.replace("[ ]", "[~]"));

        assertThat(merge.conflicts()).containsExactly("Both sides changed T1.");
        assertThat(merge.text()).isEqualTo(BASE.replace("- [ ] T1 (S1): encoder\n", """
                <<<<<<< ours
                - [x] T1 (S1): encoder
                =======
                - [~] T1 (S1): encoder
                >>>>>>> theirs
                """));
    }

    @Test
    void removalConflictsWithChange() {
        assertThat(merge(BASE, BASE.replace("- [ ] T1 (S1): encoder\n", ""), BASE.replace("[ ]", "[x]"))
                        .isClean())
                .isFalse();
    }

    @Test
    void keepsIdenticalAdditionOnce() {
        String extended = BASE + "\n- L2: noted\n\n## Notes\n";

        assertThat(merge(BASE, extended, extended).text()).isEqualTo(extended);
    }

    @Test
    void keepsTextOutsideItemsFromBothSides() {
        String ours = BASE.replace("# Export", "# CSV export");
        String theirs = BASE.replace("## Log", "## History\n\n## Log");

        assertThat(merge(BASE, ours, theirs).text()).isEqualTo(theirs.replace("# Export", "# CSV export"));
    }

    @Test
    void differentChangesOfOneLineConflict() {
        assertThat(merge(BASE, BASE.replace("# Export", "# A"), BASE.replace("# Export", "# B"))
                        .text())
                .startsWith("<<<<<<< ours\n# A\n=======\n# B\n>>>>>>> theirs\n## Specs");
    }

    @Test
    void keepsOurLineEndingsAndByteOrderMark() {
        String ours = "\uFEFF" + BASE.replace("\n", "\r\n").strip();

        assertThat(merge(BASE, ours, BASE.replace("[ ]", "[x]")).text()).isEqualTo(ours.replace("[ ]", "[x]"));
    }

    @Test
    void reportsCycleThatNeitherSideHad() {
        String base = "## Tasks\n- [ ] T1 a\n- [ ] T2 b\n";

        assertThat(merge(base, base.replace("T1 a", "T1 a. After: T2"), base.replace("T2 b", "T2 b. After: T1"))
                        .conflicts())
                .singleElement()
                .asString()
                .contains("bad-dependency");
    }

    @Test
    void reportsNewCycleBesideOldErrorWithSameCode() {
        String base = "## Tasks\n- [ ] T1 a\n- [ ] T2 b\n- [ ] T3 c. After: T9\n";

        assertThat(merge(base, base.replace("T1 a", "T1 a. After: T2"), base.replace("T2 b", "T2 b. After: T1"))
                        .conflicts())
                .singleElement()
                .asString()
                .contains("closes a cycle");
    }

    @Test
    void errorOfRenumberedTaskIsNoConflict() {
        String base = "## Tasks\n- [ ] T1 a\n";

        assertThat(merge(base, base + "- [ ] T2 b\n", base + "- [ ] T2 c. After: T9\n")
                        .conflicts())
                .isEmpty();
    }

    @Test
    void rejectsUnreadableVersion() {
        assertThatThrownBy(() -> merge(BASE, BASE, "a\0b\0")).hasMessageContaining("theirs:1: error unreadable");
    }

    static Stream<Arguments> alignsRepeatedLines() {
        return Stream.of(
                Arguments.of(
                        "x\nx\ny\ny\n", "x\nx\nours\ny\ny\n", "x\nx\ny\ny\ntheirs\n", "x\nx\nours\ny\ny\ntheirs\n"),
                Arguments.of(
                        "x\nx\ny\ny\n", "x\nours\nx\ny\ny\n", "x\nx\ny\ntheirs\ny\n", "x\nours\nx\ny\ntheirs\ny\n"),
                Arguments.of("x\ny\nx\ny\n", "ours\ny\nx\ny\n", "x\ny\nx\ntheirs\n", "ours\ny\nx\ntheirs\n"),
                Arguments.of("x\nx\ny\ny\n", "x\ny\ny\n", "x\nx\ny\ny\ntheirs\n", "x\ny\ny\ntheirs\n"),
                Arguments.of("x\nx\ny\ny\n", "x\nx\nx\ny\ny\n", "x\nx\ny\ny\ny\n", "x\nx\nx\ny\ny\ny\n"));
    }

    @ParameterizedTest
    @MethodSource
    void alignsRepeatedLines(String base, String ours, String theirs, String expected) {
        assertThat(merge(base + BASE, ours + BASE, theirs + BASE).text()).isEqualTo(expected + BASE);
        assertThat(merge(BASE + "\n" + base, BASE + "\n" + ours, BASE + "\n" + theirs)
                        .text())
                .isEqualTo(BASE + "\n" + expected);
    }

    @Test
    void removedItemDoesNotConflictWithChangeOfNextLine() {
        String ours = BASE.replace("- [ ] T1 (S1): encoder\n", "");

        assertThat(merge(BASE, ours, BASE.replace("## Log", "## Work log")).text())
                .isEqualTo(ours.replace("## Log", "## Work log"));
    }

    @Test
    void conflictOutsideItemsNamesItsLine() {
        assertThat(merge(BASE, BASE.replace("## Specs", "## Spec"), BASE.replace("## Specs", "## Requirements"))
                        .conflicts())
                .containsExactly("Both sides changed the text at line 2.");
    }

    static Stream<Arguments> combinesAppendedTextSectionBySection() {
        return Stream.of(
                Arguments.of(
                        "\n## Log\n\n- L1: a\n",
                        "- [ ] T2 b\n\n## Notes\n\nc\n",
                        "- [ ] T2 b\n\n## Notes\n\nc\n\n## Log\n\n- L1: a\n"),
                Arguments.of("\n## Log\n\n- L1: a\n", "\n## Log\n\n- L1: b\n", "\n## Log\n\n- L1: a\n- L2: b\n"),
                Arguments.of("\n- [ ] T2 b\n", "\n- [ ] T2 c\n", "\n- [ ] T2 b\n\n- [ ] T3 c\n"),
                Arguments.of("\nNote\nours\n", "\nNote\ntheirs\n", "\nNote\nours\ntheirs\n"),
                Arguments.of("\n", "\n", "\n"));
    }

    @ParameterizedTest
    @MethodSource
    void combinesAppendedTextSectionBySection(String ours, String theirs, String expected) {
        String base = "## Tasks\n- [ ] T1 a\n";

        assertThat(merge(base, base + ours, base + theirs).text()).isEqualTo(base + expected);
    }

    @ParameterizedTest
    @CsvSource({"S2-S4, S3-S5", "S2-S3, 'S3, S4'", "S1-S4, 'S1, S3-S5'"})
    void renumberedRangeStaysRangeIfItHasThreeIds(String before, String after) {
        String ours = BASE.replace("## Tasks", "- S2. ours\n## Tasks");
        String theirs = BASE.replace("## Tasks", "- S2. a\n- S3. b\n- S4. c\n## Tasks") + "- L2: see " + before + "\n";

        assertThat(merge(BASE, ours, theirs).text()).endsWith("- L2: see " + after + "\n");
    }

    @Test
    void mergesVersionsThatHaveAnUnclosedFence() {
        String base = BASE + "\n```\n";

        assertThat(merge(base, base, base.replace("[ ]", "[x]")))
                .returns(true, FeatureMerge::isClean)
                .returns(base.replace("[ ]", "[x]"), FeatureMerge::text);
    }

    @Test
    void reportsNewErrorBesideInheritedOneOfSameKind() {
        String base = "## Tasks\n- [ ] T1 a. After: T9\n- [ ] T2 b\n- [ ] T3 c\n";

        assertThat(merge(base, base.replace("- [ ] T3 c\n", ""), base.replace("T2 b", "T2 b. After: T3"))
                        .conflicts())
                .anyMatch(conflict -> conflict.contains("T2 comes after T3, which is not a task"));
    }

    @Test
    void rebaseFollowsEntriesThatDifferOnlyInTheirReferences() {
        String base = "## Log\n- L1: T1 done\n- L2: T2 done\n";
        String ours = "## Log\n- L1: other\n- L2: T1 done\n- L3: T2 done\n";

        assertThat(merge(base, ours, base + "- L3: corrects L1 and L2\n").text())
                .isEqualTo(ours + "- L4: corrects L2 and L3\n");
    }

    @Test
    void rebaseFollowsEqualEntriesInOrder() {
        String base = "## Log\n- L1: retry\n- L2: retry\n";
        String ours = "## Log\n- L1: a\n- L2: b\n- L3: retry\n- L4: retry\n";

        assertThat(merge(base, ours, base + "- L3: corrects L1 and L2\n").text())
                .isEqualTo(ours + "- L5: corrects L3 and L4\n");
    }

    private static FeatureMerge merge(String base, String ours, String theirs) {
        return FeatureMerge.of(FeatureMarkdown.parse(base), FeatureMarkdown.parse(ours), FeatureMarkdown.parse(theirs));
    }
}
