package dev.odd.engram;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.spi.MirrorException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Stores content of any size under a topic key. Large content is saved in parts, and its {@link Manifest} last, so an
 * interrupted save leaves the earlier content whole.
 */
final class MultipartStore {
    /** These lines protect a part from Engram's trimming. */
    private static final String PART_START = "<!-- odd-part -->\n";

    private static final String PART_END = "\n<!-- /odd-part -->";
    private static final int MAX_READ_ATTEMPT_COUNT = 3;

    private final EngramApi api;

    MultipartStore(EngramApi api) {
        this.api = api;
    }

    /** Returns the content that {@code row} holds or stands for, up to the first missing part. */
    String read(Observation row) {
        Observation current = row;
        for (int attempt = 1; ; attempt++) {
            Optional<Manifest> manifest = Manifest.parse(current.content());
            if (manifest.isEmpty()) {
                return current.content();
            }
            List<String> parts = manifest.get().listPartKeys().stream()
                    .map(this::readPart)
                    .takeWhile(Optional::isPresent)
                    .map(Optional::orElseThrow)
                    .toList();
            if (parts.size() == manifest.get().partCount() || attempt == MAX_READ_ATTEMPT_COUNT) {
                return parts.isEmpty() ? current.content() : String.join("", parts);
            }
            // Another writer may have replaced the manifest, and deleted these parts.
            current = api.findLatest(current.topicKey()).orElse(current);
        }
    }

    /**
     * Replaces the content under {@code key}.
     *
     * @param previous the row that is under {@code key} now
     */
    void write(String session, String key, String content, Optional<Observation> previous) {
        int byteCount = StoredContent.countBytes(content);
        int rowSize = Math.min(byteCount, StoredContent.MAX_LIMIT_BYTES);
        int limit = SizeProbe.canStore(api, session, key, rowSize, previous) ? rowSize : StoredContent.MIN_LIMIT_BYTES;
        Optional<Manifest> manifest =
                byteCount <= limit ? Optional.empty() : Optional.of(writeParts(session, key, content, limit));
        Observation saved = api.save(
                session,
                key,
                manifest.map(parts -> parts.format(RepositoryTag.parse(content)))
                        .orElse(content));
        Optional<Manifest> replaced = previous.flatMap(row -> Manifest.parse(row.content()));
        if (manifest.isPresent() || replaced.isPresent()) {
            deleteUnusedParts(session, saved, replaced);
        }
    }

    private Optional<String> readPart(String partKey) {
        return api.findLatest(partKey).map(Observation::content).map(part -> {
            api.extendTimeout(StoredContent.countBytes(part));
            return part.startsWith(PART_START) && part.endsWith(PART_END)
                    ? part.substring(
                            PART_START.length(), Math.max(PART_START.length(), part.length() - PART_END.length()))
                    : part;
        });
    }

    private Manifest writeParts(String session, String key, String content, int limit) {
        List<String> slices = split(content, limit - PART_START.length() - PART_END.length());
        Manifest manifest = new Manifest(
                EngramNames.toPartKeyPrefix(key) + EngramNames.computeHash(limit + content) + "/", slices.size());
        List<String> partKeys = manifest.listPartKeys();
        for (int index = 0; index < slices.size(); index++) {
            String part = PART_START + slices.get(index) + PART_END;
            if (!api.save(session, partKeys.get(index), part).content().equals(part)) {
                throw new MirrorException(
                        MirrorException.Problem.UNAVAILABLE,
                        "Engram altered part " + (index + 1) + " of " + slices.size()
                                + ", so the earlier copy is kept");
            }
            api.extendTimeout(limit);
        }
        return manifest;
    }

    /**
     * Deletes the parts of {@code replaced}, and those that a save of an earlier day left behind. Any others may belong
     * to a save in progress.
     */
    private void deleteUnusedParts(String session, Observation saved, Optional<Manifest> replaced) {
        Set<String> usedKeys = collectPartKeys(Manifest.parse(saved.content()));
        for (String partKey : collectPartKeys(replaced)) {
            if (!usedKeys.contains(partKey)) {
                api.search(partKey).stream()
                        .filter(row -> row.topicKey().equals(partKey))
                        .forEach(row -> deletePart(session, row));
            }
        }
        String keyPrefix = EngramNames.toPartKeyPrefix(saved.topicKey());
        api.search(keyPrefix).stream()
                .filter(row ->
                        row.topicKey().startsWith(keyPrefix) && row.content().startsWith(PART_START))
                .filter(row -> !usedKeys.contains(row.topicKey()) && row.isFromEarlierDayThan(saved))
                .forEach(row -> deletePart(session, row));
    }

    private void deletePart(String session, Observation part) {
        api.extendTimeout(StoredContent.countBytes(part.content()));
        api.deleteRow(session, part);
    }

    private static Set<String> collectPartKeys(Optional<Manifest> manifest) {
        return Set.copyOf(manifest.map(Manifest::listPartKeys).orElse(List.of()));
    }

    /** Splits {@code content} between characters, into slices of at most {@code maxBytes}. */
    private static List<String> split(String content, int maxBytes) {
        List<String> slices = new ArrayList<>();
        CharBuffer remaining = CharBuffer.wrap(content);
        while (remaining.hasRemaining()) {
            int start = remaining.position();
            UTF_8.newEncoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .encode(remaining, ByteBuffer.allocate(maxBytes), true);
            slices.add(content.substring(start, remaining.position()));
        }
        return slices;
    }
}
