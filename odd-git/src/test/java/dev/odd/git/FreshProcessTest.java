package dev.odd.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.Snapshot;
import dev.odd.spi.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jgit.util.SystemReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Behaviour that depends on a JVM's heap size, or on its being the first to use JGit. */
class FreshProcessTest {
    private static final int FILE_COUNT = 48;
    private static final int FILE_LENGTH = 1024 * 1024;

    @TempDir
    Path directory;

    @Test
    void queriesWriteNothingInHomeAndKeepGlobalJGitState() throws IOException {
        TestRepository repository = TestRepository.init(directory.resolve("shop"));
        repository
                .write("A.java", "packed\r\n")
                .write(".gitattributes", "* text=auto")
                .commitAll();
        repository.runGit("tag", "-am", "first", "v1");
        repository.runGit("gc", "-q");
        repository.write("B.java", "loose").commitAll();
        repository.write("A.java", "dirty\r\n").write("B.java", "dirty");
        assertThat(runMain(repository, EveryQuery.class)).endsWith("same reader: true");
        assertThat(directory.resolve("home")).isEmptyDirectory();
    }

    @Test
    void diffLargerThanHeapIsRead() throws IOException {
        TestRepository repository = TestRepository.init(directory.resolve("shop"));
        for (int index = 0; index < FILE_COUNT; index++) {
            repository.write(index + ".csv", "%02d".formatted(index).repeat(FILE_LENGTH / 2));
        }
        assertThat(runMain(repository, DiffLength.class)).endsWith("length: " + FILE_COUNT * FILE_LENGTH);
    }

    private String runMain(TestRepository repository, Class<?> mainClass) throws IOException {
        Path home = Files.createDirectory(directory.resolve("home"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return repository.runProcess(List.of(
                "env",
                "-i",
                "PATH=" + System.getenv("PATH"),
                "HOME=" + home,
                java,
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                mainClass.getName()));
    }

    static final class EveryQuery {
        public static void main(String[] arguments) {
            SystemReader reader = SystemReader.getInstance();
            Path project = Path.of("");
            Workspace workspace = GitOdd.workspace(project);
            Snapshot snapshot = workspace.snapshot(_ -> true);
            workspace.preserve(snapshot);
            workspace.isIgnored("a.log");
            Stream.of("main", "v1", "HEAD~1", snapshot.head().substring(0, 7), "abcdef1", "1".repeat(40), "missing")
                    .forEach(workspace::commit);
            for (Changes changes : List.of(GitOdd.changes(project, "v1"), GitOdd.changes(project, "v1", "HEAD"))) {
                changes.files().forEach(FileChange::before);
                changes.search().find(Set.of("packed"), _ -> true);
            }
            System.out.print("same reader: " + reader.equals(SystemReader.getInstance()));
        }
    }

    static final class DiffLength {
        public static void main(String[] arguments) {
            Changes changes = GitOdd.changes(Path.of(""), "HEAD");
            System.out.print("length: "
                    + changes.files().stream()
                            .mapToInt(file -> file.after().length())
                            .sum());
        }
    }
}
