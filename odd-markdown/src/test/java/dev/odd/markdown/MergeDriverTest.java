package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeDriverTest {
    @TempDir
    Path directory;

    @Test
    void appendsAttributeOnce() throws IOException {
        TestRepository repository = TestRepository.create(directory);
        Files.writeString(directory.resolve(".gitattributes"), "*.png binary");

        assertThat(MergeDriver.install(directory, List.of("odd"))).isTrue();
        assertThat(MergeDriver.install(directory, List.of("odd"))).isFalse();

        assertThat(repository.runGit("check-attr", "merge", "odd/tasks/x.md")).endsWith("merge: odd");
        assertThat(Files.readAllLines(directory.resolve(".gitattributes"))).hasSize(2);
    }

    @Test
    void quotesLauncher() throws IOException {
        TestRepository repository = TestRepository.create(directory);

        MergeDriver.install(directory, List.of("/a b/100%/it's"));

        assertThat(repository.runGit("config", "merge.odd.driver")).isEqualTo("'/a b/100%%/it'\\''s' merge %O %A %B");
    }
}
