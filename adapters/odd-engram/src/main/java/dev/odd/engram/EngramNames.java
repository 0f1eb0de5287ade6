package dev.odd.engram;

import dev.odd.text.internal.PrivateSpans;
import dev.odd.text.internal.Texts;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Topic keys and project names in forms that no version of Engram changes. */
final class EngramNames {
    /** Engram truncates a key at 120 bytes, of which {@code odd/} and {@code /tasks} take ten. */
    private static final int MAX_FEATURE_BYTES = 110;

    private static final int HASH_DIGITS = 16;

    /** Go's white space, which is not Java's. */
    private static final String SPACE = "[\\t-\\r\\x85\\p{Z}]";

    /** A quote breaks Engram's search, a tag is redacted from the title, and a tilde precedes the hash in a key. */
    private static final Pattern UNSAFE_CHARACTER = Pattern.compile("[\"<~\\p{Cc}\\p{Cs}]");

    private EngramNames() {}

    /**
     * Returns {@code odd/<feature>/tasks}. A name that Engram would change or truncate is folded and followed by a hash of
     * the original, so that distinct features never share a key.
     */
    static String toTopicKey(String feature) {
        String name = foldName(feature);
        if (!name.equals(feature) || StoredContent.countBytes(name) > MAX_FEATURE_BYTES) {
            name = truncate(name, MAX_FEATURE_BYTES - 1 - HASH_DIGITS) + "~" + computeHash(feature);
        }
        return "odd/" + name + "/tasks";
    }

    /** Returns the key that Engram makes of an agent's {@code odd/<feature>/tasks}, which other features may share. */
    static String toAgentTopicKey(String feature) {
        return truncate("odd/" + foldName(feature) + "/tasks", MAX_FEATURE_BYTES + 10);
    }

    /** Returns the key of the size probe for a copy. No feature has it. */
    static String toProbeKey(String key) {
        return "odd-probe/" + computeHash(key);
    }

    /** Returns the start of the key of every part of the copy under {@code key}. */
    static String toPartKeyPrefix(String key) {
        return "odd-part/" + computeHash(key) + "/";
    }

    /** Returns the key that a repository uses if another repository's copy is under the feature's own key. */
    static String toAlternativeKey(String feature, RepositoryTag repository) {
        return toTopicKey(feature + "~" + repository.hashes().getFirst());
    }

    /** Returns the name as recent versions of Engram normalize it. */
    static String normalizeProject(String name) {
        return toLowerCase(Normalizer.normalize(name, Normalizer.Form.NFC))
                .replaceAll("^" + SPACE + "+|" + SPACE + "+\\z", "")
                .replaceAll("([-_])\\1+", "$1");
    }

    private static String foldName(String feature) {
        String name = toLowerCase(PrivateSpans.replace(feature, EngramMirror.REDACTED))
                .replaceAll(SPACE + "+", "-");
        return UNSAFE_CHARACTER.matcher(name).replaceAll("-");
    }

    /** One character at a time, as Go does. {@link String#toLowerCase} treats İ and a final Σ otherwise. */
    private static String toLowerCase(String text) {
        StringBuilder lowerCase = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            lowerCase.appendCodePoint(Character.toLowerCase(text.codePointAt(i)));
        }
        return lowerCase.toString();
    }

    private static String truncate(String text, int maxBytes) {
        String prefix = text;
        while (StoredContent.countBytes(prefix) > maxBytes) {
            prefix = prefix.substring(0, prefix.offsetByCodePoints(Math.min(prefix.length(), maxBytes + 1), -1));
        }
        return prefix;
    }

    static String computeHash(String text) {
        return Texts.computeSha256(text).substring(0, HASH_DIGITS);
    }
}
