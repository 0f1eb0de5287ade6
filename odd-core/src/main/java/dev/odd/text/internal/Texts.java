package dev.odd.text.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The normal forms in which ODD stores and compares text. */
public final class Texts {
    private static final String SPANISH_LETTERS = "áéíóúüñ";
    private static final String SPANISH_BASE_LETTERS = "aeiouun";

    private Texts() {}

    /** Returns the text with LF line endings, no outer whitespace, and U+FFFD for each broken surrogate. */
    public static String normalize(String text) {
        String lines =
                text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
        return replaceBrokenSurrogates(lines).strip();
    }

    /** Like {@link #normalize}, and each line break, with the whitespace around it, becomes one space. */
    public static String toSingleLine(String text) {
        String normalized = normalize(text);
        if (normalized.indexOf('\n') < 0) {
            return normalized;
        }
        return normalized
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Replaces each run of whitespace, no-break spaces included, with one space, and removes those at both ends. */
    public static String collapseWhitespace(String text) {
        StringBuilder collapsed = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (!Character.isWhitespace(character) && !Character.isSpaceChar(character)) {
                collapsed.append(character);
            } else if (!collapsed.isEmpty() && collapsed.charAt(collapsed.length() - 1) != ' ') {
                collapsed.append(' ');
            }
        }
        return collapsed.toString().stripTrailing();
    }

    /** Returns the text in lower case and without accents. */
    public static String foldCaseAndAccents(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (isAscii(lower)) {
            return lower;
        }
        // Loading the normalizer doubles the run time of a short process, so Spanish letters do without it.
        for (int i = 0; i < SPANISH_LETTERS.length(); i++) {
            lower = lower.replace(SPANISH_LETTERS.charAt(i), SPANISH_BASE_LETTERS.charAt(i));
        }
        String decomposed = isAscii(lower) ? lower : Normalizer.normalize(lower, Normalizer.Form.NFD);
        StringBuilder folded = new StringBuilder(lower.length());
        for (int i = 0; i < decomposed.length(); i++) {
            if (Character.getType(decomposed.charAt(i)) != Character.NON_SPACING_MARK) {
                folded.append(decomposed.charAt(i));
            }
        }
        return folded.toString();
    }

    /** Returns the runs of letters and digits in the text, {@linkplain #foldCaseAndAccents folded}. */
    public static List<String> splitWords(String text) {
        String folded = foldCaseAndAccents(text);
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= folded.length(); i++) {
            if (i == folded.length() || !Character.isLetterOrDigit(folded.charAt(i))) {
                if (i > start) {
                    words.add(folded.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** Returns the text on one line, cut to {@code maxLength} characters with an ellipsis if it is longer. */
    public static String abbreviate(String text, int maxLength) {
        String line = toSingleLine(text);
        if (line.length() <= maxLength) {
            return line;
        }
        return line.substring(0, Character.isHighSurrogate(line.charAt(maxLength - 2)) ? maxLength - 2 : maxLength - 1)
                + "…";
    }

    /** Joins the first {@code maxCount} values with commas, and appends an ellipsis if there are more. */
    public static String joinLimited(List<String> values, int maxCount) {
        return String.join(", ", values.subList(0, Math.min(values.size(), maxCount)))
                + (values.size() > maxCount ? ", …" : "");
    }

    /** Joins the first {@code maxCount} values with commas, and counts the others in English: "a, b and 2 more". */
    public static String joinAndCountRest(List<String> values, int maxCount) {
        int omittedCount = values.size() - maxCount;
        return omittedCount > 0
                ? String.join(", ", values.subList(0, maxCount)) + " and " + omittedCount + " more"
                : String.join(", ", values);
    }

    /** Appends a period unless {@code text} already ends with sentence punctuation. */
    public static String toSentence(String text) {
        return text.endsWith(".") || text.endsWith("?") || text.endsWith("!") ? text : text + ".";
    }

    /** Returns the SHA-256 of the text's UTF-8 bytes, in hexadecimal. */
    public static String computeSha256(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    /** Returns a 64-bit FNV-1a hash, for keys. Unlike SHA-256, it costs a short-lived process nothing to start. */
    public static long computeHash(String text) {
        return computeHash(text, 0, text.length());
    }

    static long computeHash(CharSequence text, int start, int end) {
        long hash = 0xcbf29ce484222325L;
        for (int i = start; i < end; i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                return false;
            }
        }
        return true;
    }

    /** Replaces each broken surrogate with U+FFFD. */
    public static String replaceBrokenSurrogates(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                int[] points = text.codePoints()
                        .map(point -> Character.getType(point) == Character.SURROGATE ? 0xFFFD : point)
                        .toArray();
                return new String(points, 0, points.length);
            }
        }
        return text;
    }
}
