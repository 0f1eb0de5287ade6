package dev.odd.change;

import dev.odd.text.internal.IdentifierHashes;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Looks for identifiers in the files of a repository, as they are after a change. */
@FunctionalInterface
public interface SourceSearch {
    /**
     * Returns, for every file whose path is accepted, those of the identifiers that occur in it as whole words.
     * A file with none maps to an empty set.
     */
    Map<String, Set<String>> find(Set<String> identifiers, Predicate<String> paths);

    /** Returns a search of these texts, by path. */
    static SourceSearch in(Map<String, String> files) {
        return (identifiers, paths) -> {
            Function<CharSequence, Set<String>> finder = createFinder(identifiers);
            Map<String, Set<String>> found = new TreeMap<>();
            files.forEach((path, text) -> {
                if (paths.test(path)) {
                    found.put(path, finder.apply(text));
                }
            });
            return found;
        };
    }

    /** Returns a function that finds the identifiers in one text, in one pass however many they are. */
    static Function<CharSequence, Set<String>> createFinder(Set<String> identifiers) {
        Function<IdentifierHashes, Set<String>> matcher = IdentifierHashes.createMatcher(identifiers);
        return text -> matcher.apply(IdentifierHashes.of(text));
    }
}
