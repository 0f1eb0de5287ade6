package dev.odd.markdown;

import dev.odd.document.DocumentText;
import dev.odd.document.internal.DocumentBytes;
import dev.odd.markdown.internal.process.GitProcessBuilders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs the {@code git} executable in one directory. */
record GitProcess(Path directory) {
    /** Returns at most one byte more than a document's limit of standard output, or empty if git exits with a failure. */
    Optional<byte[]> run(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        Process process = GitProcessBuilders.create(command, directory)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (InputStream output = process.getInputStream()) {
            process.getOutputStream().close();
            byte[] bytes = output.readNBytes(DocumentBytes.READ_LIMIT_BYTES);
            return bytes.length > DocumentText.MAX_BYTES || process.waitFor() == 0
                    ? Optional.of(bytes)
                    : Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("Interrupted while running " + String.join(" ", command) + ".", e);
        } finally {
            process.destroy();
        }
    }
}
