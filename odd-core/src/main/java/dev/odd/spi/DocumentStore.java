package dev.odd.spi;

import dev.odd.change.Checkout;
import dev.odd.change.FeaturePaths;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Keeps the text of feature documents, by feature name. A name may have directories, separated by slashes. */
public interface DocumentStore {
    /**
     * Returns the name of every feature, sorted.
     *
     * @throws PortException if the list would be incomplete
     */
    List<String> features();

    /**
     * Returns a feature's text, exactly as it is stored.
     *
     * @throws PortException if it is there but can't be read, or if the name leads outside the store
     */
    Optional<String> read(String feature);

    /**
     * Replaces a feature's text with what {@code change} makes of it, as one step that no other writer can come
     * between. {@code change} gets an empty value if there is no such feature, and may be called more than once. If it
     * returns what it got, or throws, nothing is written.
     */
    void update(String feature, Function<Optional<String>, String> change);

    /** Returns where a feature is or would be: relative to the repository, or absolute if it lies outside. */
    String path(String feature);

    /** Returns the repository-relative directory of the documents, which keeps them from counting as source. */
    default String getDirectory() {
        return FeaturePaths.DEFAULT_DIRECTORY;
    }

    /** Returns the feature whose document is at this path, which is absolute or relative to the project. */
    Optional<String> featureAt(String path);

    /**
     * Returns the same project's documents in a checkout that {@link Workspace#listCheckouts} names. The default, for
     * documents that live outside the repository, is this store.
     */
    default DocumentStore forCheckout(Checkout checkout) {
        return this;
    }
}
