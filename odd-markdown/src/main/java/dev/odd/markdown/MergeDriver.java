package dev.odd.markdown;

import dev.odd.change.FeaturePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;

/** Registers {@code odd merge} as git's merge driver for feature documents. */
public final class MergeDriver {
    private static final String ATTRIBUTE_LINE = FeaturePaths.DEFAULT_DIRECTORY + "/**/*.[mM][dD] merge=odd";

    private MergeDriver() {}

    /**
     * Defines the driver in the configuration of the clone, and assigns it in the {@code .gitattributes} of
     * {@code project}. Repeating the call only updates the launcher.
     *
     * @param launcher the program and arguments that start the {@code odd} command
     * @return whether {@code .gitattributes} changed
     * @throws IOException if {@code project} is not in a repository, or a file cannot be written
     */
    public static boolean install(Path project, List<String> launcher) throws IOException {
        // Git expands % placeholders, and then passes the command to a shell.
        String command = launcher.stream()
                .map(word -> "'" + word.replace("'", "'\\''").replace("%", "%%") + "'")
                .collect(Collectors.joining(" ", "", " merge %O %A %B"));
        if (new GitProcess(project)
                .run("config", "--local", "merge.odd.driver", command)
                .isEmpty()) {
            throw new IOException("Cannot set merge.odd.driver in " + project + ". Run this in a git repository.");
        }
        Path file = project.resolve(".gitattributes");
        String attributes = Files.exists(file) ? Files.readString(file) : "";
        if (attributes.lines().anyMatch(ATTRIBUTE_LINE::equals)) {
            return false;
        }
        String addition = (attributes.isEmpty() || attributes.endsWith("\n") ? "" : "\n") + ATTRIBUTE_LINE + "\n";
        Files.writeString(
                file, addition, StandardOpenOption.CREATE, StandardOpenOption.APPEND, LinkOption.NOFOLLOW_LINKS);
        return true;
    }
}
