package dev.odd.git.internal.storage;

import dev.odd.change.Checkout;
import dev.odd.change.FeaturePaths;
import dev.odd.change.FilePaths;
import dev.odd.markdown.FeatureFiles;
import dev.odd.spi.DocumentStore;
import dev.odd.spi.PortException;
import dev.odd.text.internal.Texts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Feature documents as Markdown files. Those in Loomcoding's directory are found too, but none is created there.
 *
 * @param isHostConfigured whether the host named the directory. If not, it came with the repository and may be a link out of it
 */
public record FileDocumentStore(RepositoryPaths paths, Path directory, boolean isHostConfigured)
        implements DocumentStore {

    @Override
    public List<String> features() {
        Set<String> names = new TreeSet<>();
        for (Path root : listRoots()) {
            FeatureFiles.list(root).forEach(path -> names.add(FeaturePaths.toFeatureName(path)));
        }
        return List.copyOf(names);
    }

    @Override
    public Optional<String> read(String feature) {
        return openConfinedFile(feature).read();
    }

    @Override
    public void update(String feature, Function<Optional<String>, String> change) {
        openConfinedFile(feature).update(change);
    }

    @Override
    public String path(String feature) {
        return paths.toDisplayPath(resolveFile(findRoot(feature), feature));
    }

    @Override
    public String getDirectory() {
        return paths.toDisplayPath(directory);
    }

    @Override
    public Optional<String> featureAt(String path) {
        if (!FeaturePaths.isDocument(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1))
                || path.indexOf('\0') >= 0) {
            return Optional.empty();
        }
        Path file = FileNames.toRealPath(paths.getProject().resolve(path));
        for (Path root : listRoots()) {
            Path real = FileNames.toRealPath(root);
            String relativePath = file.startsWith(real) ? FileNames.toSlashPath(real.relativize(file)) : "";
            if (FeaturePaths.isDocument(relativePath)) {
                return Optional.of(FeaturePaths.toFeatureName(relativePath));
            }
        }
        return Optional.empty();
    }

    @Override
    public DocumentStore forCheckout(Checkout checkout) {
        if (checkout.isOwn() || !paths.contains(directory)) {
            return this;
        }
        RepositoryPaths other = paths.forCheckout(checkout);
        return new FileDocumentStore(
                other, other.getWorkTree().resolve(paths.getWorkTree().relativize(directory)), isHostConfigured);
    }

    private List<Path> listRoots() {
        return List.of(directory, paths.getProject().resolve(FeaturePaths.LOOMCODING_DIRECTORY));
    }

    private Path findRoot(String feature) {
        for (Path root : listRoots()) {
            if (resolveFile(root, feature).toFile().exists()) {
                return root;
            }
        }
        return directory;
    }

    private static Path resolveFile(Path root, String feature) {
        List<String> candidates = FeaturePaths.listCandidatePaths(feature);
        for (String candidate : candidates) {
            if (root.resolve(candidate).toFile().exists()) {
                return root.resolve(candidate);
            }
        }
        return root.resolve(candidates.getFirst());
    }

    private TextFile openConfinedFile(String feature) {
        Path root = findRoot(feature);
        Path realRoot = FileNames.toRealPath(root);
        Path file = FileNames.toRealPath(resolveFile(root, feature));
        boolean trusted = (isHostConfigured && root.equals(directory))
                || (paths.contains(realRoot) && !FilePaths.isInGitDirectory(paths.toDisplayPath(realRoot)));
        if (!trusted || !file.startsWith(realRoot) || Files.isSymbolicLink(file)) {
            throw new PortException(
                    "\"" + Texts.abbreviate(feature, 80) + "\" leads outside " + paths.toDisplayPath(root)
                            + ", by its name or through a link. Use a plain file in that directory");
        }
        return new TextFile(paths, file);
    }
}
