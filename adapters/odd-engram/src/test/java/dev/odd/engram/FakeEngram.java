package dev.odd.engram;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/** Engram's HTTP API on loopback. OLD is checked against recordings of a real server; NEW follows Engram's source. */
final class FakeEngram implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();

    enum Version {
        OLD,
        NEW
    }

    private record Response(int status, Object body) {}

    final FakeStore store;
    final LoopbackServer server;
    final Map<String, String> projectsBySession = new ConcurrentHashMap<>();
    final Set<String> endedSessions = ConcurrentHashMap.newKeySet();

    /** Each request, as its method, address and body. */
    final List<String> requests = new CopyOnWriteArrayList<>();

    /** Plays a server with {@code ENGRAM_HTTP_TOKEN} set. */
    volatile boolean deletingNeedsToken;

    private final boolean old;
    private int remainingRequestCount = Integer.MAX_VALUE;

    FakeEngram(Version version) {
        old = version == Version.OLD;
        store = new FakeStore(version);
        server = new LoopbackServer(this::handle);
    }

    EngramMirror mirror() {
        return mirror("demo");
    }

    EngramMirror mirror(String project) {
        return EngramMirror.at(server.uri(), project, Path.of("demo"));
    }

    /** Adds a row as another program would, even if its key is taken. */
    synchronized ObjectNode add(String project, String key, String title, String content) {
        return store.insert(store.createDraft(
                JSON.valueToTree(Map.of("project", project, "topic_key", key, "title", title, "content", content))));
    }

    /** Serves {@code requestCount} more requests, and answers all later ones with an error. */
    synchronized void failAfter(int requestCount) {
        remainingRequestCount = requestCount;
    }

    /** Returns one field of every row. */
    List<String> listStoredValues(String field) {
        return store.rows.stream().map(row -> row.get(field).asString("")).toList();
    }

    @Override
    public void close() {
        server.close();
    }

    private synchronized void handle(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        requests.add(exchange.getRequestMethod() + " " + exchange.getRequestURI() + " " + body);
        Response answer;
        try {
            answer = remainingRequestCount-- <= 0
                    ? createError(500, "disk I/O error")
                    : routeRequest(exchange.getRequestMethod(), exchange.getRequestURI(), JSON.readTree(body));
        } catch (JacksonException e) {
            answer = createError(400, "invalid json: unexpected EOF");
        }
        String text = answer.body() instanceof String plain
                ? plain
                : JSON.writeValueAsString(answer.body())
                        .replace("<", "\\u003c")
                        .replace(">", "\\u003e")
                        .replace("&", "\\u0026");
        LoopbackServer.sendResponse(exchange, answer.status(), text);
    }

    private Response routeRequest(String method, URI uri, JsonNode body) {
        Map<String, String> query = new HashMap<>();
        for (String pair :
                uri.getRawQuery() == null ? new String[0] : uri.getRawQuery().split("&", -1)) {
            String[] parts = pair.split("=", 2);
            query.put(parts[0], URLDecoder.decode(parts[1], UTF_8));
        }
        String path = uri.getPath();
        return switch (method + " " + path) {
            case "GET /health" ->
                new Response(200, Map.of("service", "engram", "status", "ok", "version", old ? "0.1.0" : "dev"));
            case "POST /sessions" -> session(body);
            case "POST /observations" -> save(body);
            case "GET /observations" -> new Response(405, "Method Not Allowed\n");
            case "GET /search" ->
                query.containsKey("q") ? list(query, true) : createError(400, "q parameter is required");
            case "GET /observations/recent" -> list(query, false);
            default -> {
                if (path.matches("/sessions/.+/end")) {
                    String id = path.split("/", -1)[2];
                    endedSessions.add(id);
                    yield new Response(200, Map.of("id", id, "status", "completed"));
                }
                yield path.startsWith("/observations/")
                        ? row(method, path.split("/", -1)[2], query)
                        : new Response(404, "404 page not found\n");
            }
        };
    }

    private Response session(JsonNode body) {
        if (isMissingAny(body, "id", "project")) {
            return createError(400, "id and project are required");
        }
        String id = body.get("id").asString("");
        if (!old && endedSessions.contains(id)) {
            if (!body.path("resume").asBoolean(false)) {
                return createCodedError(409, "session_already_ended");
            }
            id += "-resumed";
        }
        projectsBySession.putIfAbsent(id, store.project(body.get("project").asString("")));
        return new Response(201, Map.of("id", id, "status", "created"));
    }

    private Response save(JsonNode body) {
        if (isMissingAny(body, "session_id", "title", "content")) {
            return createError(400, "session_id, title, and content are required");
        }
        ObjectNode draft = store.createDraft(body);
        String owner = projectsBySession.get(body.get("session_id").asString(""));
        if (!old && owner == null) {
            return createError(404, "session not found");
        }
        if (!old && !owner.equals(draft.path("project").asString(""))) {
            return createCodedError(400, "session_project_mismatch");
        }
        return store.merge(draft)
                .or(() -> owner == null ? Optional.empty() : Optional.of(store.insert(draft)))
                .map(row -> new Response(201, Map.of("id", row.get("id"), "status", "saved")))
                .orElse(createError(500, "FOREIGN KEY constraint failed"));
    }

    private Response list(Map<String, String> query, boolean search) {
        String project = query.getOrDefault("project", FakeStore.ALL_PROJECTS);
        String scope = query.getOrDefault("scope", "");
        if (!old && store.findInProject(project, "").findAny().isEmpty()) {
            return createCodedError(404, "unknown_project");
        }
        int limit = Integer.parseInt(query.getOrDefault("limit", search ? "10" : "20"));
        List<ObjectNode> rows = (search
                        ? store.search(project, scope, query.get("q"))
                        : store.findInProject(project, scope))
                .limit(search ? Math.min(limit, 20) : limit)
                .toList();
        return new Response(200, old && rows.isEmpty() ? JSON.nullNode() : rows);
    }

    private Response row(String method, String id, Map<String, String> query) {
        if (!id.matches("\\d+")) {
            return createError(400, "invalid observation id");
        }
        Optional<ObjectNode> row = store.rows.stream()
                .filter(each -> each.get("id").asString("").equals(id))
                .findFirst();
        if (row.isEmpty()) {
            return createError(404, "observation not found");
        }
        if (method.equals("GET")) {
            return new Response(200, row.get());
        }
        if (deletingNeedsToken) {
            return createError(401, "authorization required");
        }
        if (!old && !row.get().get("project").asString("").equals(query.get("expected_project"))) {
            return createError(400, "expected_project is required");
        }
        store.rows.remove(row.get());
        return new Response(
                200, Map.of("id", row.get().get("id"), "status", "deleted", "hard_delete", query.containsKey("hard")));
    }

    private static boolean isMissingAny(JsonNode body, String... fields) {
        return Stream.of(fields).anyMatch(field -> body.path(field).asString("").isEmpty());
    }

    private static Response createError(int status, String text) {
        return new Response(status, Map.of("error", text));
    }

    private static Response createCodedError(int status, String code) {
        return new Response(status, Map.of("error", "refused", "code", code, "available_projects", List.of("other")));
    }
}
