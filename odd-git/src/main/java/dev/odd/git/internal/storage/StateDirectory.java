package dev.odd.git.internal.storage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A directory of records and journals under one lock. Readers take no lock, since a record is replaced atomically. */
record StateDirectory(Path directory) {
    Map<String, String> read(String name) {
        Optional<Map<String, String>> record = parseRecord(name);
        return record.isPresent() ? record.get() : runLocked(name, () -> readOrSetAside(name));
    }

    Map<String, String> update(String name, UnaryOperator<Map<String, String>> change) {
        if (!directory.toFile().exists() && change.apply(Map.of()).isEmpty()) {
            return Map.of();
        }
        return runLocked(name, () -> {
            Map<String, String> old = readOrSetAside(name);
            Map<String, String> changed = change.apply(old);
            if (changed.isEmpty()) {
                Files.deleteIfExists(getRecordFile(name));
            } else if (!changed.equals(old)) {
                Path temporary = directory.resolve("next.tmp");
                PrivateFiles.write(temporary, StandardOpenOption.TRUNCATE_EXISTING, StateFileFormat.format(changed));
                AtomicFiles.move(temporary, getRecordFile(name));
            }
            return changed;
        });
    }

    void append(String name, Map<String, String> entry) {
        runLocked(name, () -> {
            PrivateFiles.write(getJournalFile(name), StandardOpenOption.APPEND, StateFileFormat.format(entry));
            return entry;
        });
    }

    /** A damaged line stays in the file, and is skipped. */
    List<Map<String, String>> readEntries(String name) {
        byte[] bytes = AtomicFiles.read(getJournalFile(name), Integer.MAX_VALUE).orElse(new byte[0]);
        List<Map<String, String>> entries = new ArrayList<>();
        for (int start = 0, offset = 1; offset <= bytes.length; offset++) {
            if (offset == bytes.length || bytes[offset] == '\n') {
                StateFileFormat.parse(bytes, start, offset, getJournalFile(name))
                        .ifPresent(entries::add);
                start = offset;
            }
        }
        return entries;
    }

    boolean hasRecord(String name) {
        return getRecordFile(name).toFile().exists();
    }

    /** Deletes the directory. If it is a symbolic link, only the link is deleted. */
    void delete() {
        try {
            if (!Files.isSymbolicLink(directory)) {
                for (File file : FileNames.listFiles(directory.toFile())) {
                    Files.deleteIfExists(file.toPath());
                }
            }
            Files.deleteIfExists(directory);
        } catch (IOException e) {
            throw FileErrors.createWriteError(directory, e);
        }
    }

    private Map<String, String> readOrSetAside(String name) throws IOException {
        Optional<Map<String, String>> record = parseRecord(name);
        if (record.isEmpty()) {
            Files.move(getRecordFile(name), directory.resolve(name + ".damaged"), StandardCopyOption.REPLACE_EXISTING);
        }
        return record.orElse(Map.of());
    }

    private Optional<Map<String, String>> parseRecord(String name) {
        Optional<byte[]> bytes = AtomicFiles.read(getRecordFile(name), Integer.MAX_VALUE);
        return bytes.isEmpty()
                ? Optional.of(Map.of())
                : StateFileFormat.parse(bytes.get(), 0, bytes.get().length, getRecordFile(name));
    }

    private <T> T runLocked(String name, FileLocks.Action<T> action) {
        return FileLocks.runLocked(directory.resolve("lock"), getRecordFile(name), action);
    }

    private Path getRecordFile(String name) {
        return directory.resolve(requireValidName(name) + ".json");
    }

    private Path getJournalFile(String name) {
        return directory.resolve(requireValidName(name) + ".jsonl");
    }

    private static String requireValidName(String name) {
        if (name.indexOf('/') >= 0 || name.indexOf('\\') >= 0) {
            throw new IllegalArgumentException("name must not contain a slash: " + name);
        }
        return name;
    }
}
