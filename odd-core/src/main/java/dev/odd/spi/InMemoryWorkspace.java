package dev.odd.spi;

import dev.odd.change.Changes;
import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.ContentReader;
import dev.odd.change.FilePaths;
import dev.odd.change.Snapshot;
import dev.odd.change.SourceSearch;
import dev.odd.text.internal.Texts;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A repository that lives in this process, on the branch {@code main}. It ignores nothing. */
public final class InMemoryWorkspace implements Workspace {
    private final Map<String, String> files = new TreeMap<>();
    private final Map<String, String> contents;
    private final Map<String, Map<String, String>> commits;
    private final Map<String, InMemoryWorkspace> checkouts;
    private final String root;
    private String head = "";

    /** Creates an empty repository, whose root is {@code /repository}. */
    public InMemoryWorkspace() {
        root = "/repository";
        contents = new ConcurrentHashMap<>(Map.of("", ""));
        commits = new ConcurrentHashMap<>(Map.of("", Map.of()));
        checkouts = new ConcurrentHashMap<>();
        checkouts.put(root, this);
    }

    private InMemoryWorkspace(InMemoryWorkspace origin, String root) {
        this.root = root;
        contents = origin.contents;
        commits = origin.commits;
        checkouts = origin.checkouts;
        head = origin.head;
        files.putAll(commits.getOrDefault(head, Map.of()));
    }

    /** Adds a linked worktree at the same HEAD, and returns it. */
    public synchronized InMemoryWorkspace addCheckout(String absoluteRoot) {
        InMemoryWorkspace checkout = new InMemoryWorkspace(this, resolve(absoluteRoot));
        checkouts.put(checkout.root, checkout);
        return checkout;
    }

    /** Creates or replaces a file. */
    public synchronized void write(String path, String text) {
        String id = Texts.computeSha256(text);
        contents.put(id, text);
        files.put(path, id);
    }

    /** Deletes a file. */
    public synchronized void delete(String path) {
        files.remove(path);
    }

    /** Commits every file, and returns the commit's hash. */
    public synchronized String commitAll() {
        head = Texts.computeSha256(head + files).substring(0, 40);
        commits.put(head, Map.copyOf(files));
        return head;
    }

    @Override
    public boolean isIgnored(String path) {
        return false;
    }

    @Override
    public synchronized Snapshot snapshot(Predicate<String> source) {
        Map<String, String> committed = commits.getOrDefault(head, Map.of());
        Map<String, String> dirty = new HashMap<>();
        findDifferingPaths(committed, files)
                .filter(source)
                .forEach(path -> dirty.put(path, files.getOrDefault(path, "")));
        long fingerprint = files.entrySet().stream()
                .filter(file -> source.test(file.getKey()))
                .mapToLong(file -> Snapshot.hashFile(file.getKey(), file.getValue()))
                .reduce(0, (left, right) -> left ^ right);
        Set<String> untracked = dirty.keySet().stream()
                .filter(path -> !committed.containsKey(path))
                .collect(Collectors.toSet());
        return new Snapshot(head, dirty, untracked, fingerprint);
    }

    /** Does nothing, since every version of every file is kept. */
    @Override
    public void preserve(Snapshot snapshot) {}

    @Override
    public Optional<Location> findLocation(String path) {
        String file = resolve(path) + "/";
        return checkouts.keySet().stream()
                .filter(candidate -> !path.startsWith("~") && file.startsWith(candidate + "/"))
                .max(Comparator.comparingInt(String::length))
                .map(found -> new Location(
                        Checkout.of(found, root),
                        file.substring(found.length() + 1).replaceFirst("/$", "")))
                .filter(location -> !FilePaths.isInGitDirectory(location.path()));
    }

    @Override
    public List<Checkout> listCheckouts() {
        return checkouts.keySet().stream()
                .map(checkout -> Checkout.of(checkout, root))
                .sorted()
                .toList();
    }

    @Override
    public InMemoryWorkspace forCheckout(Checkout checkout) {
        String checkoutRoot = checkout.root().orElse(root);
        InMemoryWorkspace found = checkouts.get(checkoutRoot);
        if (found == null) {
            throw new PortException(checkoutRoot + " is not a worktree of this repository");
        }
        return found;
    }

    @Override
    public Map<String, ContentChange> compare(Snapshot earlier, Snapshot later) {
        Map<String, String> before = listFiles(earlier);
        Map<String, String> after = listFiles(later);
        Map<String, ContentChange> changes = new TreeMap<>();
        findDifferingPaths(before, after)
                .forEach(path -> changes.put(
                        path, new ContentChange(before.getOrDefault(path, ""), after.getOrDefault(path, ""))));
        return changes;
    }

    @Override
    public Map<String, String> preserveFiles(Collection<String> paths) {
        return getContentIds(paths);
    }

    @Override
    public synchronized Map<String, String> getContentIds(Collection<String> paths) {
        return paths.stream().distinct().collect(Collectors.toMap(path -> path, path -> files.getOrDefault(path, "")));
    }

    @Override
    public synchronized Changes readChanges(Map<String, ContentChange> changes) {
        Map<String, String> texts = new HashMap<>();
        files.forEach((path, id) -> texts.put(path, contents.getOrDefault(id, "")));
        return Changes.from(changes, new MapContentReader(Map.copyOf(changes), contents), SourceSearch.in(texts));
    }

    @Override
    public String branch() {
        return "main";
    }

    @Override
    public synchronized Optional<Commit> commit(String revision) {
        return commits.keySet().stream()
                .filter(id -> !id.isEmpty() && (revision.equals("HEAD") ? id.equals(head) : id.startsWith(revision)))
                .findFirst()
                .map(id -> new Commit(id, true));
    }

    /** Returns {@code path} as a normalized absolute path. */
    private String resolve(String path) {
        return FilePaths.removeDotSegments(path.startsWith("/") ? path : "/" + root + "/" + path);
    }

    private Map<String, String> listFiles(Snapshot snapshot) {
        Map<String, String> all = new HashMap<>(commits.getOrDefault(snapshot.head(), Map.of()));
        all.putAll(snapshot.dirty());
        all.values().removeIf(String::isEmpty);
        return all;
    }

    private static Stream<String> findDifferingPaths(Map<String, String> first, Map<String, String> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .sorted()
                .filter(path -> !Objects.equals(first.get(path), second.get(path)));
    }

    private record MapContentReader(Map<String, ContentChange> changes, Map<String, String> textsById)
            implements ContentReader {
        @Override
        public Optional<String> readBefore(String path) {
            return Optional.ofNullable(changes.get(path))
                    .map(ContentChange::before)
                    .map(textsById::get);
        }

        @Override
        public Optional<String> readAfter(String path) {
            return Optional.ofNullable(changes.get(path))
                    .map(ContentChange::after)
                    .map(textsById::get);
        }
    }
}
