package dev.odd.git.internal.storage;

import java.util.Optional;
import java.util.function.Function;

/** A user's UTF-8 file that ODD edits: a document, or the settings. */
public interface EditableText {

    /** Returns the text, or empty if there is no file. */
    Optional<String> read();

    /** Replaces the text by what {@code change} makes of it, and repeats that if another program saved the file meanwhile. */
    void update(Function<Optional<String>, String> change);
}
