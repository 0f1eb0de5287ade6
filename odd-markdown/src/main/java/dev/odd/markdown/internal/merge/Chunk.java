package dev.odd.markdown.internal.merge;

import dev.odd.document.Item;
import dev.odd.markdown.internal.parser.ParsedDocument;
import dev.odd.markdown.internal.parser.RowItem;
import dev.odd.markdown.internal.parser.SourceItem;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The unit of a merge: the lines of an item that has a unique id, or any other single line.
 *
 * @param key equal for the same item in two versions, and for equal lines
 */
record Chunk(Key key, List<String> lines, Optional<Item> item) {
    /** The identity of a chunk across versions. */
    sealed interface Key {}

    private record ItemKey(SectionKind kind, String id) implements Key {}

    private record LineKey(String text) implements Key {}

    private record Extent(Key key, Item item, int endOffset) {}

    /** Divides a text into chunks. A nested item is a chunk of its own. */
    static List<Chunk> split(ParsedDocument parsed) {
        Lines lines = parsed.outline().lines();
        Map<Integer, Extent> extentsByLine = findItemExtents(parsed);
        List<Chunk> chunks = new ArrayList<>();
        for (int line = 0; line < lines.count(); ) {
            Extent extent = extentsByLine.get(line);
            List<String> content = new ArrayList<>(List.of(lines.get(line++)));
            if (extent == null) {
                chunks.add(new Chunk(new LineKey(content.getFirst()), content, Optional.empty()));
                continue;
            }
            while (line < lines.count()
                    && lines.getStart(line) < extent.endOffset()
                    && !extentsByLine.containsKey(line)) {
                content.add(lines.get(line++));
            }
            chunks.add(new Chunk(extent.key(), content, Optional.of(extent.item())));
        }
        return chunks;
    }

    private static Map<Integer, Extent> findItemExtents(ParsedDocument parsed) {
        Map<Integer, Extent> extentsByLine = new HashMap<>();
        Set<Key> keys = new HashSet<>();
        for (SectionKind kind : SectionKind.values()) {
            List<SourceItem> sources = parsed.outline().getItems(kind).items();
            List<? extends Item> items = ParsedDocument.getItems(parsed.document(), kind);
            for (int index = 0; index < sources.size(); index++) {
                SourceItem source = sources.get(index);
                Key key = new ItemKey(kind, items.get(index).id());
                int endOffset = source instanceof RowItem
                        ? parsed.outline().lines().getEnd(source.firstLine())
                        : source.getInsertionOffset();
                if (source.prefix().hasId() && keys.add(key)) {
                    extentsByLine.putIfAbsent(source.firstLine(), new Extent(key, items.get(index), endOffset));
                }
            }
        }
        return extentsByLine;
    }
}
