package dev.odd.testkit;

import dev.odd.markdown.internal.settings.CheckSettings;
import dev.odd.markdown.internal.settings.TomlTable;
import dev.odd.spi.Settings;
import dev.odd.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the {@code odd.toml} that applies to a path. */
final class ProjectSettings {

    private ProjectSettings() {}

    /**
     * Returns the validator of the nearest {@code odd.toml} in or above {@code path} and within its repository.
     *
     * @throws AssertionError if that file is unreadable, or has an invalid check setting
     */
    static Validator loadValidator(Path path) {
        for (Path directory = path; directory != null; directory = directory.getParent()) {
            if (Files.isRegularFile(directory.resolve(Settings.FILE_NAME))) {
                return parseValidator(directory.resolve(Settings.FILE_NAME));
            }
            if (Files.exists(directory.resolve(".git"))) {
                break;
            }
        }
        return Validator.standard();
    }

    private static Validator parseValidator(Path file) {
        List<String> problems = new ArrayList<>();
        try {
            Validator validator =
                    CheckSettings.parseValidator(TomlTable.parse(file.toString(), Files.readString(file), problems));
            if (!problems.isEmpty()) {
                throw new AssertionError(String.join("\n", problems));
            }
            return validator;
        } catch (IOException e) {
            throw new AssertionError("Cannot read " + file + " as UTF-8.", e);
        }
    }
}
