package dev.odd.markdown;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Made-up documents in the styles that agents really write. */
final class Forms {
    private static final Path DIRECTORY = Path.of("src/test/resources/forms");

    private Forms() {}

    static List<String> listNames() {
        return Stream.of(Objects.requireNonNull(DIRECTORY.toFile().list()))
                .sorted()
                .toList();
    }

    /** Returns the forms that accept every edit. A row that two tasks share accepts none for one of them. */
    static List<String> listEditableNames() {
        return listNames().stream()
                .filter(name -> !name.startsWith("broken") && !name.equals("two-ids-in-one-row.md"))
                .toList();
    }

    static String read(String name) {
        try {
            return Files.readString(DIRECTORY.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a text as different people's editors would save it. */
    static List<String> createSavedVariants(String text) {
        return List.of(
                text,
                text.replace("\n", "\r\n"),
                "\uFEFF" + text,
                text.stripTrailing(),
                text.replace('\n', '\r'),
                "\n\n" + text + "\n\n");
    }
}
