package dev.odd.spi;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** The state of a feature's mirror copy, relative to its file. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface MirrorStatus {

    /** Returns the cause or a qualification, or an empty string. */
    String detail();

    /** Returns {@code synced}, {@code pending} or {@code conflict}. */
    default String code() {
        return switch (this) {
            case Synced _ -> "synced";
            case Pending _ -> "pending";
            case Conflict _ -> "conflict";
        };
    }

    /** Returns the code, followed by any detail in parentheses. */
    default String describe() {
        return detail().isEmpty() ? code() : code() + " (" + detail() + ")";
    }

    /**
     * The copy was read back and matches the file.
     *
     * @param detail a qualification, for example that private spans are omitted; or an empty string
     */
    record Synced(String detail) implements MirrorStatus {}

    /**
     * The copy is not up to date, and will be sent again.
     *
     * @param detail the cause
     */
    record Pending(String detail) implements MirrorStatus {}

    /**
     * The copy differs from the file and is not from this checkout.
     *
     * @param detail what differs, and where the copy is kept
     */
    record Conflict(String detail) implements MirrorStatus {}
}
