package dev.odd.internal.state;

import dev.odd.change.Checkout;

/** The stored format of a {@link Checkout}: one field, which is empty for the workspace's own worktree. */
final class CheckoutCodec {
    private static final String KEY = "checkout";

    private CheckoutCodec() {}

    static FieldWriter write(FieldWriter writer, Checkout checkout) {
        return writer.put(KEY, format(checkout));
    }

    /** A record of format 1 has no such field, and belongs to the workspace's own worktree. */
    static Checkout read(FieldReader reader) {
        return reader.findString(KEY).map(CheckoutCodec::parse).orElse(Checkout.OWN);
    }

    /** Whether {@link #write} wrote the field {@code key}, at any depth. */
    static boolean isCheckoutField(String key) {
        return key.equals(KEY) || key.endsWith("." + KEY);
    }

    static String format(Checkout checkout) {
        return checkout.root().orElse("");
    }

    static Checkout parse(String value) {
        return value.isEmpty() ? Checkout.OWN : Checkout.at(value);
    }
}
