package dev.odd.git.internal.workspace.backend;

import dev.odd.git.internal.storage.RepositoryPaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.RefDatabase;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;

/**
 * A JGit repository that never checks whether a file has changed since it was read.
 *
 * <p>At the first such check, JGit spends seconds measuring the file system's timestamp resolution, and stores the
 * result in the user's home directory. Only global state can prevent that, and that belongs to the host. The check
 * happens when a ref is read twice, and when an object is not in a pack, so this class avoids both.
 */
final class ReadOnlyRepository extends FileRepository {
    private final FileRepositoryBuilder options;

    private ReadOnlyRepository(FileRepositoryBuilder options) throws IOException {
        super(options);
        this.options = options;
    }

    static Repository open(RepositoryPaths paths) throws IOException {
        return new ReadOnlyRepository(new FileRepositoryBuilder()
                .setGitDir(paths.getGitDirectory().toFile())
                .setWorkTree(paths.getWorkTree().toFile())
                .setup());
    }

    /** Returns a database with an empty cache for each lookup. */
    @Override
    public RefDatabase getRefDatabase() {
        try (Repository repository = new FileRepository(options)) {
            return repository.getRefDatabase();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ObjectReader newObjectReader() {
        return new LooseFirstObjectReader(getObjectsDirectory(), super.newObjectReader());
    }
}
