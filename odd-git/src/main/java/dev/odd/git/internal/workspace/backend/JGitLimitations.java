package dev.odd.git.internal.workspace.backend;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.attributes.Attributes;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.util.SystemReader;

/** Detects the features of git that JGit ignores without an error. */
final class JGitLimitations {
    private static final List<String> CONFIG_VARIABLES =
            List.of("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_COUNT");

    private JGitLimitations() {}

    static void requireSupportedFormat(Repository repository) throws IOException {
        String format = repository.getConfig().getString("extensions", null, "objectformat");
        if (format != null && !format.equalsIgnoreCase("sha1")) {
            throw new IOException("the object format " + format + " is not supported");
        }
    }

    static Optional<String> findUnsupportedSetting(Repository repository) {
        Config config = repository.getConfig();
        if (!config.getSubsections("includeIf").isEmpty()) {
            return Optional.of("includeIf");
        }
        for (String remote : config.getSubsections("remote")) {
            if (config.getBoolean("remote", remote, "promisor", false)) {
                return Optional.of("a partial clone");
            }
        }
        Path commonDirectory = repository.getCommonDirectory().toPath();
        List<Path> unsupportedFiles = List.of(
                repository.getDirectory().toPath().resolve("config.worktree"),
                commonDirectory.resolve("reftable"),
                commonDirectory.resolve("objects/info/alternates"),
                resolveXdgFile(repository, "attributes"));
        return Stream.concat(
                        unsupportedFiles.stream()
                                .filter(file -> file.toFile().exists())
                                .map(Path::toString),
                        CONFIG_VARIABLES.stream().filter(name -> System.getenv(name) != null))
                .findFirst();
    }

    static Optional<String> findUnsupportedAttribute(Attributes attributes) {
        return Stream.of("ident", "working-tree-encoding", "filter")
                .filter(name -> attributes.isSet(name) || attributes.isCustom(name))
                .findFirst();
    }

    /** Returns the path of one of git's files in the user's XDG configuration directory. */
    static Path resolveXdgFile(Repository repository, String name) {
        Path directory = SystemReader.getInstance().getXdgConfigDirectory(repository.getFS());
        return Objects.requireNonNullElse(directory, repository.getDirectory().toPath())
                .resolve("git")
                .resolve(name);
    }
}
