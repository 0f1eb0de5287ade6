package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.RefusalCode;
import dev.odd.document.Task;
import dev.odd.fixture.ModelFormat;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import dev.odd.spi.InMemory;
import dev.odd.spi.Mirror;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorCopy.Integrity;
import dev.odd.spi.MirrorException;
import dev.odd.spi.MirrorException.Problem;
import dev.odd.spi.MirrorStatus;
import dev.odd.spi.SyncStore;
import dev.odd.text.internal.PrivateSpans;
import dev.odd.text.internal.Texts;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Synchronization with the mirror, conflicts and restores. */
class MirrorTest extends SessionFixture {
    private static final Operation.Log NOTE = new Operation.Log("note");

    private final FakeMirror mirror = new FakeMirror();
    private final SyncStore syncStore = InMemory.syncState();

    private static final class FakeMirror implements Mirror {
        private Optional<MirrorCopy> copy = Optional.empty();
        private Optional<Problem> problem = Optional.empty();
        private boolean damagesCopy;
        private Duration lastTimeout = Duration.ZERO;
        private List<MirrorCopy> otherCopies = List.of();
        private Runnable onSave = () -> {};
        private int saveCount;
        private int loadCount;
        private int shareableCount;

        @Override
        public Optional<MirrorCopy> load(String feature, Duration timeout) {
            loadCount++;
            lastTimeout = timeout;
            problem.filter(kind -> kind != Problem.TOO_LARGE).ifPresent(kind -> {
                throw new MirrorException(kind, "it is down");
            });
            return copy;
        }

        @Override
        public void save(String feature, String path, String text, Duration timeout) {
            saveCount++;
            problem.ifPresent(kind -> {
                throw new MirrorException(kind, "too large");
            });
            Integrity integrity = damagesCopy ? Integrity.DAMAGED : Integrity.PROVEN;
            copy = Optional.of(
                    new MirrorCopy(path, damagesCopy ? text.substring(9) : PrivateSpans.replace(text, "_"), integrity));
            onSave.run();
        }

        @Override
        public String shareable(String text) {
            shareableCount++;
            return PrivateSpans.replace(text, "_");
        }

        @Override
        public List<MirrorCopy> searchAllProjects(String feature, Duration timeout) {
            return otherCopies;
        }

        String getText() {
            return copy.orElseThrow().text();
        }
    }

    @BeforeEach
    void setUp() {
        configure(builder -> builder.mirror(mirror).syncState(syncStore));
    }

    @Test
    void eachWriteIsSentOnce() {
        createFeature();
        assertThat(executeForText(new Operation.Resume())).contains("Mirror: synced.");
        session.endTurn("Done.");
        session.endTurn("Done.");
        execute(NOTE);

        assertThat(mirror.saveCount).isEqualTo(2);
        assertThat(mirror.copy).contains(new MirrorCopy(DOCUMENT_PATH, getFileText(), Integrity.PROVEN));
    }

    @Test
    void shareableTextIsComputedOnceForEachSend() {
        createFeature();
        mirror.shareableCount = 0;

        execute(new Operation.Resume());

        assertThat(mirror.shareableCount).isOne();
    }

    @Test
    void versionsOfFormatOneMayBeOverwritten() {
        createFeature();
        mirror.copy = Optional.of(new MirrorCopy(DOCUMENT_PATH, "# Earlier\n", Integrity.PROVEN));
        syncStore.update("export", _ -> Map.of("ours", "0123 " + Texts.computeSha256("# Earlier")));

        assertThat(executeForText(NOTE)).contains("Mirror: synced.");
    }

    @Test
    void copyWithoutPrivateSpansIsReportedAsRedacted() {
        createFeature();

        assertThat(executeForText(new Operation.Log("<private>secret</private>")))
                .contains("Mirror: synced (redacted");
    }

    @Test
    void damagedCopyIsPendingAndOverwrittenByNextWrite() {
        createFeature();
        mirror.damagesCopy = true;
        assertThat(executeForText(NOTE)).contains("Mirror: pending (the copy that was read back differs");
        mirror.damagesCopy = false;

        assertThat(executeForText(NOTE)).contains("Mirror: synced.");
    }

    @Test
    void oversizedDocumentIsNotSentAgain() {
        createFeature();
        String lastWholeCopy = mirror.getText();
        mirror.problem = Optional.of(Problem.TOO_LARGE);
        execute(NOTE);

        assertThat(executeForText(NOTE)).contains("pending (too large)");
        assertThat(mirror.saveCount).isEqualTo(2);
        assertThat(mirror.getText()).isEqualTo(lastWholeCopy);
    }

    @Test
    void pendingCopyIsReportedAndRetriedAtClose() {
        mirror.problem = Optional.of(Problem.UNAVAILABLE);
        createFeature();
        execute(new Operation.Pause("two decimals"));
        assertThat(expectClose("Later.")).contains("pending: it is down");
        assertThat(events).extracting(Event::type).contains(Event.Type.MIRROR_PENDING);
        mirror.problem = Optional.empty();
        session.startTurn("Thanks");

        assertThat(expectClose("Bye.")).isEmpty();
        assertThat(mirror.getText()).isEqualTo(getFileText());
    }

    @Test
    void slowMirrorIsNotContactedForOneMinute() {
        mirror.problem = Optional.of(Problem.SLOW);
        createFeature();
        mirror.problem = Optional.empty();
        clock.advance(Duration.ofSeconds(59));
        assertThat(executeForText(NOTE)).contains("pending (it is down)");
        assertThat(mirror.loadCount).isEqualTo(1);
        clock.advance(Duration.ofSeconds(1));

        assertThat(executeForText(NOTE)).contains("Mirror: synced.");
    }

    @Test
    void resumeEndsBackoff() {
        mirror.problem = Optional.of(Problem.SLOW);
        createFeature();
        mirror.problem = Optional.empty();

        assertThat(executeForText(new Operation.Resume())).contains("Mirror: synced.");
        assertThat(executeForText(NOTE)).contains("Mirror: synced.");
    }

    @Test
    void configuredTimeoutReachesMirror() {
        configure(builder -> builder.mirror(mirror).mirrorTimeout(Duration.ofSeconds(7)));
        createFeature();

        assertThat(mirror.lastTimeout).hasSeconds(7);
    }

    @Test
    void longOutageCausesNoConflict() {
        createFeature();
        mirror.problem = Optional.of(Problem.UNAVAILABLE);
        IntStream.range(0, 40).forEach(index -> execute(new Operation.Log("note " + index)));
        mirror.problem = Optional.empty();

        assertThat(executeForText(NOTE)).contains("Mirror: synced.");
    }

    @Test
    void restoreOfCurrentCopyHasNoWarning() {
        createFeature();
        execute(new Operation.Log("<private>secret</private>"));

        assertThat(deleteFileAndResume()).contains("restored").doesNotContain("older");
    }

    @Test
    void restoreReportsCopyOlderThanLastFile() {
        createFeature();
        mirror.problem = Optional.of(Problem.UNAVAILABLE);
        execute(NOTE);
        mirror.problem = Optional.empty();

        assertThat(deleteFileAndResume()).contains("is older than this checkout's last file");
    }

    @Test
    void restoreReportsCopyOfAnotherCheckout() {
        createConflict();

        assertThat(deleteFileAndResume()).contains("from another checkout, and may be older");
    }

    @Test
    void restoreFindsOwnCopyUnderFormerProjectName() {
        createFeature();
        String text = getFileText();
        mirror.otherCopies = List.of(
                new MirrorCopy(DOCUMENT_PATH, "another repository's", Integrity.PROVEN), mirror.copy.orElseThrow());
        mirror.copy = Optional.empty();

        assertThat(deleteFileAndResume()).contains("restored");
        assertThat(mirror.getText()).isEqualTo(text);
    }

    @Test
    void resumeWithoutNameListsUnfinishedFeaturesThatOnlyMirrorHas() {
        Mirror sharedMirror = InMemory.mirror();
        configure(builder -> builder.mirror(sharedMirror));
        createFeature();
        sharedMirror.save(
                "import", "", ModelFormat.toText(createDocument("", Task.open("T1", "a", List.of()))), Duration.ZERO);
        sharedMirror.save("empty", "", ModelFormat.toText(createDocument("")), Duration.ZERO);

        assertThat(executeForText(new Operation.Resume())).contains("only the mirror has (1)", "- import: 0/1 done");
    }

    @Test
    void fileChangedDuringTransferIsSentAgain() {
        createFeature();
        mirror.onSave = () -> saveDocument(FEATURE, createDocument("newer"));
        execute(NOTE);

        assertThat(mirror.getText()).contains("newer");
    }

    @Test
    void fileOverwritesCopyFromSameCheckout() {
        createFeature();
        saveDocument(FEATURE, getDocument().start("T1").orThrow());

        assertThat(odd.features())
                .extracting(Feature::mirror)
                .containsExactly(Optional.of(new MirrorStatus.Pending("not sent yet")));
        assertThat(executeForText(new Operation.Resume())).contains("Mirror: synced.");
        assertThat(odd.features())
                .extracting(Feature::mirror)
                .containsExactly(Optional.of(new MirrorStatus.Synced("")));
    }

    @Test
    void freshCloneThatMatchesCopyIsNoConflict() {
        createFeature();
        configure(builder -> builder.mirror(mirror));
        documents.update(FEATURE, text -> text.orElseThrow() + "\r\n");

        assertThat(executeForText(NOTE)).contains("Mirror: synced.");
    }

    @Test
    void matchingCopyWithoutHashIsReportedAsUnproven() {
        createFeature();
        mirror.copy = Optional.of(new MirrorCopy("", getFileText(), Integrity.UNPROVEN));

        assertThat(executeForText(new Operation.Resume())).contains("synced (unproven");
    }

    @Test
    void copyFromAnotherCheckoutIsConflict() {
        String theirText = createConflict();

        assertThat(executeForText(new Operation.Block("T1", "no key")))
                .contains("conflict", "not from this checkout", "the header, T1, L2", "call resolve");
        assertThat(mirror.getText()).isEqualTo(theirText);
        assertThat(events).extracting(Event::type).contains(Event.Type.MIRROR_CONFLICT);
    }

    @ParameterizedTest
    @EnumSource
    void resolveKeepsChosenSide(Operation.Resolve.Side side) {
        String theirText = createConflict();
        execute(NOTE);
        String ourText = getFileText();

        assertThat(executeForText(new Operation.Resolve(side))).contains("The other is in", "Mirror: synced.");
        assertThat(List.of(getFileText(), mirror.getText()))
                .containsOnly(side == Operation.Resolve.Side.FILE ? ourText : theirText);
    }

    @Test
    void resolveWithoutConflictIsRefused() {
        createFeature();

        expectRefusal(RefusalCode.NO_CONFLICT, new Operation.Resolve(Operation.Resolve.Side.FILE));
    }

    @Test
    void resolveInReadOnlyTurnIsRefused() {
        String theirText = createConflict();
        execute(NOTE);
        session.startTurn("What differs?");

        expectRefusal(RefusalCode.READ_ONLY, new Operation.Resolve(Operation.Resolve.Side.FILE));
        assertThat(mirror.getText()).isEqualTo(theirText);
    }

    @Test
    void resolveRefusesSummaryAsDocument() {
        mirror.copy = Optional.of(new MirrorCopy(DOCUMENT_PATH, "We built half of it.", Integrity.UNPROVEN));
        createFeature();

        expectRefusal(RefusalCode.DAMAGED_COPY, new Operation.Resolve(Operation.Resolve.Side.MIRROR));
    }

    @ParameterizedTest
    @CsvSource({
        "PROVEN, restored from the mirror.",
        "REDACTED, private parts never reached",
        "UNPROVEN, may not be whole"
    })
    void resumeRestoresMissingFile(Integrity integrity, String note) {
        String text = ModelFormat.toText(createDocument("", Task.open("T1", "a", List.of())));
        mirror.copy = Optional.of(new MirrorCopy(DOCUMENT_PATH, text, integrity));

        assertThat(session.execute(FEATURE, new Operation.Resume()).orThrow().text())
                .contains(note);
        assertThat(getFileText()).isEqualTo(text);
    }

    @ParameterizedTest
    @EnumSource(names = {"DAMAGED", "UNPROVEN"})
    void resumeRestoresNothingFromDamagedCopyOrSummary(Integrity integrity) {
        mirror.copy = Optional.of(new MirrorCopy(DOCUMENT_PATH, "We built half of it.", integrity));

        assertThat(expectRefusal(RefusalCode.DAMAGED_COPY, session.execute(FEATURE, new Operation.Resume())))
                .contains("We built half of it.");
        assertThat(documents.features()).isEmpty();
    }

    @Test
    void resumeInReadOnlyTurnRestoresNothing() {
        mirror.copy = Optional.of(new MirrorCopy(DOCUMENT_PATH, "text", Integrity.PROVEN));
        session.startTurn(new TurnStart("Continue", true));

        expectRefusal(RefusalCode.READ_ONLY, session.execute(FEATURE, new Operation.Resume()));
        assertThat(documents.features()).isEmpty();
    }

    @Test
    void resumeOfMissingFileReportsUnavailableMirror() {
        mirror.problem = Optional.of(Problem.UNAVAILABLE);

        assertThat(expectRefusal(RefusalCode.MIRROR_UNAVAILABLE, session.execute(FEATURE, new Operation.Resume())))
                .contains("it is down");
    }

    private String deleteFileAndResume() {
        configure(builder -> builder.mirror(mirror).syncState(syncStore).documents(InMemory.documents()));
        session.startTurn("Go on with the export");
        return session.execute(FEATURE, new Operation.Resume()).orThrow().text();
    }

    private String createConflict() {
        createFeature();
        String theirText =
                ModelFormat.toText(getDocument().with(getDocument().header().withRunner("their runner")));
        mirror.copy = Optional.of(new MirrorCopy(DOCUMENT_PATH, theirText, Integrity.PROVEN));
        return theirText;
    }

    private String getFileText() {
        return documents.read(FEATURE).orElseThrow();
    }
}
