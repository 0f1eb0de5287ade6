package dev.odd.git.internal.sandbox;

import dev.odd.change.Checkout;
import dev.odd.change.FeaturePaths;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.PortException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Feature documents in the standard directory of a project in a sandbox. */
public record SandboxDocumentStore(Sandbox sandbox) implements DocumentStore {
    /**
     * Prints the path of each file, and that of each unreadable directory with a trailing slash. Unlike {@code find}, a
     * glob does not fail when a concurrent writer removes its temporary directory.
     */
    private static final String LIST_SCRIPT = """
            list() {
              if ! { [ -r "$1" ] && [ -x "$1" ]; } && [ -d "$1" ]; then printf '%s/\\0' "${1#./}"; return; fi
              for path in "$1"/*; do
                if [ -L "$path" ]; then continue
                elif [ -d "$path" ]; then list "$path"
                elif [ -f "$path" ]; then printf '%s\\0' "${path#./}"
                fi
              done
            }
            if [ -d "$1" ]; then cd "$1" && list .; fi
            """;

    @Override
    public List<String> features() {
        List<String> paths = listPaths();
        for (String path : paths) {
            if (path.endsWith("/")) {
                throw new PortException("Can't list " + getRoot().resolve(path).normalize()
                        + ": permission denied. Make the directory readable, or move it elsewhere");
            }
        }
        return paths.stream()
                .filter(FeaturePaths::isDocument)
                .map(FeaturePaths::toFeatureName)
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public Optional<String> read(String feature) {
        return openFile(feature).read();
    }

    @Override
    public void update(String feature, Function<Optional<String>, String> change) {
        openFile(feature).update(change);
    }

    @Override
    public String path(String feature) {
        return sandbox.getWorkTree().relativize(resolveFile(feature)).toString();
    }

    @Override
    public String getDirectory() {
        return sandbox.getWorkTree().relativize(getRoot()).toString();
    }

    @Override
    public Optional<String> featureAt(String path) {
        return Optional.of(path)
                .filter(_ -> FeaturePaths.isDocument(path.substring(path.lastIndexOf('/') + 1)))
                .flatMap(sandbox::findRealPath)
                .filter(file -> file.startsWith(getRoot()))
                .map(file -> getRoot().relativize(file).toString())
                .filter(FeaturePaths::isDocument)
                .map(FeaturePaths::toFeatureName);
    }

    @Override
    public DocumentStore forCheckout(Checkout checkout) {
        return new SandboxDocumentStore(sandbox.forCheckout(checkout));
    }

    private Path getRoot() {
        return sandbox.getProject().resolve(FeaturePaths.DEFAULT_DIRECTORY);
    }

    private List<String> listPaths() {
        return List.of(sandbox.runForText(LIST_SCRIPT, getRoot().toString()).split("\0"));
    }

    private Path resolveFile(String feature) {
        List<String> candidates = FeaturePaths.listCandidatePaths(feature);
        return getRoot()
                .resolve(listPaths().stream()
                        .filter(candidates::contains)
                        .min(Comparator.comparingInt(candidates::indexOf))
                        .orElse(candidates.getFirst()));
    }

    private SandboxTextFile openFile(String feature) {
        return new SandboxTextFile(sandbox, resolveFile(feature), getRoot());
    }
}
