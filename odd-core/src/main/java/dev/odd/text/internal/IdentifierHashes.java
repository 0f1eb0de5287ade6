package dev.odd.text.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The identifiers of a text as 64-bit hashes, which can be searched without the text. Immutable. */
public final class IdentifierHashes {

    private final long[] hashes;

    private IdentifierHashes(long[] hashes) {
        this.hashes = hashes;
    }

    /** Hashes each distinct run of letters, digits and underscores in {@code text}. */
    public static IdentifierHashes of(CharSequence text) {
        long[] hashes = new long[text.length() / 2 + 1];
        int count = 0;
        int offset = 0;
        while (offset < text.length()) {
            int start = offset;
            while (offset < text.length() && isIdentifierPart(text.charAt(offset))) {
                offset++;
            }
            if (offset > start) {
                hashes[count++] = Texts.computeHash(text, start, offset);
            }
            offset++;
        }
        Arrays.sort(hashes, 0, count);
        int distinctCount = 0;
        for (int index = 0; index < count; index++) {
            if (index == 0 || hashes[index] != hashes[distinctCount - 1]) {
                hashes[distinctCount++] = hashes[index];
            }
        }
        return new IdentifierHashes(Arrays.copyOf(hashes, distinctCount));
    }

    /** Returns a function that selects those of {@code identifiers} that occur in a text. */
    public static Function<IdentifierHashes, Set<String>> createMatcher(Set<String> identifiers) {
        Map<Long, String> identifiersByHash = new HashMap<>();
        identifiers.forEach(identifier -> identifiersByHash.put(Texts.computeHash(identifier), identifier));
        // Most identifiers of a text are rejected by the low 16 bits of their hash, without a map lookup.
        BitSet shortHashes = new BitSet();
        identifiersByHash.keySet().forEach(hash -> shortHashes.set((char) hash.longValue()));
        return text -> {
            Set<String> matches = new HashSet<>();
            for (long hash : text.hashes) {
                String identifier = shortHashes.get((char) hash) ? identifiersByHash.get(hash) : null;
                if (identifier != null) {
                    matches.add(identifier);
                }
            }
            return matches;
        };
    }

    private static boolean isIdentifierPart(char character) {
        return character == '_' || Character.isLetterOrDigit(character);
    }
}
