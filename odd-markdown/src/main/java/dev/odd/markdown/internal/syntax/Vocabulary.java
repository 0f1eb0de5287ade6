package dev.odd.markdown.internal.syntax;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.peek;

import dev.odd.text.Language;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * English and Spanish phrases with their meanings. Matching ignores letter case and accents.
 *
 * @param <K> the type of the meanings
 */
public final class Vocabulary<K> {
    private static final int MAX_WORD_LENGTH = 20;
    private static final int ASCII_SIZE = 128;
    private static final int MAX_NUMBERING_LENGTH = 3;
    private static final char COMBINING_ACUTE = '\u0301';
    private static final String WORD_JOINERS = " \u00A0-_'’/";

    /** The phrases of one meaning. The first in each language is the one that is written. */
    record Entry<K>(K meaning, List<String> english, List<String> spanish) {
        List<String> getPhrases(Language language) {
            return language == Language.SPANISH ? spanish : english;
        }
    }

    private record Phrase<K>(K meaning, Language language, List<String> words) {}

    private final Map<K, Entry<K>> entries = new HashMap<>();
    private final Map<String, List<Phrase<K>>> phrasesByFirstWord = new HashMap<>();

    /** For each ASCII initial, a bit for each length of a first word. It rejects most words without folding them. */
    private final int[] firstWordLengths = new int[ASCII_SIZE];

    Vocabulary(List<Entry<K>> entries) {
        for (Entry<K> entry : entries) {
            this.entries.put(entry.meaning(), entry);
            for (Language language : Language.values()) {
                for (String phrase : entry.getPhrases(language)) {
                    List<String> words = Texts.splitWords(phrase);
                    firstWordLengths[words.getFirst().charAt(0)] |=
                            1 << words.getFirst().length();
                    phrasesByFirstWord.putIfAbsent(words.getFirst(), new ArrayList<>());
                    Objects.requireNonNull(phrasesByFirstWord.get(words.getFirst()))
                            .add(new Phrase<>(entry.meaning(), language, words));
                }
            }
        }
    }

    /** Returns the phrase that is written for {@code meaning}. */
    public String format(K meaning, Language language) {
        return Objects.requireNonNull(entries.get(meaning)).getPhrases(language).getFirst();
    }

    /** Returns the longest phrase that begins at {@code start}. */
    public @Nullable Keyword<K> match(String text, int start) {
        int firstWordEnd = skipWord(text, start);
        if (firstWordEnd == start || !mayStartPhrase(text, start, firstWordEnd)) {
            return null;
        }
        Keyword<K> longest = null;
        for (Phrase<K> phrase : phrasesByFirstWord.getOrDefault(fold(text, start, firstWordEnd), List.of())) {
            Keyword<K> keyword = matchRemainingWords(phrase, text, firstWordEnd);
            if (keyword != null && (longest == null || keyword.end() > longest.end())) {
                longest = keyword;
            }
        }
        return longest;
    }

    /** Returns the offset after a phrase for {@code meaning}, or {@code start} if none begins there. */
    public int skip(K meaning, String text, int start) {
        Keyword<K> keyword = match(text, start);
        return keyword != null && keyword.meaning().equals(meaning) ? keyword.end() : start;
    }

    /** Returns the phrase that {@code heading} starts with, after any numbering, emphasis or emoji. */
    public @Nullable Keyword<K> matchHeading(String heading) {
        int start = 0;
        while (start < heading.length()) {
            int end = skipWord(heading, start);
            boolean isNumbering = end - start <= MAX_NUMBERING_LENGTH
                    && (heading.startsWith(". ", end) || heading.startsWith(") ", end));
            if (end > start && !isNumbering && heading.charAt(start) < Lexer.FIRST_SYMBOL) {
                return match(heading, start);
            }
            start = end + 1;
        }
        return null;
    }

    /** Returns the phrases that begin at the start of any word of {@code text}, in order. */
    public List<Keyword<K>> findAll(String text) {
        List<Keyword<K>> keywords = new ArrayList<>();
        for (int offset = 0; offset < text.length(); offset++) {
            Keyword<K> keyword = Character.isLetter(peek(text, offset - 1)) ? null : match(text, offset);
            if (keyword != null) {
                keywords.add(keyword);
            }
        }
        return keywords;
    }

    private boolean mayStartPhrase(String text, int start, int end) {
        char initial = Character.toLowerCase(text.charAt(start));
        return initial >= ASCII_SIZE
                || (firstWordLengths[initial] & (1 << (end - start))) != 0
                || text.indexOf(COMBINING_ACUTE, start, end) >= 0;
    }

    private @Nullable Keyword<K> matchRemainingWords(Phrase<K> phrase, String text, int firstWordEnd) {
        int end = firstWordEnd;
        for (int index = 1; index < phrase.words().size(); index++) {
            if (!isAnyAt(WORD_JOINERS, text, end)) {
                return null;
            }
            int start = end + 1;
            end = skipWord(text, start);
            if (!phrase.words().get(index).equals(fold(text, start, end))) {
                return null;
            }
        }
        return Character.isLetterOrDigit(peek(text, end))
                ? null
                : new Keyword<>(phrase.meaning(), phrase.language(), end);
    }

    private static int skipWord(String text, int start) {
        int limit = Math.min(text.length(), start + MAX_WORD_LENGTH);
        int offset = start;
        while (offset < limit
                && (Character.isLetter(text.charAt(offset))
                        || (offset > start && text.charAt(offset) == COMBINING_ACUTE))) {
            offset++;
        }
        return offset;
    }

    private static String fold(String text, int start, int end) {
        return Texts.foldCaseAndAccents(text.substring(start, end));
    }
}
