package dev.odd.git.internal.workspace;

import dev.odd.git.internal.storage.PrivateFiles;
import dev.odd.git.internal.workspace.backend.FileStat;
import dev.odd.git.internal.workspace.backend.TreeEntry;
import dev.odd.git.internal.workspace.backend.WorkingFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * The content ids of files that the index doesn't cover, each valid while the file's stat and index entry are
 * unchanged. A cache file that is missing, damaged or read-only costs only time.
 */
final class StatCache {
    private static final int VERSION = 1;
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    /** Longer than the tick of the clock that a file system with fractional timestamps uses. */
    private static final Duration FINE_RACY_INTERVAL = Duration.ofMillis(25);

    /** The timestamp resolution of FAT. */
    private static final Duration COARSE_RACY_INTERVAL = Duration.ofSeconds(2);

    private record Entry(FileStat stat, String indexedId, String contentId) {}

    private final Optional<Path> file;
    private final Map<String, Entry> entries;
    private boolean isModified;

    private StatCache(Optional<Path> file, Map<String, Entry> entries) {
        this.file = file;
        this.entries = entries;
    }

    /** Returns an empty cache that is never saved. */
    static StatCache createTransient() {
        return new StatCache(Optional.empty(), new HashMap<>());
    }

    static StatCache load(Path file) {
        try {
            return new StatCache(
                    Optional.of(file), Files.isRegularFile(file) ? parse(Files.readAllBytes(file)) : new HashMap<>());
        } catch (IOException _) {
            return new StatCache(Optional.of(file), new HashMap<>());
        }
    }

    Optional<String> findContentId(WorkingFile workingFile, FileStat stat) {
        return Optional.ofNullable(entries.get(workingFile.path()))
                .filter(entry -> entry.stat().equals(stat) && entry.indexedId().equals(getIndexedId(workingFile)))
                .map(Entry::contentId);
    }

    /** Adds an entry, unless the file changed so shortly before {@code hashedAt} that a later write could have the same stat. */
    void add(WorkingFile workingFile, FileStat stat, String contentId, Instant hashedAt) {
        Duration racyInterval = stat.changedNanos() % NANOS_PER_SECOND == 0 ? COARSE_RACY_INTERVAL : FINE_RACY_INTERVAL;
        if (Instant.EPOCH.plusNanos(stat.changedNanos()).plus(racyInterval).isBefore(hashedAt)) {
            entries.put(workingFile.path(), new Entry(stat, getIndexedId(workingFile), contentId));
            isModified = true;
        }
    }

    void retainPaths(Set<String> paths) {
        isModified |= entries.keySet().retainAll(paths);
    }

    void saveIfModified() {
        try {
            if (isModified && file.isPresent()) {
                PrivateFiles.replace(file.get(), format());
            }
        } catch (IOException _) {
            // A sandbox may mount the git directory read-only. The files are then hashed again.
        }
    }

    private byte[] format() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(VERSION);
        out.writeInt(entries.size());
        for (Map.Entry<String, Entry> entry : entries.entrySet()) {
            FileStat stat = entry.getValue().stat();
            out.writeUTF(entry.getKey());
            out.writeInt(stat.mode());
            out.writeLong(stat.size());
            out.writeLong(stat.modifiedNanos());
            out.writeLong(stat.changedNanos());
            out.writeLong(stat.inode());
            out.writeUTF(entry.getValue().indexedId());
            out.writeUTF(entry.getValue().contentId());
        }
        out.writeLong(computeChecksum(bytes.toByteArray(), bytes.size()));
        return bytes.toByteArray();
    }

    private static Map<String, Entry> parse(byte[] bytes) throws IOException {
        Map<String, Entry> entries = new HashMap<>();
        int length = bytes.length - Long.BYTES;
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        if (length > 0
                && ByteBuffer.wrap(bytes).getLong(length) == computeChecksum(bytes, length)
                && in.readInt() == VERSION) {
            for (int remaining = in.readInt(); remaining > 0; remaining--) {
                String path = in.readUTF();
                FileStat stat = new FileStat(in.readInt(), in.readLong(), in.readLong(), in.readLong(), in.readLong());
                entries.put(path, new Entry(stat, in.readUTF(), in.readUTF()));
            }
        }
        return entries;
    }

    private static long computeChecksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return checksum.getValue();
    }

    private static String getIndexedId(WorkingFile workingFile) {
        return workingFile.indexEntry().map(TreeEntry::toContentId).orElse("");
    }
}
