package dev.odd.git.internal.workspace.backend;

import dev.odd.git.internal.storage.FileNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Creates directories on the file system that {@code git} runs on. */
public interface TemporaryDirectories {
    /** The temporary directories of this process's file system. */
    TemporaryDirectories LOCAL = new TemporaryDirectories() {
        @Override
        public Path create() throws IOException {
            return Files.createTempDirectory("odd-index");
        }

        @Override
        public void delete(Path directory) throws IOException {
            FileNames.listFiles(directory.toFile()).forEach(File::delete);
            Files.deleteIfExists(directory);
        }
    };

    Path create() throws IOException;

    /** Deletes a directory from {@link #create}, and the files in it. */
    void delete(Path directory) throws IOException;
}
