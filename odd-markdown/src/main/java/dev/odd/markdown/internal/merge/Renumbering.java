package dev.odd.markdown.internal.merge;

import dev.odd.document.Item;
import dev.odd.document.LogEntry;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.internal.Ids;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which ids of the base and of their side change, so that equal ids mean the same item in all three. */
final class Renumbering {
    private static final Pattern ID_NUMBER = Pattern.compile("(?<=[A-Z]-?)\\d+");

    private final IdMapping baseMapping = new IdMapping(new LinkedHashMap<>());
    private final IdMapping theirMapping = new IdMapping(new LinkedHashMap<>());

    /** Items refer to their own kind and to earlier ones, so the kinds are decided in order. */
    Renumbering(List<Chunk> base, List<Chunk> ours, List<Chunk> theirs) {
        for (Class<? extends Item> kind : List.of(Spec.class, Task.class, LogEntry.class)) {
            Map<String, Chunk> baseItems = indexItems(base, kind);
            Map<String, Chunk> ourItems = indexItems(ours, kind);
            applyEarlierRenumbering(baseItems, ourItems);
            theirMapping.newIds().putAll(baseMapping.newIds());
            renumberAdditions(baseItems, ourItems, indexItems(theirs, kind));
        }
    }

    IdMapping getBaseMapping() {
        return baseMapping;
    }

    IdMapping getTheirMapping() {
        return theirMapping;
    }

    /** In a rebase, our side holds items of the base under the ids that the merge of an earlier commit gave them. */
    private void applyEarlierRenumbering(Map<String, Chunk> baseItems, Map<String, Chunk> ourItems) {
        IdMapping identity = new IdMapping(Map.of());

        List<String> ourIds = List.copyOf(ourItems.keySet());
        Map<String, Integer> indexesById = new HashMap<>();
        Map<Fingerprint, TreeSet<Integer>> candidateIndexes = new HashMap<>();
        for (int index = 0; index < ourIds.size(); index++) {
            Fingerprint fingerprint = Fingerprint.of(Objects.requireNonNull(ourItems.get(ourIds.get(index))), identity);
            indexesById.put(ourIds.get(index), index);
            candidateIndexes.computeIfAbsent(fingerprint, _ -> new TreeSet<>()).add(index);
        }
        // Renumbering keeps the order, so each item is matched after the previous one.
        Map<String, String> moves = new LinkedHashMap<>();
        int nextIndex = 0;
        for (Map.Entry<String, Chunk> item : baseItems.entrySet()) {
            Fingerprint fingerprint = Fingerprint.of(item.getValue(), baseMapping);
            Chunk sameId = ourItems.get(item.getKey());
            if (moves.isEmpty()
                    && sameId != null
                    && Fingerprint.of(sameId, identity).equals(fingerprint)) {
                continue;
            }
            Integer index = candidateIndexes
                    .getOrDefault(fingerprint, new TreeSet<>())
                    .ceiling(Math.max(nextIndex, indexesById.getOrDefault(item.getKey(), 0) + 1));
            if (index != null
                    && (!moves.isEmpty()
                            || !Objects.equals(baseItems.get(ourIds.get(index)), ourItems.get(ourIds.get(index))))) {
                moves.put(item.getKey(), ourIds.get(index));
                nextIndex = index + 1;
            }
        }
        baseMapping.newIds().putAll(moves);
    }

    /** From the first collision in a series on, each of their additions gets the next free id, which keeps their order. */
    private void renumberAdditions(
            Map<String, Chunk> baseItems, Map<String, Chunk> ourItems, Map<String, Chunk> theirItems) {
        Map<String, String> lastIdsBySeries = new HashMap<>();
        Set<String> usedIds = new HashSet<>(ourItems.keySet());
        usedIds.addAll(baseItems.keySet());
        Set<String> movedIds = new HashSet<>(baseMapping.newIds().values());
        theirItems.forEach((id, chunk) -> {
            if (baseItems.containsKey(id)) {
                return;
            }
            String series = Ids.getPrefix(id);
            String lastId = lastIdsBySeries.get(series);
            Chunk ourItem = ourItems.get(id);
            boolean collides = ourItem != null
                    && (movedIds.contains(id) || !ourItem.lines().equals(theirMapping.rename(chunk)));
            if (collides || lastId != null) {
                String newId = lastId == null
                        ? Ids.createNext(id, usedIds.stream())
                        : Ids.createNext(lastId, Stream.of(lastId));
                lastIdsBySeries.put(series, newId);
                theirMapping.newIds().put(id, newId);
            } else {
                usedIds.add(id);
            }
        });
    }

    private static Map<String, Chunk> indexItems(List<Chunk> chunks, Class<? extends Item> kind) {
        Map<String, Chunk> chunksById = new LinkedHashMap<>();
        for (Chunk chunk : chunks) {
            chunk.item().filter(kind::isInstance).ifPresent(item -> chunksById.put(item.id(), chunk));
        }
        return chunksById;
    }

    /** What identifies an item apart from its id: its text without the numbers of ids, and what it refers to. */
    private record Fingerprint(String text, List<String> references) {
        static Fingerprint of(Chunk chunk, IdMapping mapping) {
            Item item = chunk.item().orElseThrow();
            List<String> references = switch (item) {
                case Spec spec -> List.of(spec.text().replaceAll("S\\d+", "S"));
                case Task task -> task.specs().stream().map(mapping::getNewId).toList();
                case LogEntry entry ->
                    entry.kind().isFromUser()
                            ? List.of(entry.text())
                            : Ids.findAll(mapping.rename(entry.text())).stream()
                                    .filter(id -> !id.startsWith("L"))
                                    .toList();
            };
            return new Fingerprint(
                    ID_NUMBER.matcher(mapping.rename(item.text())).replaceAll(""), references);
        }
    }
}
