package dev.odd.evidence;

import dev.odd.text.internal.Texts;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * A set of test ids that takes four bytes for each, and can only be asked whether it holds one.
 *
 * @param hashes a 32-bit hash of each id, in ascending order
 */
public record TestIdDigest(List<Integer> hashes) {
    /** The digest of no ids. */
    public static final TestIdDigest EMPTY = new TestIdDigest(List.of());

    static final int MAX_ID_COUNT = 20_000;

    /** Copies and sorts the list. */
    public TestIdDigest {
        hashes = hashes.stream().distinct().sorted().toList();
    }

    static TestIdDigest of(Collection<String> ids, Sanitizer sanitizer) {
        return new TestIdDigest(sanitizer.sanitizeFirst(MAX_ID_COUNT, ids).stream()
                .map(id -> computeHash(TestName.parse(id)))
                .toList());
    }

    /** Whether the set holds {@code id}, or its name alone where the runner did not qualify it. */
    public boolean contains(String id) {
        TestName test = TestName.parse(id);
        return Collections.binarySearch(hashes, computeHash(test)) >= 0
                || Collections.binarySearch(hashes, computeHash(test.withoutSuite())) >= 0;
    }

    private static int computeHash(TestName test) {
        return Long.hashCode(
                Texts.computeHash(test.suite().map(suite -> suite + "\n").orElse("") + test.name()));
    }
}
