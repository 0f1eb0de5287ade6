package dev.odd.text;

import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A language in which ODD reads documents and speaks to users. */
public enum Language {
    /** English, the default. */
    ENGLISH(
            "the", "and", "is", "are", "to", "of", "for", "with", "it", "this", "that", "you", "please", "can", "what",
            "why", "how", "add", "fix", "when", "should"),
    /** Spanish. */
    SPANISH(
            "el", "la", "los", "las", "de", "del", "que", "y", "en", "un", "una", "por", "para", "con", "es", "esto",
            "este", "esta", "como", "cuando", "agrega", "arregla", "quiero");

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> commonWords;

    Language(String... commonWords) {
        this.commonWords = Set.of(commonWords);
    }

    /** Guesses the language of a message from its common words. Empty if they are inconclusive. */
    public static Optional<Language> of(String message) {
        List<String> words = Texts.splitWords(message);
        long spanishCount = SPANISH.countCommonWords(words) + (message.contains("¿") ? 1 : 0);
        long englishCount = ENGLISH.countCommonWords(words);
        return spanishCount == englishCount
                ? Optional.empty()
                : Optional.of(spanishCount > englishCount ? SPANISH : ENGLISH);
    }

    private long countCommonWords(List<String> words) {
        return words.stream().filter(commonWords::contains).count();
    }
}
