package dev.odd.git.internal.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContentStoreTest {
    @TempDir
    Path directory;

    @Test
    void byteLimitEvictsLeastRecentlyUsedCopy() throws IOException {
        ContentStore store = new ContentStore(directory, 8, 100);
        writeCopy(store, "a1", Duration.ofDays(3));
        writeCopy(store, "a2", Duration.ofDays(2));
        assertThat(store.touch("a1")).isTrue();
        writeCopy(store, "a3", Duration.ZERO);
        store.evict(List.of("a3"));
        assertThat(Stream.of("a1", "a2", "a3").filter(store::touch)).containsExactly("a1", "a3");
    }

    @Test
    void fileCountLimitEvictsOldestCopy() throws IOException {
        ContentStore store = new ContentStore(directory, 1_000, 1);
        writeCopy(store, "a1", Duration.ofDays(1));
        writeCopy(store, "a2", Duration.ZERO);
        store.evict(List.of("a2"));
        assertThat(Stream.of("a1", "a2").filter(store::touch)).containsExactly("a2");
    }

    @Test
    void copyIdleForThirtyDaysIsEvicted() throws IOException {
        ContentStore store = new ContentStore(directory, 1_000, 100);
        writeCopy(store, "a1", Duration.ofDays(31));
        writeCopy(store, "a2", Duration.ofDays(29));
        store.evict(List.of("a2"));
        assertThat(Stream.of("a1", "a2").filter(store::touch)).containsExactly("a2");
    }

    private void writeCopy(ContentStore store, String objectId, Duration age) throws IOException {
        store.write(objectId, "text".getBytes(UTF_8));
        Files.setLastModifiedTime(
                directory.resolve("a").resolve(objectId),
                FileTime.from(Instant.now().minus(age)));
    }
}
