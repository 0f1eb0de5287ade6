package dev.odd.markdown.internal.merge;

import dev.odd.markdown.internal.parser.DocumentParser;
import dev.odd.markdown.internal.parser.ParsedDocument;
import dev.odd.markdown.internal.syntax.Lines;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Merges three versions of a text: items by id, and other lines by position. An instance makes one merge. */
public final class DocumentMerger {
    private final ParsedDocument ourDocument;
    private final List<Chunk> base;
    private final List<Chunk> ours;
    private final List<Chunk> theirs;
    private final Map<String, String> renumberedIds;
    private final Map<Chunk.Key, List<String>> baseItems;
    private final Map<Chunk.Key, List<String>> ourItems;
    private final Map<Chunk.Key, List<String>> theirItems;
    private final Set<Chunk.Key> emittedItemKeys = new HashSet<>();
    private final List<String> output = new ArrayList<>();
    private final List<String> conflicts = new ArrayList<>();

    public DocumentMerger(ParsedDocument baseDocument, ParsedDocument ourDocument, ParsedDocument theirDocument) {
        List<Chunk> originalBase = Chunk.split(baseDocument);
        List<Chunk> originalTheirs = Chunk.split(theirDocument);
        this.ourDocument = ourDocument;
        this.ours = Chunk.split(ourDocument);
        Renumbering renumbering = new Renumbering(originalBase, ours, originalTheirs);
        // Text that their side did not touch cannot refer to an item that it added.
        Set<Chunk> untouched = new HashSet<>(originalBase);
        this.base = rename(originalBase, _ -> renumbering.getBaseMapping());
        this.theirs = rename(
                originalTheirs,
                chunk -> untouched.contains(chunk) ? renumbering.getBaseMapping() : renumbering.getTheirMapping());
        this.renumberedIds = renumbering.getTheirMapping().newIds();
        this.baseItems = indexItemLines(base);
        this.ourItems = indexItemLines(ours);
        this.theirItems = indexItemLines(theirs);
    }

    /** Returns the merged text, with the line endings and the byte-order mark of our side. */
    public String merge() {
        Map<Integer, Integer> ourIndexes = Alignment.align(base, ours);
        Map<Integer, Integer> theirIndexes = Alignment.align(base, theirs);
        ourIndexes.put(base.size(), ours.size());
        theirIndexes.put(base.size(), theirs.size());
        for (int index = 0, baseStart = 0, ourStart = 0, theirStart = 0; index <= base.size(); index++) {
            Integer ourEnd = ourIndexes.get(index);
            Integer theirEnd = theirIndexes.get(index);
            if (ourEnd != null && theirEnd != null) {
                mergeRange(
                        base.subList(baseStart, index),
                        ours.subList(ourStart, ourEnd),
                        theirs.subList(theirStart, theirEnd));
                emit(base.subList(index, Math.min(index + 1, base.size())));
                baseStart = index + 1;
                ourStart = ourEnd + 1;
                theirStart = theirEnd + 1;
            }
        }
        Lines lines = ourDocument.outline().lines();
        boolean endsWithLineEnding = lines.count() == 0
                || !conflicts.isEmpty()
                || lines.getEnd(lines.count() - 1) < lines.text().length();
        return lines.text().substring(0, lines.getStart(0))
                + String.join(lines.getLineEnding(), output)
                + (endsWithLineEnding ? lines.getLineEnding() : "");
    }

    /** Returns a description of each conflict that {@link #merge()} marked. */
    public List<String> getConflicts() {
        return conflicts;
    }

    public Map<String, String> getRenumberedIds() {
        return renumberedIds;
    }

    private static List<Chunk> rename(List<Chunk> chunks, Function<Chunk, IdMapping> findMapping) {
        String text = chunks.stream()
                .flatMap(chunk -> findMapping.apply(chunk).rename(chunk).stream())
                .map(line -> line + "\n")
                .collect(Collectors.joining());
        return Chunk.split(DocumentParser.parse(text));
    }

    private static Map<Chunk.Key, List<String>> indexItemLines(List<Chunk> chunks) {
        return chunks.stream()
                .filter(chunk -> chunk.item().isPresent())
                .collect(Collectors.toMap(Chunk::key, Chunk::lines));
    }

    /** Merges the chunks between two that all three versions share. */
    private void mergeRange(List<Chunk> baseRange, List<Chunk> ourRange, List<Chunk> theirRange) {
        List<String> baseLines = listOtherLines(baseRange);
        List<String> ourLines = listOtherLines(ourRange);
        List<String> theirLines = listOtherLines(theirRange);
        if (baseRange.isEmpty()) {
            emit(Insertions.combine(ourRange, theirRange));
        } else if (theirLines.equals(baseLines) || theirLines.equals(ourLines)) {
            emit(ourRange);
        } else if (ourLines.equals(baseLines)) {
            emit(theirRange);
        } else {
            emitConflict("the text at line " + (output.size() + 1), ourLines, theirLines);
        }
        // An item that one side removed or moved may have been changed by the other.
        emit(Stream.concat(ourRange.stream(), theirRange.stream())
                .filter(chunk -> chunk.item().isPresent())
                .toList());
    }

    private static List<String> listOtherLines(List<Chunk> chunks) {
        return chunks.stream()
                .filter(chunk -> chunk.item().isEmpty())
                .map(chunk -> chunk.lines().getFirst())
                .toList();
    }

    private void emit(List<Chunk> chunks) {
        for (Chunk chunk : chunks) {
            if (chunk.item().isEmpty()) {
                output.addAll(chunk.lines());
            } else if (emittedItemKeys.add(chunk.key())) {
                emitItem(chunk.key(), chunk.item().get().id());
            }
        }
    }

    private void emitItem(Chunk.Key key, String id) {
        List<String> baseLines = baseItems.getOrDefault(key, List.of());
        List<String> ourLines = ourItems.getOrDefault(key, List.of());
        List<String> theirLines = theirItems.getOrDefault(key, List.of());
        if (theirLines.equals(baseLines) || theirLines.equals(ourLines)) {
            output.addAll(ourLines);
        } else if (ourLines.equals(baseLines)) {
            output.addAll(theirLines);
        } else {
            emitConflict(id, ourLines, theirLines);
        }
    }

    private void emitConflict(String subject, List<String> ourLines, List<String> theirLines) {
        conflicts.add("Both sides changed " + subject + ".");
        output.add("<<<<<<< ours");
        output.addAll(ourLines);
        output.add("=======");
        output.addAll(theirLines);
        output.add(">>>>>>> theirs");
    }
}
