package dev.odd.markdown.internal.syntax;

import dev.odd.text.Language;

/**
 * An occurrence of a phrase of a {@link Vocabulary}.
 *
 * @param end the offset after the phrase
 * @param <K> the type of the meaning
 */
public record Keyword<K>(K meaning, Language language, int end) {}
