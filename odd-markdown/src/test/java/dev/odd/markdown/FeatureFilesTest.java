package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.odd.spi.PortException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureFilesTest {
    @TempDir
    Path directory;

    @Test
    void listsVisibleMarkdownFilesExceptReadme() throws IOException {
        for (String path : List.of("b.md", "UP.MD", "old/a.md", "readme.md", ".draft.md", ".old/c.md", "notes.txt")) {
            Files.createDirectories(directory.resolve(path).getParent());
            Files.writeString(directory.resolve(path), "");
        }
        Files.createSymbolicLink(directory.resolve("link"), directory.resolve("old"));

        assertThat(FeatureFiles.list(directory)).containsExactly("UP.MD", "b.md", "old/a.md");
    }

    @Test
    void missingDirectoryHasNoDocuments() {
        assertThat(FeatureFiles.list(directory.resolve("missing"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "---------, tasks",
        "r--------, tasks",
        "---------, tasks/old",
        "r--------, tasks/old",
        "--x------, tasks/old",
        "---------, ."
    })
    @DisabledOnOs(OS.WINDOWS)
    void directoryWithoutPermissionIsAnError(String permissions, String name) throws IOException {
        Path tasks = directory.resolve("tasks");
        Files.createFile(Files.createDirectories(tasks.resolve("old")).resolve("a.md"));
        Path denied = directory.resolve(name).normalize();
        Files.setPosixFilePermissions(denied, PosixFilePermissions.fromString(permissions));
        try {
            assumeFalse(Files.isReadable(denied) && Files.isExecutable(denied), "The superuser ignores permissions");

            assertThatThrownBy(() -> FeatureFiles.list(tasks))
                    .isInstanceOf(PortException.class)
                    .hasMessageContainingAll(denied.toString(), "permission denied");
        } finally {
            Files.setPosixFilePermissions(denied, PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void directoryBeyondPathLengthLimitIsAnError() throws IOException {
        String segments = ("d".repeat(200) + "/").repeat(12);
        Path upper = Files.createDirectories(directory.resolve("upper/" + segments));
        Files.createFile(
                Files.createDirectories(directory.resolve("lower/" + segments)).resolve("a.md"));
        Path moved = Files.move(directory.resolve("lower"), upper.resolve("lower"));
        try {
            assertThatThrownBy(() -> FeatureFiles.list(directory))
                    .isInstanceOf(PortException.class)
                    .hasMessageContaining(moved.toString());
        } finally {
            Files.move(moved, directory.resolve("lower"));
        }
    }

    @Test
    void readsFile() throws IOException {
        Path file = Files.writeString(directory.resolve("a.md"), "# Export");

        assertThat(FeatureFiles.read(file).document().header().title()).isEqualTo("Export");
    }

    @ParameterizedTest
    @CsvSource({"'', not a regular file", "missing.md, no such file"})
    void rejectsPathThatIsNoFile(String name, String message) {
        assertThatThrownBy(() -> FeatureFiles.read(directory.resolve(name))).hasMessageContaining(message);
    }
}
