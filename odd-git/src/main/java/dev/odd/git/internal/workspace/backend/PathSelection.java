package dev.odd.git.internal.workspace.backend;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Limits a query to some repository-relative paths. Selecting a directory doesn't select the files in it. */
public sealed interface PathSelection {
    static PathSelection all() {
        return new All();
    }

    /** Selects {@code paths}, except those that no repository can hold, such as the root or {@code ../x}. */
    static PathSelection of(Collection<String> paths) {
        return new Only(paths.stream().filter(PathSelection::isValidPath).collect(Collectors.toUnmodifiableSet()));
    }

    default boolean contains(String path) {
        return !(this instanceof Only(Set<String> paths)) || paths.contains(path);
    }

    default boolean isEmpty() {
        return this instanceof Only(Set<String> paths) && paths.isEmpty();
    }

    private static boolean isValidPath(String path) {
        return path.indexOf('\0') < 0
                && Collections.disjoint(List.of(path.split("/", -1)), Set.of("", ".", "..", ".git"));
    }

    record All() implements PathSelection {}

    record Only(Set<String> paths) implements PathSelection {}
}
