package dev.odd.document.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;

/** Turns a document's bytes into text, strictly: a file that was misread must never be written back. */
public final class DocumentBytes {
    /** How many bytes to read from a file, at most, to learn its text or that it is too large. */
    public static final int READ_LIMIT_BYTES = DocumentText.MAX_BYTES + 1;

    /** The finding for a text over the size limit. */
    public static final Finding TOO_LARGE = Finding.unreadable(
            "The file is over the limit of 4 MiB.", "Move old log entries to another file, or split the feature.");

    /** The finding for bytes that are not UTF-8. */
    public static final Finding NOT_UTF_8 = Finding.unreadable("The file is not UTF-8.", "Save it as UTF-8.");

    private DocumentBytes() {}

    /** Returns the text, or empty if the bytes are {@linkplain #diagnose too many or not UTF-8}. */
    public static Optional<String> decode(byte[] bytes) {
        try {
            return bytes.length >= READ_LIMIT_BYTES
                    ? Optional.empty()
                    : Optional.of(
                            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    /** Returns why bytes that could not be decoded were refused. */
    public static Finding diagnose(byte[] bytes) {
        return bytes.length >= READ_LIMIT_BYTES ? TOO_LARGE : NOT_UTF_8;
    }
}
