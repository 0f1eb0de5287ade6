package dev.odd.risk;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The six kinds of high-risk change. */
public enum RiskItem {
    /** Migrations, changing or deleting stored data, a persisted format, irreversible effects. */
    STORED_DATA(1),
    /** Authentication, permissions, credentials, guards, sandboxing. */
    SECURITY(2),
    /** Changing or removing a public API, route, flag or config format, or a helper that other behaviour uses. */
    CONTRACTS(3),
    /** Locks, races, async ordering. */
    CONCURRENCY(4),
    /** CI, release, deploy, installers, dependencies, environment. */
    DELIVERY(5),
    /** No test would catch a regression in what changed. */
    NO_SAFETY_NET(6);

    private final int number;

    RiskItem(int number) {
        this.number = number;
    }

    /** Returns the number by which a Risk line names this item. */
    public int number() {
        return number;
    }

    /** Returns the item's name in words, such as {@code stored data}. */
    public String title() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Returns the item with this number, if it is 1 to 6. */
    public static Optional<RiskItem> of(int number) {
        return Arrays.stream(values()).filter(item -> item.number == number).findFirst();
    }
}
