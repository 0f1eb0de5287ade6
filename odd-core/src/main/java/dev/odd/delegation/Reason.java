package dev.odd.delegation;

/** The only reasons to delegate. Size, file count and perceived complexity are not among them. */
public enum Reason {
    /** Understanding needs more than a small batch of reads. One read-only explorer returns {@code path:line} evidence. */
    MAPPING,
    /** Independent units with disjoint files, each worth several minutes. One writer each, started together. */
    PARALLEL_WRITERS,
    /** The Risk line names an item. One independent verifier, after the change's own checks. */
    VERIFICATION
}
