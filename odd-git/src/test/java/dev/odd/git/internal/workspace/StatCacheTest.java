package dev.odd.git.internal.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.git.internal.workspace.backend.FileStat;
import dev.odd.git.internal.workspace.backend.TreeEntry;
import dev.odd.git.internal.workspace.backend.WorkingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatCacheTest {
    private static final WorkingFile FILE = new WorkingFile("data.bin", Optional.empty(), false);
    private static final long CHANGED_NANOS = 5_000_000_123L;
    private static final FileStat STAT = new FileStat(0100644, 10, 1, CHANGED_NANOS, 7);
    private static final Instant LATER = Instant.ofEpochSecond(6);

    @TempDir
    Path directory;

    @Test
    void entrySurvivesReload() {
        assertThat(addAndReload(STAT, LATER).findContentId(FILE, STAT)).contains("id");
    }

    @Test
    void changedCtimeInvalidatesEntry() {
        assertThat(addAndReload(STAT, LATER).findContentId(FILE, new FileStat(0100644, 10, 1, CHANGED_NANOS + 1, 7)))
                .isEmpty();
    }

    @Test
    void changedIndexEntryInvalidatesEntry() {
        WorkingFile staged = new WorkingFile("data.bin", Optional.of(new TreeEntry(0100755, "other")), false);
        assertThat(addAndReload(STAT, LATER).findContentId(staged, STAT)).isEmpty();
    }

    @Test
    void fileHashedWithinOneClockTickIsNotCached() {
        assertThat(addAndReload(STAT, Instant.ofEpochMilli(5_004)).findContentId(FILE, STAT))
                .isEmpty();
    }

    @Test
    void wholeSecondTimestampIsRacyForTwoSeconds() {
        FileStat coarse = new FileStat(0100644, 10, 1, 5_000_000_000L, 7);
        assertThat(addAndReload(coarse, LATER).findContentId(FILE, coarse)).isEmpty();
    }

    @Test
    void damagedFileIsIgnored() throws IOException {
        addAndReload(STAT, LATER);
        Path file = directory.resolve("cache");
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - Long.BYTES - 1]++;
        assertThat(StatCache.load(Files.write(file, bytes)).findContentId(FILE, STAT))
                .isEmpty();
    }

    private StatCache addAndReload(FileStat stat, Instant hashedAt) {
        StatCache cache = StatCache.load(directory.resolve("cache"));
        cache.add(FILE, stat, "id", hashedAt);
        cache.saveIfModified();
        return StatCache.load(directory.resolve("cache"));
    }
}
