package dev.odd.evidence;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A condition on test ids, as given by an option such as {@code -k} or {@code -Dtest}.
 *
 * @param fragments the texts that an id must contain, in this order and with any text around them
 * @param endsWord whether no letter, digit or underscore may follow the last fragment
 */
public record NameFilter(List<String> fragments, boolean endsWord) {
    private static final String WORD_END = "(?!\\w)";
    private static final String WORD_END_BEFORE_TEXT = "(?=\\W)";

    /** Copies the list. */
    public NameFilter {
        fragments = List.copyOf(fragments);
    }

    /** Returns the filter for the ids that contain {@code pattern}, in which {@code *} is any text. */
    static NameFilter ofSubstring(String pattern) {
        return new NameFilter(
                Stream.of(pattern.split("\\*", -1))
                        .filter(fragment -> !fragment.isEmpty())
                        .toList(),
                false);
    }

    /** Like {@link #ofSubstring}, and the match must not end inside a word. */
    static NameFilter ofName(String pattern) {
        return new NameFilter(ofSubstring(pattern).fragments, !pattern.endsWith("*"));
    }

    boolean matches(String id) {
        return occursIn(id, WORD_END);
    }

    /** Whether this is known to match every id that {@code other} matches. */
    boolean includes(NameFilter other) {
        // An id may continue the word with which a fragment of other ends.
        return equals(other)
                || other.fragments.stream().anyMatch(fragment -> occursIn(fragment, WORD_END_BEFORE_TEXT))
                || (other.endsWord && !other.fragments.isEmpty() && matches(other.fragments.getLast()));
    }

    private boolean occursIn(String text, String wordEndRegex) {
        int offset = 0;
        for (int index = 0; index < fragments.size(); index++) {
            String suffix = endsWord && index == fragments.size() - 1 ? wordEndRegex : "";
            Matcher fragment = Pattern.compile(Pattern.quote(fragments.get(index)) + suffix)
                    .matcher(text);
            if (!fragment.find(offset)) {
                return false;
            }
            offset = fragment.end();
        }
        return true;
    }
}
