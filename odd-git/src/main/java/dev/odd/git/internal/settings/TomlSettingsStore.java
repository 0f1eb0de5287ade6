package dev.odd.git.internal.settings;

import dev.odd.git.internal.sandbox.Sandbox;
import dev.odd.git.internal.sandbox.SandboxTextFile;
import dev.odd.git.internal.storage.EditableText;
import dev.odd.git.internal.storage.FileNames;
import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.git.internal.storage.TextFile;
import dev.odd.markdown.internal.settings.TomlTable;
import dev.odd.spi.InvalidSettingsException;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import dev.odd.spi.SettingsStore;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Settings in a TOML file, which may hold other programs' tables too. */
public final class TomlSettingsStore implements SettingsStore {
    private record ParsedFile(String text, Settings settings) {}

    private final Supplier<EditableText> fileForRead;
    private final Supplier<EditableText> fileForWrite;
    private final String fileName;
    private volatile @Nullable ParsedFile cachedFile;

    public TomlSettingsStore(RepositoryPaths paths, String fileName) {
        this(
                fileName,
                () -> new TextFile(paths, paths.getProject().resolve(fileName)),
                () -> openConfinedFile(paths, fileName));
    }

    public TomlSettingsStore(Sandbox sandbox, String fileName) {
        this(
                fileName,
                () -> new SandboxTextFile(sandbox, sandbox.getProject().resolve(fileName), Path.of("/")),
                () -> new SandboxTextFile(sandbox, sandbox.getProject().resolve(fileName), sandbox.getWorkTree()));
    }

    private TomlSettingsStore(
            String fileName, Supplier<EditableText> fileForRead, Supplier<EditableText> fileForWrite) {
        this.fileForRead = fileForRead;
        this.fileForWrite = fileForWrite;
        this.fileName = fileName;
    }

    @Override
    public Settings read() {
        Optional<String> text = fileForRead.get().read();
        if (text.isEmpty()) {
            return Settings.DEFAULT;
        }
        ParsedFile parsed = cachedFile;
        if (parsed == null || !parsed.text().equals(text.get())) {
            parsed = new ParsedFile(text.get(), SettingsParser.parse(fileName, text.get()));
            cachedFile = parsed;
        }
        if (!parsed.settings().problems().isEmpty()) {
            throw new InvalidSettingsException(parsed.settings());
        }
        return parsed.settings();
    }

    @Override
    public void setEnabled(boolean enabled) {
        fileForWrite.get().update(text -> {
            try {
                return TomlSwitchEditor.setEnabled(text.orElse(""), enabled)
                        .orElseThrow(() -> new PortException("Can't add `enabled` to [flows.odd] as " + fileName
                                + " writes it. Set it there yourself"));
            } catch (JacksonException e) {
                throw new PortException(TomlTable.describeSyntaxError(fileName, e), e);
            }
        });
    }

    private static EditableText openConfinedFile(RepositoryPaths paths, String fileName) {
        Path file = FileNames.toRealPath(paths.getProject().resolve(fileName));
        if (!paths.contains(file)) {
            throw new PortException(fileName + " is a link to a file outside the repository. Edit that file yourself");
        }
        return new TextFile(paths, file);
    }
}
