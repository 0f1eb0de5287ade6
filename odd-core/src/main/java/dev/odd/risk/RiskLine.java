package dev.odd.risk;

import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.Texts;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * What the agent declares about a change: {@code Risk: none}, or {@code Risk: item 4 (advisory lock)}.
 *
 * @param items each item that it names, with its reason or an empty string
 */
public record RiskLine(Map<RiskItem, String> items) {
    /** The line that names no item. */
    public static final RiskLine NONE = new RiskLine(Map.of());

    /** Copies the items into their numeric order. */
    public RiskLine {
        Map<RiskItem, String> sorted = new EnumMap<>(RiskItem.class);
        items.forEach((item, reason) -> sorted.put(item, Texts.toSingleLine(reason)));
        items = Collections.unmodifiableMap(sorted);
    }

    /** Returns a line that names one item. */
    public static RiskLine of(RiskItem item, String reason) {
        return new RiskLine(Map.of(item, reason));
    }

    /** Returns the last Risk line of a message. One inside a code fence or a quotation is not the agent's own. */
    public static Optional<RiskLine> find(String message) {
        return findAll(message).reversed().stream().findFirst();
    }

    /** Like {@link #find}, but returns every Risk line in order. The message of a squashed commit may have several. */
    public static List<RiskLine> findAll(String message) {
        return RiskLineReader.findAll(message);
    }

    /** Reads one line, with or without its label. Empty unless it says "none" or names only items 1 to 6. */
    public static Optional<RiskLine> parse(String line) {
        return RiskLineReader.parse(line);
    }

    /** Returns a line with the items of both lines. Where both give a reason for an item, this line's is kept. */
    public RiskLine merge(RiskLine other) {
        Map<RiskItem, String> merged = new EnumMap<>(RiskItem.class);
        merged.putAll(items);
        other.items.forEach(
                (item, reason) -> merged.merge(item, reason, (own, others) -> own.isEmpty() ? others : own));
        return new RiskLine(merged);
    }

    /** Whether the change needs an independent verifier: it does when the line names any item. */
    public boolean callsForVerifier() {
        return !items.isEmpty();
    }

    /** Returns what follows the label: {@code none}, or {@code item 1 (…), item 2 (…)}. */
    public String value(Language language) {
        StringJoiner value = new StringJoiner(", ").setEmptyValue(Message.NONE.format(language));
        items.forEach((item, reason) -> value.add(
                Message.ITEM.format(language) + " " + item.number() + (reason.isEmpty() ? "" : " (" + reason + ")")));
        return value.toString();
    }

    /** Returns the whole line. */
    public String write(Language language) {
        return Message.RISK.format(language) + ": " + value(language);
    }

    /** Returns the whole line, in English. */
    @Override
    public String toString() {
        return write(Language.ENGLISH);
    }
}
