package dev.odd.spi;

import dev.odd.change.FeaturePaths;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Ports that keep everything in this process: the defaults, and what tests use. Each call returns a new one. */
public final class InMemory {
    private InMemory() {}

    /** Returns an empty document store, whose paths are under {@code odd/tasks}. */
    public static DocumentStore documents() {
        return new InMemoryDocumentStore();
    }

    /** Returns an empty session store. */
    public static SessionStore sessions() {
        return new InMemorySessionStore();
    }

    /** Returns an empty store of sync state. */
    public static SyncStore syncState() {
        return new InMemorySyncStore();
    }

    /** Returns a settings store that starts with these settings. */
    public static SettingsStore settings(Settings initial) {
        return new InMemorySettingsStore(new AtomicReference<>(initial));
    }

    /** Returns an empty mirror. */
    public static Mirror mirror() {
        return new InMemoryMirror(new ConcurrentHashMap<>());
    }

    private static final class InMemoryDocumentStore implements DocumentStore {
        private static final String DIRECTORY = FeaturePaths.DEFAULT_DIRECTORY + "/";
        private final Map<String, String> texts = new ConcurrentHashMap<>();

        @Override
        public List<String> features() {
            return texts.keySet().stream().sorted().toList();
        }

        @Override
        public Optional<String> read(String feature) {
            return Optional.ofNullable(texts.get(feature));
        }

        @Override
        public void update(String feature, Function<Optional<String>, String> change) {
            texts.compute(feature, (_, text) -> change.apply(Optional.ofNullable(text)));
        }

        @Override
        public String path(String feature) {
            return DIRECTORY + feature + ".md";
        }

        @Override
        public Optional<String> featureAt(String path) {
            return Optional.of(path)
                    .filter(_ -> path.startsWith(DIRECTORY))
                    .map(_ -> path.substring(DIRECTORY.length()))
                    .filter(FeaturePaths::isDocument)
                    .map(FeaturePaths::toFeatureName);
        }
    }

    /** Locks one session at a time, so that sessions do not wait for each other. */
    private static final class InMemorySessionStore implements SessionStore {
        private final Map<String, Map<String, Map<String, String>>> records = new ConcurrentHashMap<>();
        private final Map<String, Map<String, Queue<Map<String, String>>>> journals = new ConcurrentHashMap<>();
        private final Map<String, SessionStore> namespaces = new ConcurrentHashMap<>();

        @Override
        public Map<String, String> read(String session, String record) {
            return records.getOrDefault(session, Map.of()).getOrDefault(record, Map.of());
        }

        @Override
        public Map<String, String> update(String session, String record, UnaryOperator<Map<String, String>> change) {
            Map<String, Map<String, String>> updated = records.compute(session, (_, current) -> {
                Map<String, Map<String, String>> copy = current == null ? new HashMap<>() : new HashMap<>(current);
                Map<String, String> changed = Map.copyOf(change.apply(copy.getOrDefault(record, Map.of())));
                copy.compute(record, (_, _) -> changed.isEmpty() ? null : changed);
                return copy.isEmpty() ? null : copy;
            });
            return updated == null ? Map.of() : updated.getOrDefault(record, Map.of());
        }

        @Override
        public void append(String session, String journal, Map<String, String> entry) {
            journals.computeIfAbsent(session, _ -> new ConcurrentHashMap<>())
                    .computeIfAbsent(journal, _ -> new ConcurrentLinkedQueue<>())
                    .add(Map.copyOf(entry));
        }

        @Override
        public List<Map<String, String>> entries(String session, String journal) {
            Queue<Map<String, String>> entries =
                    journals.getOrDefault(session, Map.of()).get(journal);
            return entries == null ? List.of() : List.copyOf(entries);
        }

        @Override
        public List<String> list() {
            return Stream.concat(records.keySet().stream(), journals.keySet().stream())
                    .distinct()
                    .toList();
        }

        @Override
        public void delete(String session) {
            records.remove(session);
            journals.remove(session);
        }

        @Override
        public SessionStore namespace(String name) {
            return namespaces.computeIfAbsent(name, _ -> new InMemorySessionStore());
        }
    }

    private static final class InMemorySyncStore implements SyncStore {
        private final SessionStore records = new InMemorySessionStore();

        @Override
        public Map<String, String> read(String feature) {
            return records.read(feature, "sync");
        }

        @Override
        public Map<String, String> update(String feature, UnaryOperator<Map<String, String>> change) {
            return records.update(feature, "sync", change);
        }

        @Override
        public String keep(String feature, String text) {
            records.append(feature, "kept", Map.of("text", text));
            return "this process's memory";
        }
    }

    private record InMemorySettingsStore(AtomicReference<Settings> settings) implements SettingsStore {
        @Override
        public Settings read() {
            return Objects.requireNonNull(settings.get());
        }

        @Override
        public void setEnabled(boolean enabled) {
            settings.updateAndGet(old -> old.withEnabled(enabled));
        }
    }

    private record InMemoryMirror(Map<String, MirrorCopy> copies) implements Mirror {
        @Override
        public Optional<MirrorCopy> load(String feature, Duration timeout) {
            return Optional.ofNullable(copies.get(feature));
        }

        @Override
        public Map<String, MirrorCopy> loadAll(Duration timeout) {
            return Map.copyOf(copies);
        }

        @Override
        public void save(String feature, String path, String text, Duration timeout) {
            copies.put(feature, new MirrorCopy(path, text, MirrorCopy.Integrity.PROVEN));
        }
    }
}
