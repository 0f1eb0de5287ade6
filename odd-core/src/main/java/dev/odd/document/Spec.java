package dev.odd.document;

import dev.odd.document.internal.Ids;
import dev.odd.text.internal.Texts;

/**
 * One requirement.
 *
 * @param id an id such as {@code S1}, {@code S1a} or {@code S13.1}
 * @param text the requirement, which may span lines
 * @param source where it came from, such as {@code assumption}; empty when the text quotes the user
 */
public record Spec(String id, String text, String source) implements Item {
    /**
     * Normalizes the text.
     *
     * @throws IllegalArgumentException if the id is not a spec's
     */
    public Spec {
        id = Ids.requireSpecId(id);
        text = Texts.normalize(text);
        source = Texts.toSingleLine(source);
    }
}
