package dev.odd.git.internal.storage;

import static dev.odd.testkit.FeatureAssert.assertThatFeature;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.LogEntry;
import dev.odd.git.TestRepository;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a writer at 200 random moments. It takes minutes, so it runs only by name: {@code -Dtest=KillSoak}. */
class KillSoak {
    @Test
    void killedWriterLeavesValidDocumentAndReleasesLock(@TempDir Path directory)
            throws IOException, InterruptedException {
        String start = "## Tasks\n\n- [ ] T1: one.\n\n## Notes\n\n"
                + "Padding makes a write take longer.\n".repeat(5_000) + "\n## Log\n";
        TestRepository repository = TestRepository.init(directory);
        Random random = new Random(1);
        for (int kill = 0; kill < 200; kill++) {
            repository.write("odd/tasks/export.md", start);
            Process writer = LogWriter.start(repository.root(), "victim", 10_000);
            BufferedReader acknowledged = new BufferedReader(new InputStreamReader(writer.getInputStream(), UTF_8));
            assertThat(acknowledged.readLine()).isEqualTo("ok");
            TimeUnit.MICROSECONDS.sleep(random.nextInt(150_000));
            writer.toHandle().destroyForcibly();
            long written = 1 + acknowledged.lines().count();
            writer.waitFor();
            String text = repository.read("odd/tasks/export.md");
            List<LogEntry> log = assertThatFeature(text).isValid().document().log();
            assertThat((long) log.size()).isBetween(written, written + 1);
            assertThat(text).startsWith(start).endsWith("victim entry " + (log.size() - 1) + "\n");
            assertThat(repository
                            .openSession("shared")
                            .callTool(Map.of("op", "log", "text", "after"))
                            .ok())
                    .isTrue();
            assertThat(repository.root().resolve("odd/tasks").toFile().list()).containsExactly("export.md");
        }
    }
}
