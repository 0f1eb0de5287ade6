package dev.odd.engram;

import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Identifies the repository that wrote a copy, because unrelated repositories can have one project name.
 *
 * @param hashes the abbreviated hash of each of the repository's ids; empty if the repository is unknown
 */
record RepositoryTag(List<String> hashes) {
    static final RepositoryTag UNKNOWN = new RepositoryTag(List.of());

    private static final Pattern FIELD = Pattern.compile("<!-- odd-mirror [^\n]*? repository=([0-9a-f,]+)");

    static RepositoryTag of(List<String> repositoryIds) {
        return new RepositoryTag(
                repositoryIds.stream().map(EngramNames::computeHash).toList());
    }

    /** Returns the tag in the first line of an envelope or a manifest. */
    static RepositoryTag parse(String content) {
        Matcher field = FIELD.matcher(content);
        return field.lookingAt() ? new RepositoryTag(List.of(field.group(1).split(",", -1))) : UNKNOWN;
    }

    /** Returns the field for the first line, with a leading space; an empty string if the repository is unknown. */
    String format() {
        return hashes.isEmpty() ? "" : " repository=" + String.join(",", hashes);
    }

    /** Whether both repositories are known, and share no id. */
    boolean excludes(RepositoryTag other) {
        return !hashes.isEmpty() && !other.hashes.isEmpty() && Collections.disjoint(hashes, other.hashes);
    }
}
