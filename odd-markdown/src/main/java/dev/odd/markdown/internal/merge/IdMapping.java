package dev.odd.markdown.internal.merge;

import static dev.odd.markdown.internal.syntax.Lexer.peek;

import dev.odd.document.LogEntry;
import dev.odd.document.internal.Ids;
import dev.odd.document.internal.SpecRanges;
import dev.odd.markdown.internal.parser.SpecLinks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** New ids by old id, and their application to text. The user's own words are never changed. */
record IdMapping(Map<String, String> newIds) {
    private static final Pattern QUOTATION_OR_LINE_BREAK = Pattern.compile("\"[^\"]*\"|“[^“”]*”|«[^«»]*»|\n");
    private static final Pattern SPEC_ID = Pattern.compile("[Ss]\\d[\\w.]*");

    /** Renames the ids in a chunk, outside block quotes, fences and quotation marks. */
    List<String> rename(Chunk chunk) {
        List<String> renamed = new ArrayList<>(chunk.lines());
        if (chunk.item().orElse(null) instanceof LogEntry entry && entry.kind().isFromUser()) {
            String line = renamed.getFirst();
            int idEnd = findEndOfId(line, entry.id(), 0);
            int labelEnd = entry.replyTo().isEmpty() ? idEnd : findEndOfId(line, entry.replyTo(), idEnd);
            renamed.set(0, rename(line.substring(0, labelEnd)) + line.substring(labelEnd));
            return renamed;
        }
        boolean inFence = false;
        int proseStart = 0;
        for (int index = 0; index < renamed.size(); index++) {
            String content = renamed.get(index).stripLeading();
            inFence ^= content.startsWith("```") || content.startsWith("~~~");
            if (inFence || content.startsWith(">")) {
                renameInPlace(renamed.subList(proseStart, index));
                proseStart = index + 1;
            }
        }
        renameInPlace(renamed.subList(proseStart, renamed.size()));
        return renamed;
    }

    /** Renames the ids in {@code text}, outside quotation marks. */
    String rename(String text) {
        String[] parts = QUOTATION_OR_LINE_BREAK.splitWithDelimiters(text, -1);
        for (int index = 0; index < parts.length; index += 2) {
            parts[index] = renameAll(parts[index]);
        }
        return String.join("", parts);
    }

    String getNewId(String id) {
        return newIds.getOrDefault(Ids.normalize(id), id);
    }

    /** The lines are renamed together, because a quotation may span them. */
    private void renameInPlace(List<String> lines) {
        String[] renamed = rename(String.join("\n", lines)).split("\n", -1);
        for (int index = 0; index < lines.size(); index++) {
            lines.set(index, renamed[index]);
        }
    }

    private String renameAll(String text) {
        StringBuilder output = new StringBuilder();
        for (int offset = 0; offset < text.length(); ) {
            boolean startsWord = !Character.isLetterOrDigit(peek(text, offset - 1));
            int listEnd = startsWord ? SpecRanges.findEnd(text, offset) : offset;
            int idEnd = startsWord ? Ids.findEnd(text, offset, text.length()) : offset;
            int end = Math.max(offset + 1, Math.max(listEnd, idEnd));
            String token = text.substring(offset, end);
            if (listEnd == offset) {
                output.append(getNewId(token));
            } else {
                output.append(SpecLinks.namesStorageService(text, offset) ? token : renameSpecList(token));
            }
            offset = end;
        }
        return output.toString();
    }

    /** A list with a range is expanded and formatted again, because its ids may no longer be consecutive. */
    private String renameSpecList(String list) {
        if (SpecRanges.findRanges(list).stream().allMatch(range -> range.first().equals(range.last()))) {
            return SPEC_ID.matcher(list).replaceAll(match -> getNewId(match.group()));
        }
        List<String> ids = SpecRanges.parse(list);
        List<String> renamed = ids.stream().map(this::getNewId).toList();
        return renamed.equals(ids) ? list : SpecRanges.format(renamed, run -> run.size() >= SpecLinks.MIN_RANGE_LENGTH);
    }

    private static int findEndOfId(String line, String id, int start) {
        Matcher matcher =
                Pattern.compile(Pattern.quote(id), Pattern.CASE_INSENSITIVE).matcher(line);
        return matcher.find(start) ? matcher.end() : start;
    }
}
