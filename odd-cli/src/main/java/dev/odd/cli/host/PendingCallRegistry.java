package dev.odd.cli.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.cli.json.JsonObject;
import dev.odd.cli.json.StreamingJson;
import dev.odd.git.GitOdd;
import dev.odd.spi.SessionStore;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * Maps a call of the odd tool to its session and working directory, which an MCP request doesn't hold. The hook before
 * the call registers it, and the server claims it by its arguments.
 */
public final class PendingCallRegistry {
    private static final String KEY = "pending-calls";
    private static final Duration MAX_AGE = Duration.ofHours(1);

    /** The origin of a call. {@code directory} is empty for the project's. */
    public record Caller(String sessionId, String directory) {}

    private record PendingCall(Caller caller, String callId, Instant registeredAt) {
        static PendingCall parse(Map.Entry<String, String> entry) {
            JsonObject json = JsonObject.parseOrEmpty(entry.getValue());
            return new PendingCall(
                    new Caller(entry.getKey(), json.getString("directory")),
                    json.getString("callId"),
                    json.findString("registeredAt").map(Instant::parse).orElse(Instant.EPOCH));
        }

        String format() {
            return StreamingJson.format(
                    Map.of("directory", caller.directory(), "callId", callId, "registeredAt", registeredAt.toString()));
        }
    }

    private final SessionStore store;

    public PendingCallRegistry(Path project) {
        this.store = GitOdd.sessions(project).namespace("host-calls");
    }

    void registerCall(Caller caller, Map<String, Object> arguments, String callId) {
        store.update(KEY, toRecordName(arguments), calls -> {
            Map<String, String> updated = new HashMap<>(calls);
            updated.put(caller.sessionId(), new PendingCall(caller, callId, Instant.now()).format());
            return updated;
        });
    }

    /**
     * Removes the registration of a call, and returns its origin. If several sessions registered equal
     * {@code arguments}, {@code callId} decides, then {@code lastSessionId}, then the latest registration.
     */
    public Optional<Caller> claimCall(Map<String, Object> arguments, String callId, String lastSessionId) {
        String recordName = toRecordName(arguments);
        Instant cutoff = Instant.now().minus(MAX_AGE);
        Predicate<PendingCall> hasSameId =
                call -> !callId.isEmpty() && call.callId().equals(callId);
        Optional<Caller> caller = store.read(KEY, recordName).entrySet().stream()
                .map(PendingCall::parse)
                .filter(hasSameId.or(call -> call.registeredAt().isAfter(cutoff)))
                .max(Comparator.comparing(hasSameId::test)
                        .thenComparing(
                                (PendingCall call) -> call.caller().sessionId().equals(lastSessionId))
                        .thenComparing(PendingCall::registeredAt))
                .map(PendingCall::caller);
        caller.ifPresent(claimed -> store.update(KEY, recordName, calls -> {
            Map<String, String> updated = new HashMap<>(calls);
            updated.remove(claimed.sessionId());
            return updated;
        }));
        return caller;
    }

    private static String toRecordName(Map<String, Object> arguments) {
        return "call-" + UUID.nameUUIDFromBytes(StreamingJson.format(arguments).getBytes(UTF_8));
    }
}
