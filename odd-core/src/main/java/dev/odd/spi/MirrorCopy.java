package dev.odd.spi;

/**
 * What a mirror holds for a feature.
 *
 * @param path the document's repository-relative path, or empty if the copy doesn't say
 * @param text the document, or what survives of it
 * @param integrity how far the text can be trusted
 */
public record MirrorCopy(String path, String text, Integrity integrity) {
    /** How far a copy can be trusted. */
    public enum Integrity {
        /** It is what was saved. */
        PROVEN,
        /** It is what was saved, which was the document without its private parts. */
        REDACTED,
        /** Another program wrote it, with no proof that it is whole. */
        UNPROVEN,
        /** It was cut short or altered. */
        DAMAGED
    }
}
