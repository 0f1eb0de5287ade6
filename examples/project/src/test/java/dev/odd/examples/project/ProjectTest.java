package dev.odd.examples.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectTest {
    @TempDir
    private Path directory;

    @ParameterizedTest
    @ValueSource(strings = {"../outside.txt", "link/outside.txt", "dangling"})
    void fileOutsideProjectIsNotWritten(String path) throws IOException {
        Path root = Files.createDirectory(directory.resolve("project"));
        Files.createSymbolicLink(root.resolve("link"), directory);
        Files.createSymbolicLink(root.resolve("dangling"), directory.resolve("outside.txt"));

        assertThatThrownBy(() -> new Project(root).writeFile(path, ""))
                .isInstanceOfAny(IllegalArgumentException.class, UncheckedIOException.class);
        assertThat(directory.resolve("outside.txt")).doesNotExist();
    }

    @Test
    void writeCreatesDirectories() {
        new Project(directory).writeFile("a/b/c.txt", "señor");

        assertThat(new Project(directory).readFile("a/b/c.txt")).isEqualTo("señor");
    }

    @Test
    void commandReportsExitStatusAndErrorOutput() {
        assertThat(new Project(directory).runCommand("printf failure >&2; exit 3"))
                .isEqualTo(new Project.CommandResult(3, "failure", false));
    }

    @Test
    void commandIsKilledAtTimeout() {
        assertThat(new Project(directory, Duration.ofMillis(100))
                        .runCommand("sleep 60")
                        .timedOut())
                .isTrue();
    }
}
