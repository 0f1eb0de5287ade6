package dev.odd.engram;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The row that stands for an envelope which is too large for one row. The envelope is split into parts under keys of
 * their own, and its hash proves them together.
 *
 * @param keyPrefix the start of each part's key. It depends on the content, so no save overwrites a part in use
 */
record Manifest(String keyPrefix, int partCount) {
    private static final Pattern FIELDS =
            Pattern.compile("<!-- odd-mirror parts=(\\d{1,4}) keys=(odd-part/[0-9a-f/]+)");

    static Optional<Manifest> parse(String content) {
        Matcher fields = FIELDS.matcher(content);
        return fields.lookingAt()
                ? Optional.of(new Manifest(fields.group(2), Integer.parseInt(fields.group(1))))
                : Optional.empty();
    }

    String format(RepositoryTag repository) {
        return """
                <!-- odd-mirror parts=%d keys=%s%s -->
                This document is too large for one observation. It is the concatenation of the topic keys %s to %s.
                <!-- /odd-mirror -->""".formatted(
                        partCount,
                        keyPrefix,
                        repository.format(),
                        listPartKeys().getFirst(),
                        listPartKeys().getLast());
    }

    List<String> listPartKeys() {
        return IntStream.rangeClosed(1, partCount)
                .mapToObj(number -> keyPrefix + number)
                .toList();
    }
}
