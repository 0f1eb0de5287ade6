package dev.odd.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Sample documents. */
final class Forms {
    private Forms() {}

    static String text(String name) {
        try {
            return Files.readString(Path.of("src/test/resources/forms", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
