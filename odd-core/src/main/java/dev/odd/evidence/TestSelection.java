package dev.odd.evidence;

import dev.odd.change.Glob;
import java.util.List;
import java.util.Set;

/**
 * One set of tests that a command asks for, however the command is spelled.
 *
 * @param launcher the program, with one name for those that are interchangeable
 * @param directory where it works, relative to the repository, as a {@link Glob} pattern; empty for the root
 * @param path the files that it selects, in the same form; {@code directory} if it names none
 * @param nameFilters the filters that a test's id must all match
 * @param variants scripts and options that choose another set of tests, such as {@code test:e2e}
 * @param exclusions the arguments that leave tests out, such as {@code --ignore=slow}. Each is opaque: it is only
 *     compared with others for equality
 * @param includesSubprojects whether it also runs the tests of projects below {@code directory}
 */
public record TestSelection(
        String launcher,
        String directory,
        String path,
        List<NameFilter> nameFilters,
        Set<TestVariant> variants,
        Set<String> exclusions,
        boolean includesSubprojects) {

    static final String ANY_DIRECTORY = "**/";

    /** Copies the collections. */
    public TestSelection {
        nameFilters = List.copyOf(nameFilters);
        variants = Set.copyOf(variants);
        exclusions = Set.copyOf(exclusions);
    }

    /** Whether every test of {@code other} is also selected here. */
    boolean includes(TestSelection other) {
        return isComparableTo(other)
                && includesPath(other.path)
                && nameFilters.stream()
                        .allMatch(filter -> other.nameFilters.stream().anyMatch(filter::includes));
    }

    /** Whether this selects what {@code other} does, as far as their paths and name filters allow. */
    boolean isComparableTo(TestSelection other) {
        boolean namesFiles = !path.equals(directory);
        // A script only chooses files, so naming the files replaces it. An option may change their tests.
        boolean replacesScript =
                namesFiles && variants.isEmpty() && other.variants.stream().allMatch(TestVariant::isScript);
        return (variants.equals(other.variants) || replacesScript)
                && other.exclusions.containsAll(exclusions)
                && (includesSubprojects || namesFiles || contains(other.directory, directory));
    }

    boolean includesPath(String otherPath) {
        return contains(path, otherPath);
    }

    /** Whether a test with this id, which {@code other} selected, passes the name filters. */
    boolean includesTest(String id, TestSelection other) {
        return nameFilters.stream().allMatch(filter -> other.nameFilters.contains(filter) || filter.matches(id));
    }

    /** Whether the two may select the same file. */
    boolean overlaps(TestSelection other) {
        boolean isNested = contains(directory, other.directory) || contains(other.directory, directory);
        boolean isInexact = path.contains(ANY_DIRECTORY) || other.path.contains(ANY_DIRECTORY);
        return includesPath(other.path)
                || other.includesPath(path)
                || (isNested && isInexact && (path.equals(directory) || other.path.equals(other.directory)));
    }

    private static boolean contains(String pattern, String otherPath) {
        if (pattern.isEmpty() || pattern.equals(otherPath) || new Glob("/" + pattern).matches(otherPath)) {
            return true;
        }
        // A module is known only by its name, so it may be in any parent directory.
        int slashIndex = pattern.indexOf('/');
        return otherPath.startsWith(ANY_DIRECTORY)
                && !pattern.startsWith(ANY_DIRECTORY)
                && (contains(ANY_DIRECTORY + pattern, otherPath)
                        || (slashIndex >= 0 && contains(pattern.substring(slashIndex + 1), otherPath)));
    }
}
