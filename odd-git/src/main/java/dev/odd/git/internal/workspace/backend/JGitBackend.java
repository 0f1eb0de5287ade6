package dev.odd.git.internal.workspace.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.git.internal.storage.RepositoryPaths;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries with JGit. Where JGit would silently disagree with git, it throws an {@link IOException} instead, as
 * long as git is installed to take over.
 */
final class JGitBackend implements GitBackend, Closeable {
    private final Repository repository;
    private final ObjectReader reader;
    private final BooleanSupplier isGitInstalled;
    private @Nullable DirCache index;

    JGitBackend(RepositoryPaths paths, BooleanSupplier isGitInstalled) throws IOException {
        this.repository = ReadOnlyRepository.open(paths);
        this.reader = repository.newObjectReader();
        this.isGitInstalled = isGitInstalled;
        try {
            JGitLimitations.requireSupportedFormat(repository);
            deferToGit(JGitLimitations.findUnsupportedSetting(repository));
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    @Override
    public Optional<String> resolveCommit(String revision) throws IOException {
        if (ObjectId.isId(revision) && !reader.has(ObjectId.fromString(revision))) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(repository.resolve(revision + "^{commit}"))
                    .map(ObjectId::name);
        } catch (RevisionSyntaxException
                | MissingObjectException
                | AmbiguousObjectException
                | IncorrectObjectTypeException _) {
            return Optional.empty();
        }
    }

    @Override
    public boolean isAncestor(String commit, String descendant) throws IOException {
        try (RevWalk walk = new RevWalk(reader)) {
            walk.setRetainBody(false);
            return walk.isMergedInto(
                    walk.parseCommit(ObjectId.fromString(commit)), walk.parseCommit(ObjectId.fromString(descendant)));
        }
    }

    @Override
    public Optional<String> findMergeBase(String first, String second) throws IOException {
        try (RevWalk walk = new RevWalk(reader)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(walk.parseCommit(ObjectId.fromString(first)));
            walk.markStart(walk.parseCommit(ObjectId.fromString(second)));
            return Optional.ofNullable(walk.next()).map(RevCommit::name);
        }
    }

    @Override
    public List<String> listCommitMessages(String base, String head) throws IOException {
        try (RevWalk walk = new RevWalk(reader)) {
            walk.markStart(walk.parseCommit(ObjectId.fromString(head)));
            walk.markUninteresting(walk.parseCommit(ObjectId.fromString(base)));
            List<String> messages = new ArrayList<>();
            for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
                messages.add(commit.getFullMessage());
            }
            return messages;
        }
    }

    @Override
    public Optional<String> findHeadReference() throws IOException {
        return Optional.ofNullable(repository.exactRef(Constants.HEAD))
                .filter(Ref::isSymbolic)
                .map(head -> head.getTarget().getName());
    }

    @Override
    public boolean isIgnored(String path) throws IOException {
        return getIndex().findEntry(path) < 0 && IgnoreRules.load(repository).isIgnoredAtAnyLevel(path);
    }

    @Override
    public Map<String, TreeEntry> listCommitFiles(String commit, PathSelection selection) throws IOException {
        Map<String, TreeEntry> files = new HashMap<>();
        if (selection.isEmpty()) {
            return files;
        }
        try (RevWalk commits = new RevWalk(reader);
                TreeWalk walk = new TreeWalk(reader)) {
            walk.addTree(commits.parseTree(ObjectId.fromString(commit)));
            walk.setRecursive(true);
            if (selection instanceof PathSelection.Only(Set<String> paths)) {
                walk.setFilter(PathFilterGroup.createFromStrings(paths));
            }
            while (walk.next()) {
                String path = walk.getPathString();
                if (selection.contains(path)) {
                    files.put(
                            path,
                            new TreeEntry(
                                    walk.getRawMode(0), walk.getObjectId(0).name()));
                }
            }
        }
        return files;
    }

    @Override
    public List<WorkingFile> listWorkingFiles(PathSelection selection) throws IOException {
        return new WorkTreeScanner(repository, getIndex()).listFiles(selection);
    }

    @Override
    public Map<String, TreeEntry> hashFiles(List<WorkingFile> files) throws IOException {
        Set<String> remainingPaths =
                files.stream().map(WorkingFile::path).collect(Collectors.toCollection(HashSet::new));
        Map<String, TreeEntry> entries = new HashMap<>();
        try (TreeWalk walk = new TreeWalk(repository, reader)) {
            walk.setOperationType(TreeWalk.OperationType.CHECKIN_OP);
            walk.setRecursive(true);
            walk.setFilter(PathFilterGroup.createFromStrings(remainingPaths));
            int indexTree = walk.addTree(new DirCacheIterator(getIndex()));
            FileTreeIterator root = new FileTreeIterator(repository, FileTreeIterator.NoGitlinksStrategy.INSTANCE);
            int workingTree = walk.addTree(root);
            root.setDirCacheIterator(walk, indexTree);
            root.setWalkIgnoredDirectories(true);
            while (walk.next()) {
                FileTreeIterator file = walk.getTree(workingTree, FileTreeIterator.class);
                if (file != null && remainingPaths.remove(walk.getPathString())) {
                    deferToGit(JGitLimitations.findUnsupportedAttribute(walk.getAttributes()));
                    int mode = file.getIndexFileMode(walk.getTree(indexTree, DirCacheIterator.class))
                            .getBits();
                    hashContent(file)
                            .ifPresent(objectId -> entries.put(walk.getPathString(), new TreeEntry(mode, objectId)));
                }
            }
        }
        return entries;
    }

    @Override
    public Map<String, Long> getObjectSizes(Collection<String> objectIds) throws IOException {
        Map<String, Long> sizes = new HashMap<>();
        for (String objectId : objectIds) {
            if (ObjectId.isId(objectId) && reader.has(ObjectId.fromString(objectId))) {
                sizes.put(objectId, reader.getObjectSize(ObjectId.fromString(objectId), ObjectReader.OBJ_ANY));
            }
        }
        return sizes;
    }

    @Override
    public Map<String, byte[]> readBlobs(Collection<String> objectIds) throws IOException {
        Map<String, byte[]> blobs = new HashMap<>();
        for (String objectId : objectIds) {
            blobs.put(objectId, reader.open(ObjectId.fromString(objectId)).getCachedBytes(Integer.MAX_VALUE));
        }
        return blobs;
    }

    @Override
    public void close() {
        reader.close();
        repository.close();
    }

    private DirCache getIndex() throws IOException {
        if (index == null) {
            index = repository.readDirCache();
        }
        return index;
    }

    private void deferToGit(Optional<String> unsupportedFeature) throws IOException {
        if (unsupportedFeature.isPresent() && isGitInstalled.getAsBoolean()) {
            throw new IOException(unsupportedFeature.get() + " is not supported");
        }
    }

    /** Streams the converted content through the JDK's SHA-1, which is faster than JGit's. Empty if the file is gone. */
    private static Optional<String> hashContent(FileTreeIterator file) throws IOException {
        MessageDigest digest = Constants.newMessageDigest();
        try (InputStream content = file.openEntryStream()) {
            digest.update(("blob " + file.getEntryContentLength() + "\0").getBytes(UTF_8));
            content.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        } catch (FileNotFoundException _) {
            return Optional.empty();
        }
        return Optional.of(HexFormat.of().formatHex(digest.digest()));
    }
}
