package dev.odd.change;

/**
 * The content of one path at two moments, as the opaque content ids of {@link Snapshot#dirty}.
 *
 * @param before the earlier content id; empty if the file was absent
 * @param after the later content id; empty if the file is absent
 */
public record ContentChange(String before, String after) {}
