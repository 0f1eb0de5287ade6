package dev.odd.document;

/** A spec, task or log entry. */
public sealed interface Item permits Spec, Task, LogEntry {
    /** Returns the id, such as {@code S1}, {@code T2b} or {@code L3}. Only a log entry's may be empty. */
    String id();

    /** Returns the item's own words, with no id or labels. */
    String text();
}
