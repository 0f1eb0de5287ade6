package dev.odd.git.internal.storage;

import dev.odd.spi.SyncStore;
import dev.odd.text.internal.Texts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A project's mirror state, and backups of the text that conflict resolution replaced. */
public final class FileSyncStore implements SyncStore {
    private static final int HASH_DIGITS = 12;

    private final StateLocations state;
    private final Supplier<String> recordPrefix;
    private final Function<Path, String> toDisplayPath;

    private FileSyncStore(StateLocations state, Supplier<String> recordPrefix, Function<Path, String> toDisplayPath) {
        this.state = state;
        this.recordPrefix = recordPrefix;
        this.toDisplayPath = toDisplayPath;
    }

    /** Returns the store in a worktree's git directory, which the projects of a monorepo share. */
    public static FileSyncStore inRepository(RepositoryPaths paths) {
        return new FileSyncStore(
                paths, () -> paths.toDisplayPath(paths.getProject().resolve("_")), paths::toDisplayPath);
    }

    /** Returns the store in a directory that belongs to one project. */
    public static FileSyncStore inDirectory(Path stateDirectory) {
        return new FileSyncStore(StateLocations.of(stateDirectory), () -> "", Path::toString);
    }

    @Override
    public Map<String, String> read(String feature) {
        return getSyncDirectory().read(toRecordName(feature));
    }

    @Override
    public Map<String, String> update(String feature, UnaryOperator<Map<String, String>> change) {
        return getSyncDirectory().update(toRecordName(feature), change);
    }

    @Override
    public String keep(String feature, String text) {
        Path backupFile = state.getStateDirectory()
                .resolve("conflicts")
                .resolve(toRecordName(feature) + "-" + Texts.computeSha256(text).substring(0, HASH_DIGITS) + ".md");
        try {
            PrivateFiles.replace(backupFile, text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw FileErrors.createWriteError(backupFile, e);
        }
        return toDisplayPath.apply(backupFile);
    }

    private StateDirectory getSyncDirectory() {
        return new StateDirectory(state.getStateDirectory().resolve("sync"));
    }

    private String toRecordName(String feature) {
        return FileNames.encode(recordPrefix.get() + feature);
    }
}
