package dev.odd.engram;

import dev.odd.spi.Mirror;
import dev.odd.spi.MirrorCopy;
import dev.odd.text.internal.PrivateSpans;
import dev.odd.text.internal.Texts;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps each feature's copy in Engram, under the topic key {@code odd/<feature>/tasks}.
 *
 * <pre>{@code
 * Mirror mirror = EngramMirror.at(URI.create("http://127.0.0.1:7437"), "shop", repositoryRoot);
 * }</pre>
 *
 * <p>A copy carries its own length and hash. One that exceeds Engram's limit for an observation, which is 2,000 bytes in
 * old versions and 50,000 in new ones, is stored in parts. Copies that Gentle AI agents saved are read too, as unproven.
 *
 * <p>Instances are immutable and thread-safe. They share an HTTP client, started on first use and stopped by a shutdown
 * hook, that uses no proxy and follows no redirect. No exception holds any of a document's text.
 */
public final class EngramMirror implements Mirror {
    /** What Engram itself puts in place of a private span. */
    static final String REDACTED = "[REDACTED]";

    private final URI server;
    private final String project;
    private final String rawProject;
    private final Path directory;
    private final RepositoryTag repository;

    private EngramMirror(URI server, String project, Path directory, RepositoryTag repository) {
        this.server = server;
        this.project = EngramNames.normalizeProject(project);
        this.rawProject = project;
        this.directory = directory;
        this.repository = repository;
    }

    /**
     * Returns a mirror, without contacting the server.
     *
     * @param server where {@code engram serve} listens, usually {@code http://127.0.0.1:7437}
     * @param project Engram's name for the project, which is normalized as Engram does it
     * @param directory the project's directory, which Engram records
     * @throws IllegalArgumentException if the server is not an HTTP or HTTPS URL with a host and without credentials,
     *     query or fragment, or if the project is blank or has a slash, backslash or control character
     */
    public static EngramMirror at(URI server, String project, Path directory) {
        String scheme = String.valueOf(server.getScheme()).toLowerCase(Locale.ROOT);
        if (!(scheme.equals("http") || scheme.equals("https"))
                || server.getHost() == null
                || server.getPort() > 65_535
                || server.getRawUserInfo() != null
                || server.getRawQuery() != null
                || server.getRawFragment() != null) {
            // The URL is not repeated, as it may hold a password.
            throw new IllegalArgumentException("Give Engram's address as a URL such as http://127.0.0.1:7437,"
                    + " with no credentials, query or fragment");
        }
        if (!EngramNames.normalizeProject(project).matches("[^/\\\\\\p{Cc}\\p{Cs}]+")) {
            throw new IllegalArgumentException("Give Engram's project as a name such as my-shop, with no slash,"
                    + " backslash or control character, not \"" + project + "\"");
        }
        URI base = URI.create(scheme + ":" + server.getRawSchemeSpecificPart().replaceFirst("/+$", ""));
        return new EngramMirror(base, project, directory.toAbsolutePath(), RepositoryTag.UNKNOWN);
    }

    @Override
    public Optional<MirrorCopy> load(String feature, Duration timeout) {
        HttpTransport http = new HttpTransport(server, timeout);
        // Old versions don't normalize the project, so an agent's copy is under the name as it was spelled.
        return Stream.of(project, rawProject)
                .distinct()
                .flatMap(name -> new CopyFinder(new EngramApi(http, name), repository).find(feature).stream())
                .findFirst();
    }

    @Override
    public Map<String, MirrorCopy> loadAll(Duration timeout) {
        return new CopyFinder(new EngramApi(new HttpTransport(server, timeout), project), repository).findAll();
    }

    @Override
    public List<MirrorCopy> searchAllProjects(String feature, Duration timeout) {
        HttpTransport http = new HttpTransport(server, timeout);
        return new EngramApi(http, project)
                .searchAllProjects(EngramNames.toTopicKey(feature)).stream()
                        .map(row -> new MultipartStore(new EngramApi(http, row.project())).read(row))
                        .flatMap(content -> CopyEnvelope.unwrap(content).stream())
                        .toList();
    }

    @Override
    public void save(String feature, String path, String text, Duration timeout) {
        EngramApi api = new EngramApi(new HttpTransport(server, timeout), project);
        String sharedText = shareable(text);
        boolean isRedacted = !sharedText.equals(Texts.replaceBrokenSurrogates(text));
        String session = api.openSession(directory);
        CopyFinder.Slot slot = new CopyFinder(api, repository).findSlot(feature);
        new MultipartStore(api)
                .write(session, slot.key(), CopyEnvelope.wrap(path, sharedText, isRedacted, repository), slot.row());
    }

    @Override
    public EngramMirror forRepository(List<String> repositoryIds) {
        return new EngramMirror(server, rawProject, directory, RepositoryTag.of(repositoryIds));
    }

    /**
     * Returns the text with {@code [REDACTED]} for each span from {@code <private>} to {@code </private>}, in any case
     * and with or without a backslash before the tags. An unclosed tag hides the rest of its list item or section.
     */
    @Override
    public String shareable(String text) {
        return PrivateSpans.replace(Texts.replaceBrokenSurrogates(text), REDACTED);
    }
}
