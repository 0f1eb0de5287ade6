package dev.odd.engram;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.engram.HttpTransport.Response;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Engram's routes for one project, used in the ways that old and new versions both accept. */
final class EngramApi {
    private static final int MAX_SEARCH_RESULT_COUNT = 20;

    /** More rows than fit in a response, so a listing is never truncated silently. */
    private static final int UNLIMITED_ROW_COUNT = 1_000_000;

    private final HttpTransport http;
    private final String project;

    EngramApi(HttpTransport http, String project) {
        this.http = http;
        this.project = project;
    }

    /** Returns the row that was last saved under exactly this key. */
    Optional<Observation> findLatest(String key) {
        List<Observation> hits = search(key);
        Optional<Observation> found = selectLatest(hits, key);
        // Old versions search only titles and content, and rank similar rows above the exact match.
        return found.isPresent() && hits.size() < MAX_SEARCH_RESULT_COUNT ? found : selectLatest(listRows(), key);
    }

    /** Returns the best matches for {@code text} in this project. */
    List<Observation> search(String text) {
        return fetchRows("/search", "project=" + encode(project) + formatSearch(text));
    }

    /** Returns the rows of any project that were saved under exactly this key, newest first. */
    List<Observation> searchAllProjects(String key) {
        return fetchRows("/search", "all_projects=true" + formatSearch(key)).stream()
                .filter(row -> row.topicKey().equals(key))
                .sorted(Observation.SAVE_ORDER.reversed())
                .toList();
    }

    List<Observation> listRows() {
        return fetchRows("/observations/recent", "project=" + encode(project) + "&limit=" + UNLIMITED_ROW_COUNT);
    }

    /** Makes sure that the server is Engram, before it is sent any document, and returns a session to save in. */
    String openSession(Path directory) {
        Response health = http.get("/health");
        if (health.getStatus() != 200 || !health.parseSummary().service().equals("engram")) {
            throw http.createUnexpectedResponseError("GET /health", health);
        }
        // Under any other id, the session would compete with the agent's own for its saves.
        Map<String, Object> session = new HashMap<>(
                Map.of("id", "manual-save-" + project, "project", project, "directory", directory.toString()));
        Response response = http.post("/sessions", session);
        if (response.parseSummary().code().equals("session_already_ended")) {
            session.put("resume", true);
            response = http.post("/sessions", session);
        }
        if (response.getStatus() != 201 || response.parseSummary().id().isEmpty()) {
            throw http.createUnexpectedResponseError("POST /sessions", response);
        }
        return response.parseSummary().id();
    }

    /** Saves under a key and returns the row as it was stored, since Engram answers 201 whatever it kept. */
    Observation save(String session, String key, String content) {
        // The title lets old versions find the key, and stops Engram from taking two features for duplicates.
        Response saved = http.post(
                "/observations",
                Map.of(
                        "session_id", session,
                        "type", "architecture",
                        "title", key,
                        "content", content,
                        "project", project,
                        "scope", "project",
                        "topic_key", key));
        if (saved.getStatus() != 201) {
            throw http.createUnexpectedResponseError("POST /observations", saved);
        }
        Response read = http.get("/observations/" + encode(saved.parseSummary().id()));
        return read.parseRow()
                .filter(row -> read.getStatus() == 200 && row.topicKey().equals(key))
                .orElseThrow(() -> http.createUnexpectedResponseError("reading back what it saved", read));
    }

    /** Deletes {@code row}. A server that has a token refuses, and the row is then reduced to a short note. */
    void deleteRow(String session, Observation row) {
        int status = http.delete("/observations/" + row.id() + "?hard=true&expected_project=" + encode(project))
                .getStatus();
        if (status != 200 && status != 404) {
            save(session, row.topicKey(), "ODD no longer uses this observation. It can be deleted.");
        }
    }

    /** Allows more time after the transfer of {@code byteCount} bytes: one more timeout for each full row. */
    void extendTimeout(int byteCount) {
        http.extendTimeout((double) byteCount / StoredContent.MAX_LIMIT_BYTES);
    }

    private List<Observation> fetchRows(String route, String query) {
        Response response = http.get(route + "?scope=project&" + query);
        if (response.getStatus() == 404 && response.parseSummary().code().equals("unknown_project")) {
            return List.of();
        }
        Optional<List<Observation>> rows = response.getStatus() == 200 ? response.parseRows() : Optional.empty();
        return rows.orElseThrow(() -> http.createUnexpectedResponseError("GET " + route, response));
    }

    private static Optional<Observation> selectLatest(List<Observation> rows, String key) {
        return rows.stream().filter(row -> key.equals(row.topicKey())).max(Observation.SAVE_ORDER);
    }

    private static String formatSearch(String text) {
        return "&q=" + encode(text) + "&limit=" + MAX_SEARCH_RESULT_COUNT;
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, UTF_8);
    }
}
