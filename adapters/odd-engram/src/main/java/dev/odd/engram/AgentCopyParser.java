package dev.odd.engram;

import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorCopy.Integrity;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a Gentle AI agent saved: the document and its path, in no fixed layout and with no proof. */
final class AgentCopyParser {
    /** Such as {@code Path: }, {@code **File**: } or the start of a comment. Never a heading or a list item. */
    private static final String LABEL = "(?:<!-- ?)?(?:[*_]{0,2}\\p{L}[\\p{L} ()-]{0,40}[*_]{0,2}:[*_]{0,2} {1,4})?";

    private static final String SEPARATOR = "\\s{0,8}\\n(?:-{3,80}\\s{0,8}\\n)?";

    private AgentCopyParser() {}

    /** The path is split off only if it names this feature and has the first or the last line to itself. */
    static MirrorCopy parse(String feature, String content) {
        String line = LABEL + "`?((?:[\\p{L}\\p{N}._/-]{1,200}/)?" + Pattern.quote(feature) + "\\.md)`?(?: ?-->)?";
        String text = StoredContent.removeTruncationMarker(content);
        String path = "";
        Matcher first = Pattern.compile(line + SEPARATOR).matcher(text);
        Matcher last = Pattern.compile(SEPARATOR + line + "\\z").matcher(text);
        if (first.lookingAt()) {
            path = first.group(1);
            text = text.substring(first.end());
        } else if (last.find()) {
            path = last.group(1);
            text = text.substring(0, last.start());
        }
        // Engram trimmed the final newline, which a restored file should have.
        return StoredContent.isTruncated(content)
                ? new MirrorCopy(path, text, Integrity.DAMAGED)
                : new MirrorCopy(path, text + "\n", Integrity.UNPROVEN);
    }
}
