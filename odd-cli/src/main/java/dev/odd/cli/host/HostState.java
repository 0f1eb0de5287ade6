package dev.odd.cli.host;

import dev.odd.git.GitOdd;
import dev.odd.spi.SessionStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What must be remembered between the events of one session in order to translate them. Processes share it. */
public final class HostState {
    private static final String SINGLE_KEY = "value";

    private final SessionStore store;
    private final String sessionId;

    /** One stored value. */
    public final class Slot {
        private final String recordName;
        private final String key;

        private Slot(String recordName, String key) {
            this.recordName = recordName;
            this.key = key;
        }

        public Optional<String> find() {
            return Optional.ofNullable(store.read(sessionId, recordName).get(key));
        }

        public void set(String value) {
            store.update(sessionId, recordName, values -> {
                Map<String, String> updated = new HashMap<>(values);
                updated.put(key, value);
                return updated;
            });
        }

        /** Stores a value with no content, for a slot of which only the presence matters. */
        public void mark() {
            set("");
        }

        /** Removes the value, and returns it. */
        public Optional<String> remove() {
            Optional<String> value = find();
            if (value.isPresent()) {
                store.update(sessionId, recordName, values -> {
                    Map<String, String> updated = new HashMap<>(values);
                    updated.remove(key);
                    return updated;
                });
            }
            return value;
        }
    }

    private HostState(SessionStore store, String sessionId) {
        this.store = store;
        this.sessionId = sessionId;
    }

    /** Returns the state of a session. {@code directory} is anywhere in any worktree of its repository. */
    public static HostState open(Path directory, String sessionId) {
        return new HostState(GitOdd.sessions(directory).namespace("hosts"), sessionId);
    }

    /** Returns the state of another session in this repository. */
    public HostState forSession(String otherSessionId) {
        return new HostState(store, otherSessionId);
    }

    public String getSessionId() {
        return sessionId;
    }

    public Slot getSlot(String name) {
        return new Slot(name, SINGLE_KEY);
    }

    /** Returns the slot for {@code key} in the table {@code tableName}. */
    public Slot getSlot(String tableName, String key) {
        return new Slot(tableName, key);
    }

    public Set<String> listKeys(String tableName) {
        return store.read(sessionId, tableName).keySet();
    }

    public void clearTable(String tableName) {
        store.update(sessionId, tableName, _ -> Map.of());
    }

    /**
     * Returns the project that the session started in. Its recorded runs and changes are relative to that, so a process
     * in another worktree or directory must use it too.
     */
    public Optional<Path> findProject() {
        return getSlot("project").find().map(Path::of).filter(Files::isDirectory);
    }

    /** Whether a session that starts from {@code source} has the instructions. A resumed one does, unless it began without ODD. */
    public boolean hasInstructions(String source) {
        return source.equals("resume") && findProject().isPresent();
    }

    void setProject(Path project) {
        getSlot("project").set(project.toString());
    }
}
