package dev.odd.git.internal.workspace.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.git.internal.storage.FileNames;
import dev.odd.git.internal.storage.RepositoryPaths;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.InflaterInputStream;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.internal.storage.file.PackIndex;
import org.eclipse.jgit.internal.storage.file.UnpackedObject;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.jspecify.annotations.Nullable;

/** Asks JGit's own reader only for objects that are in a pack. {@link ReadOnlyRepository} gives the reason. */
final class LooseFirstObjectReader extends ObjectReader {
    private static final int MAX_HEADER_LENGTH = 32;
    private static final int MAX_MATCH_COUNT = 2;

    private final File objectsDirectory;
    private final ObjectReader packReader;
    private @Nullable List<PackIndex> packIndexes;

    LooseFirstObjectReader(File objectsDirectory, ObjectReader packReader) {
        this.objectsDirectory = objectsDirectory;
        this.packReader = packReader;
    }

    @Override
    public ObjectReader newReader() {
        return new LooseFirstObjectReader(objectsDirectory, packReader.newReader());
    }

    @Override
    public boolean has(AnyObjectId id) throws IOException {
        return getLooseFile(id).exists() || getPackIndexes().stream().anyMatch(index -> index.hasObject(id));
    }

    @Override
    public boolean has(AnyObjectId id, int typeHint) throws IOException {
        return has(id);
    }

    @Override
    public ObjectLoader open(AnyObjectId id, int typeHint) throws IOException {
        File looseFile = getLooseFile(id);
        if (!looseFile.exists()) {
            return packReader.open(id, typeHint);
        }
        ObjectLoader loader = UnpackedObject.parse(Files.readAllBytes(looseFile.toPath()), id);
        if (typeHint != OBJ_ANY && loader.getType() != typeHint) {
            throw new IncorrectObjectTypeException(id.copy(), typeHint);
        }
        return loader;
    }

    /** A loose object starts with {@code TYPE SIZE} and a NUL, so only that much is inflated. */
    @Override
    public long getObjectSize(AnyObjectId id, int typeHint) throws IOException {
        File looseFile = getLooseFile(id);
        if (!looseFile.exists()) {
            return packReader.getObjectSize(id, typeHint);
        }
        try (InputStream content = new InflaterInputStream(new FileInputStream(looseFile))) {
            String header = new String(content.readNBytes(MAX_HEADER_LENGTH), UTF_8);
            return Long.parseLong(header.substring(header.indexOf(' ') + 1).split("\0", 2)[0]);
        }
    }

    @Override
    public Collection<ObjectId> resolve(AbbreviatedObjectId prefix) throws IOException {
        Set<ObjectId> matches = new HashSet<>();
        String directoryName = prefix.name().substring(0, 2);
        for (File file : FileNames.listFiles(new File(objectsDirectory, directoryName))) {
            String name = directoryName + file.getName();
            if (ObjectId.isId(name) && name.startsWith(prefix.name())) {
                matches.add(ObjectId.fromString(name));
            }
        }
        for (PackIndex index : getPackIndexes()) {
            index.resolve(matches, prefix, MAX_MATCH_COUNT);
        }
        return matches;
    }

    @Override
    public Set<ObjectId> getShallowCommits() throws IOException {
        return RepositoryPaths.readText(objectsDirectory.toPath().resolveSibling(Constants.SHALLOW))
                .lines()
                .map(ObjectId::fromString)
                .collect(Collectors.toSet());
    }

    @Override
    public void close() {
        packReader.close();
    }

    private File getLooseFile(AnyObjectId id) {
        String name = id.name();
        return new File(objectsDirectory, name.substring(0, 2) + File.separator + name.substring(2));
    }

    private List<PackIndex> getPackIndexes() throws IOException {
        if (packIndexes == null) {
            List<PackIndex> indexes = new ArrayList<>();
            for (File file : FileNames.listFiles(new File(objectsDirectory, "pack"))) {
                if (file.getName().endsWith(".idx")) {
                    indexes.add(PackIndex.open(file));
                }
            }
            packIndexes = indexes;
        }
        return packIndexes;
    }
}
