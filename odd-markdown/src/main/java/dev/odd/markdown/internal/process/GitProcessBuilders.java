package dev.odd.markdown.internal.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Configures a process so that git finds its repository from the working directory alone. */
public final class GitProcessBuilders {
    /** Git sets these for its hooks. Inherited, they would select another repository or another worktree root. */
    private static final Set<String> REPOSITORY_VARIABLES =
            Set.of("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY");

    private GitProcessBuilders() {}

    /** Returns a builder that runs {@code command} in {@code workingDirectory}. */
    public static ProcessBuilder create(List<String> command, Path workingDirectory) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(workingDirectory.toFile());
        builder.environment().keySet().removeAll(REPOSITORY_VARIABLES);
        return builder;
    }
}
