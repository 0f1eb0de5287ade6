package dev.odd.engram;

import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorCopy.Integrity;
import dev.odd.text.internal.Texts;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The layout that proves a copy whole, and that an agent can still read.
 *
 * <pre>{@code
 * <!-- odd-mirror bytes=N sha256=H repository=A,B -->
 * Path: odd/tasks/export.md
 *
 * (the document)
 * <!-- /odd-mirror -->
 * }</pre>
 *
 * <p>The length and hash cover everything between the first and last lines, which also protect the document from
 * Engram's trimming. {@code repository} is absent in format 1. The word {@code redacted} ends the first line if private
 * spans were omitted.
 */
final class CopyEnvelope {
    private static final String START = "<!-- odd-mirror ";
    private static final String END = "\n<!-- /odd-mirror -->";
    private static final Pattern HEADER = Pattern.compile(
            "(?:" + START + "[^\n]*?(?<redacted> redacted)?(?: -->)?(?:\n|\\z))?(?:Path: (?<path>[^\n]*)\n\n)?");

    private CopyEnvelope() {}

    /** Wraps text that is already shareable. A path that could end its line or open a private span is omitted. */
    static String wrap(String path, String text, boolean isRedacted, RepositoryTag repository) {
        String safePath = path.contains("\n") || path.contains("<") ? "" : Texts.replaceBrokenSurrogates(path);
        String body = "Path: " + safePath + "\n\n" + text;
        return START + "bytes=" + StoredContent.countBytes(body) + " sha256=" + Texts.computeSha256(body)
                + repository.format() + (isRedacted ? " redacted" : "") + " -->\n" + body + END;
    }

    /** Returns the copy, or empty if {@code content} has neither end of an envelope. */
    static Optional<MirrorCopy> unwrap(String content) {
        Matcher head = HEADER.matcher(content);
        if (!(content.startsWith(START) || content.endsWith(END)) || !head.lookingAt()) {
            return Optional.empty();
        }
        boolean isRedacted = head.group("redacted") != null;
        String path = Objects.requireNonNullElse(head.group("path"), "");
        String rest = content.substring(head.end());
        String text = rest.endsWith(END)
                ? rest.substring(0, rest.length() - END.length())
                : StoredContent.removeTruncationMarker(rest);
        if (!wrap(path, text, isRedacted, RepositoryTag.parse(content)).equals(content)) {
            return Optional.of(new MirrorCopy(path, text, Integrity.DAMAGED));
        }
        return Optional.of(new MirrorCopy(path, text, isRedacted ? Integrity.REDACTED : Integrity.PROVEN));
    }
}
