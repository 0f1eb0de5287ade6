package dev.odd.git.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.document.Finding;
import dev.odd.document.internal.DocumentBytes;
import dev.odd.spi.PortException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** A text file on this process's file system. */
public record TextFile(RepositoryPaths paths, Path file) implements EditableText {
    private static final int MAX_ATTEMPT_COUNT = 20;

    @Override
    public Optional<String> read() {
        return decode(AtomicFiles.read(file, DocumentBytes.READ_LIMIT_BYTES));
    }

    /** Reads, changes and writes under the file's lock, and retries if another program saved the file meanwhile. */
    @Override
    public void update(Function<Optional<String>, String> change) {
        FileLocks.runLocked(paths.getLockFile(file), file, () -> {
            for (int attempt = 0; attempt < MAX_ATTEMPT_COUNT; attempt++) {
                Optional<byte[]> bytes = AtomicFiles.read(file, DocumentBytes.READ_LIMIT_BYTES);
                Optional<String> old = decode(bytes);
                String text = change.apply(old);
                if (old.equals(Optional.of(text)) || AtomicFiles.compareAndReplace(file, bytes, text.getBytes(UTF_8))) {
                    return text;
                }
            }
            throw new PortException(
                    "Another program keeps changing " + paths.toDisplayPath(file) + ". Try again when it has finished");
        });
    }

    /**
     * Returns the text of a file's {@code content}.
     *
     * @throws PortException with the file's name, if it is too large or not UTF-8
     */
    public static String decode(byte[] content, Supplier<String> displayPath) {
        return DocumentBytes.decode(content).orElseThrow(() -> {
            Finding problem = DocumentBytes.diagnose(content);
            return new PortException(displayPath.get() + ": " + problem.message() + " " + problem.fix());
        });
    }

    private Optional<String> decode(Optional<byte[]> bytes) {
        return bytes.map(content -> decode(content, () -> paths.toDisplayPath(file)));
    }
}
