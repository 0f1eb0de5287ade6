package dev.odd.document.internal;

import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import java.util.Optional;

/**
 * The line of a Log entry that records a revised item or a reopened task.
 *
 * @param detail the text that the item had, or the reason for reopening it
 */
public record ItemChange(Kind kind, String itemId, String detail) {
    public enum Kind {
        REVISED(Message.ITEM_REVISED),
        REOPENED(Message.REOPENED);

        private final Message message;

        Kind(Message message) {
            this.message = message;
        }
    }

    /** Reads what {@link #format} returns, in any language. */
    public static Optional<ItemChange> parse(String line) {
        String itemId = line.split(" ", 2)[0];
        for (Kind kind : Kind.values()) {
            for (Language language : Language.values()) {
                String prefix = kind.message.format(language, itemId, "");
                if (line.startsWith(prefix)) {
                    return Optional.of(new ItemChange(kind, itemId, line.substring(prefix.length())));
                }
            }
        }
        return Optional.empty();
    }

    public String format(Language language) {
        return kind.message.format(language, itemId, detail);
    }
}
