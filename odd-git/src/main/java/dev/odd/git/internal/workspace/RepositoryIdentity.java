package dev.odd.git.internal.workspace;

import dev.odd.git.internal.storage.RepositoryPaths;
import dev.odd.spi.PortException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The names under which a mirror knows a project. They are equal in all worktrees of a repository. */
public record RepositoryIdentity(RepositoryPaths paths) {
    /** The scheme, user and port of a URL, which differ between two clones of one remote. */
    private static final Pattern REMOTE_URL = Pattern.compile(
            "^(?:\\w[\\w+]*://)?(?:[^/]*@)?(?<host>[^/:]*)(?::\\d+(?=/))?[:/]?(?<path>.*?)(?:/\\.)?(?:/?\\.git)?/*$");

    /** Returns the project's name, in the order of Engram's own detection. */
    public String getProjectName() {
        return Stream.iterate(
                        paths.getProject(),
                        directory -> directory != null && directory.startsWith(paths.getWorkTree()),
                        Path::getParent)
                .flatMap(directory -> readJsonString(directory.resolve(".engram/config.json"), "project_name").stream())
                .findFirst()
                .or(() -> readJsonString(paths.getCommonDirectory().resolve("engram-project-identity.json"), "project"))
                .orElseGet(() -> Arrays.asList(listLocations().getFirst().split("[/\\\\]", -1))
                        .getLast());
    }

    /** Returns the origin, if there is one, and the main checkout, each followed by the project's subdirectory. */
    List<String> listIds() {
        Path subdirectory = paths.getWorkTree().relativize(paths.getProject());
        return listLocations().stream()
                .map(location -> (location + "/" + subdirectory).toLowerCase(Locale.ROOT))
                .toList();
    }

    /** The location of a repository equals the origin of its local clones. */
    private List<String> listLocations() {
        return Stream.concat(
                        findOriginUrl().stream(),
                        Stream.of(paths.getCommonDirectory().toString()))
                .map(url -> REMOTE_URL.matcher(url.replace('\\', '/')).replaceFirst("${host}/${path}"))
                .toList();
    }

    private Optional<String> findOriginUrl() {
        Path configFile = paths.getCommonDirectory().resolve("config");
        Config config = new Config();
        try {
            config.fromText(RepositoryPaths.readText(configFile));
        } catch (ConfigInvalidException e) {
            throw new PortException("Can't parse " + configFile + ": " + e.getMessage(), e);
        }
        // Git fetches from the first URL of a remote.
        return Arrays.stream(config.getStringList("remote", "origin", "url"))
                .filter(url -> url != null && !url.isBlank())
                .findFirst();
    }

    private static Optional<String> readJsonString(Path file, String member) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            return JsonMapper.shared()
                    .readTree(file)
                    .path(member)
                    .stringValueOpt()
                    .filter(name -> !name.isBlank());
        } catch (JacksonException e) {
            throw new PortException(
                    "Can't parse " + file + ": " + e.getOriginalMessage() + ". Correct or remove it.", e);
        }
    }
}
