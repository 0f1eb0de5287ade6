package dev.odd.engram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.odd.engram.FakeEngram.Version;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorCopy.Integrity;
import dev.odd.spi.MirrorException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@EnumSource(Version.class)
class EngramMirrorTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final String KEY = "odd/export/tasks";
    private static final String PATH = "odd/tasks/export.md";

    @AutoClose
    private final FakeEngram engram;

    private final EngramMirror mirror;

    EngramMirrorTest(Version version) {
        engram = new FakeEngram(version);
        mirror = engram.mirror();
    }

    @Test
    void copyHasPathAndPlainTextUnderStandardKey() {
        assertThat(engram.requests).isEmpty();
        save("# Export\n");
        assertThat(engram.listStoredValues("topic_key")).containsExactly(KEY);
        assertThat(engram.listStoredValues("title")).containsExactly(KEY);
        assertThat(engram.listStoredValues("content")).containsExactly("""
                <!-- odd-mirror bytes=36 sha256=9f138e02ddd05a19ebc1c2cb9be6b403544d2552ac70f25cb95238396f03f489 -->
                Path: odd/tasks/export.md

                # Export

                <!-- /odd-mirror -->""");
    }

    @Test
    void similarRowsInSearchResultsDoNotHideCopy() {
        save("# Export\n");
        for (int i = 0; i < 25; i++) {
            engram.add("demo", "note/" + i, "note", "see " + KEY);
        }
        assertThat(text()).contains("# Export\n");
    }

    @Test
    void similarRowIsNotACopy() {
        engram.add("demo", "odd_export/tasks", KEY, "# Twin");
        engram.add("other", KEY, KEY, "# Another project");
        engram.add("demo", KEY, KEY, "# Personal").put("scope", "personal");
        assertThat(text()).isEmpty();
    }

    @Test
    void latestDuplicateRowIsLoaded() {
        engram.add("demo", KEY, KEY, "# Later");
        engram.add("demo", KEY, KEY, "# Earlier").put("updated_at", "2027-01-01 00:00:00");
        assertThat(text()).contains("# Later\n");

        engram.add("demo", KEY, KEY, "# In the same second");
        save("# Ours\n");
        assertThat(text()).contains("# Ours\n");
    }

    @Test
    void agentCopyIsFoundWithAnyTitle() {
        engram.add("demo", KEY, "Progress", "Path: " + PATH + "\n\n# Export\n");
        assertThat(mirror.load("export", TIMEOUT)).contains(new MirrorCopy(PATH, "# Export\n", Integrity.UNPROVEN));
    }

    @Test
    void agentCopyUnderFoldedKeyIsMatchedByPath() {
        engram.add("demo", "odd/CSV Export/tasks", "Progress", "odd/tasks/CSV Export.md\n# Export");
        assertThat(mirror.load("CSV Export", TIMEOUT).map(MirrorCopy::text)).contains("# Export\n");
        assertThat(mirror.load("CSV-Export", TIMEOUT)).isEmpty();
    }

    @Test
    void specialNamesGetStableKeys() {
        List<String> features = List.of(
                "ñ".repeat(55),
                "ñ".repeat(56),
                "a" + "😀".repeat(70),
                "ΟΔΟΣ",
                "İ",
                "a\u00a0b",
                "a\"b",
                "a&b=c#d+e",
                "<private>a</private>",
                "A",
                EngramNames.toTopicKey("A").split("/", -1)[1]);
        features.forEach(feature -> mirror.save(feature, PATH, "# " + features.indexOf(feature), TIMEOUT));
        features.forEach(feature -> assertThat(mirror.load(feature, TIMEOUT).map(MirrorCopy::text))
                .contains("# " + features.indexOf(feature)));
        assertThat(engram.listStoredValues("topic_key"))
                .contains("odd/" + "ñ".repeat(55) + "/tasks", "odd/a~559aead08264d579/tasks");
    }

    @Test
    void saveUsesManualSessionOfNormalizedProject() {
        engram.mirror(" My--Cafe\u0301__2 ").save("export", PATH, "# Export\n", TIMEOUT);
        assertThat(engram.listStoredValues("project")).containsExactly("my-café_2");
        assertThat(engram.projectsBySession).containsOnlyKeys("manual-save-my-café_2");
    }

    @Test
    void agentCopyIsFoundUnderRawProjectName() {
        engram.add("Demo", KEY, KEY, "# Export");
        assertThat(engram.mirror("Demo").load("export", TIMEOUT)).isPresent();
    }

    @Test
    void saveResumesEndedSession() {
        engram.endedSessions.add("manual-save-demo");
        save("# Export\n");
        assertThat(text()).contains("# Export\n");
    }

    @Test
    void privateSpansAreNeverSent() {
        save("a <private>hush</private> b \\<PRIVATE>hush\nhush\\</private> c <private>open");
        assertThat(engram.requests).noneMatch(request -> request.contains("hush"));
        assertThat(mirror.load("export", TIMEOUT))
                .contains(new MirrorCopy(PATH, "a [REDACTED] b [REDACTED] c [REDACTED]", Integrity.REDACTED));
    }

    @Test
    void brokenSurrogateIsReplacedBeforeHashing() {
        save("a\ud83db 😀");
        assertThat(mirror.load("export", TIMEOUT)).contains(new MirrorCopy(PATH, "a\uFFFDb 😀", Integrity.PROVEN));
    }

    @Test
    void copyAtLimitIsOneReadableRow() {
        save(createTextOfSize(engram.store.limit));

        assertThat(engram.listStoredValues("topic_key")).containsExactly(KEY);
    }

    @Test
    void copyOneByteOverLimitIsStoredInParts() {
        String text = createTextOfSize(engram.store.limit) + "x";
        save(text);

        assertThat(text()).contains(text);
        assertThat(engram.listStoredValues("topic_key")).hasSize(3);
    }

    @Test
    void partsAreSplitBetweenCharactersAndKeepWhitespace() {
        String text = "😀 \n".repeat(engram.store.limit / 2);
        save(text);

        assertThat(mirror.load("export", TIMEOUT)).contains(new MirrorCopy(PATH, text, Integrity.PROVEN));
    }

    @Test
    void failureAtAnyRequestLeavesOneWholeCopy() {
        String earlierText = "a".repeat(engram.store.limit * 2);
        String laterText = "b".repeat(engram.store.limit * 2);
        save(earlierText);
        engram.requests.clear();
        save(laterText);
        int requestCount = engram.requests.size();

        Set<String> loadedTexts = new HashSet<>();
        for (int failureIndex = 0; failureIndex < requestCount; failureIndex++) {
            engram.store.rows.clear();
            save(earlierText);
            engram.failAfter(failureIndex);
            assertThatExceptionOfType(MirrorException.class).isThrownBy(() -> save(laterText));
            engram.failAfter(Integer.MAX_VALUE);
            loadedTexts.add(text().orElseThrow());
        }

        assertThat(loadedTexts).containsExactlyInAnyOrder(earlierText, laterText);
    }

    @Test
    void replacedPartsAreDeleted() {
        save("a".repeat(engram.store.limit * 2));
        save("# Small\n");

        assertThat(engram.listStoredValues("topic_key")).containsExactly(KEY);
    }

    @Test
    void abandonedPartIsDeletedOnLaterDay() {
        String prefix = EngramNames.toPartKeyPrefix(KEY);
        engram.add("demo", prefix + "0/1", prefix + "0/1", "<!-- odd-part -->\nold")
                .put("updated_at", "2027-01-01 23:59:59");
        engram.add("demo", prefix + "1/1", prefix + "1/1", "<!-- odd-part -->\nin progress");
        save("a".repeat(engram.store.limit));

        assertThat(engram.listStoredValues("topic_key"))
                .contains(prefix + "1/1")
                .doesNotContain(prefix + "0/1");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void missingPartMakesCopyDamaged(int rowIndex) {
        save("a".repeat(engram.store.limit * 2));
        engram.store.rows.remove(rowIndex);

        assertThat(mirror.load("export", TIMEOUT).map(MirrorCopy::integrity)).contains(Integrity.DAMAGED);
    }

    @Test
    void repositoriesWithOneProjectNameKeepSeparateCopies() {
        EngramMirror first = mirror.forRepository(List.of("host/first/api"));
        EngramMirror second = mirror.forRepository(List.of("host/second/api"));
        String largeText = "# First\n".repeat(engram.store.limit / 4);
        first.save("export", PATH, largeText, TIMEOUT);

        assertThat(second.load("export", TIMEOUT)).isEmpty();
        assertThat(second.loadAll(TIMEOUT)).isEmpty();
        second.save("export", PATH, "# Second\n", TIMEOUT);
        assertThat(first.load("export", TIMEOUT).map(MirrorCopy::text)).contains(largeText);
        assertThat(second.loadAll(TIMEOUT))
                .isEqualTo(Map.of("export", new MirrorCopy(PATH, "# Second\n", Integrity.PROVEN)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"archive/export", "archive/Export", "CSV export"})
    void loadAllReturnsWholeFeatureName(String feature) {
        mirror.save(feature, "shop/odd/tasks/" + feature + ".md", "# Export\n", TIMEOUT);

        assertThat(mirror.loadAll(TIMEOUT)).containsOnlyKeys(feature);
    }

    @Test
    void checkoutsThatShareOneIdShareCopy() {
        mirror.forRepository(List.of("origin", "first")).save("export", PATH, "# Export\n", TIMEOUT);

        assertThat(mirror.forRepository(List.of("origin", "second")).load("export", TIMEOUT))
                .isPresent();
    }

    @Test
    void format1CopyOpensInAnyRepository() {
        save("# Export\n");

        assertThat(mirror.forRepository(List.of("origin")).load("export", TIMEOUT))
                .contains(new MirrorCopy(PATH, "# Export\n", Integrity.PROVEN));
    }

    @Test
    void searchFindsCopyOfAnotherProject() {
        String text = "a".repeat(engram.store.limit);
        engram.mirror("former-name").save("export", PATH, text, TIMEOUT);

        assertThat(mirror.searchAllProjects("export", TIMEOUT))
                .extracting(MirrorCopy::text)
                .containsExactly(text);
    }

    @Test
    void probeIsSkippedWhenStoredCopyIsAsLarge() {
        engram.store.limit = 50_000;
        save(createTextOfSize(5_000));
        engram.requests.clear();
        save(createTextOfSize(4_000));
        assertThat(engram.requests).noneMatch(request -> request.contains("odd-probe"));
    }

    @Test
    void truncatedCopyDoesNotSkipProbe() {
        engram.add("demo", KEY, KEY, "y".repeat(60_000));
        String text = createTextOfSize(engram.store.limit + 1);
        save(text);

        assertThat(text()).contains(text);
    }

    @Test
    void undeletableProbeIsShrunkAndReused() {
        engram.store.limit = 50_000;
        engram.deletingNeedsToken = true;
        save(createTextOfSize(3_000));
        save(createTextOfSize(4_000));
        assertThat(engram.listStoredValues("content"))
                .containsExactly(
                        "ODD no longer uses this observation. It can be deleted.",
                        CopyEnvelope.wrap(PATH, createTextOfSize(4_000), false, RepositoryTag.UNKNOWN));
    }

    /** Returns a document whose copy has this many bytes. */
    private static String createTextOfSize(int bytes) {
        return "x"
                .repeat(bytes
                        - (CopyEnvelope.wrap(PATH, "x".repeat(bytes), false, RepositoryTag.UNKNOWN)
                                        .length()
                                - bytes));
    }

    private void save(String text) {
        mirror.save("export", PATH, text, TIMEOUT);
    }

    private Optional<String> text() {
        return mirror.load("export", TIMEOUT).map(MirrorCopy::text);
    }
}
