package dev.odd.operation;

import java.util.Optional;

/**
 * A spec to add or replace.
 *
 * @param id the id of the spec to replace; empty for a new spec
 * @param text the requirement. Without a source, each quotation in it must occur in the user's messages
 * @param source where the requirement comes from, such as {@code assumption}; empty if it quotes the user
 */
public record SpecDraft(Optional<String> id, String text, Optional<String> source) {

    /** Returns a new spec that quotes the user. */
    public static SpecDraft of(String text) {
        return new SpecDraft(Optional.empty(), text, Optional.empty());
    }

    /** Returns this spec with a source other than the user. */
    public SpecDraft withSource(String source) {
        return new SpecDraft(id, text, Optional.of(source));
    }

    /** Returns this draft as the replacement of the spec {@code id}. */
    public SpecDraft withId(String id) {
        return new SpecDraft(Optional.of(id), text, source);
    }
}
