package dev.odd.engram;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.engram.FakeEngram.Version;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The rows of a {@link FakeEngram}, and every change that Engram makes to them. It shares no code with the mirror. */
final class FakeStore {
    /** The clock stands still, at the second in which the exchanges were recorded. */
    private static final String NOW = "2027-01-02 16:19:22";

    static final String ALL_PROJECTS = "*";

    final List<ObjectNode> rows = new CopyOnWriteArrayList<>();
    volatile int limit;
    private final Version version;
    private int lastId;

    FakeStore(Version version) {
        this.version = version;
        this.limit = version == Version.OLD ? 2_000 : 50_000;
    }

    String project(String name) {
        return version == Version.OLD
                ? name
                : trim(Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT))
                        .replaceAll("-+", "-")
                        .replaceAll("_+", "_");
    }

    /** Returns the row that a request would become. */
    ObjectNode createDraft(JsonNode request) {
        ObjectNode row = JsonNodeFactory.instance
                .objectNode()
                .put("session_id", request.path("session_id").asString(""))
                .put("type", request.path("type").asString(""))
                .put("title", sanitizeText(request.path("title").asString("")))
                .put("content", truncate(sanitizeText(request.path("content").asString(""))))
                .put("scope", request.path("scope").asString("").equals("personal") ? "personal" : "project")
                .put(
                        "topic_key",
                        truncateToBytes(
                                collapseWhitespace(request.path("topic_key").asString(""), "-"), 120))
                .put("revision_count", 1)
                .put("duplicate_count", 1)
                .put("last_seen_at", NOW)
                .put("created_at", NOW)
                .put("updated_at", NOW);
        return request.has("project")
                ? row.put("project", project(request.get("project").asString("")))
                : row;
    }

    /** Updates the row with the draft's key, or else counts the draft as a duplicate. Returns that row, if any. */
    Optional<ObjectNode> merge(ObjectNode draft) {
        Optional<ObjectNode> keyed = findSimilar(draft, "topic_key")
                .max(Comparator.comparing(row -> row.get("updated_at").asString("")));
        if (keyed.isPresent()) {
            Stream.of("type", "title", "content", "updated_at")
                    .forEach(field -> keyed.get().set(field, draft.get(field)));
            return keyed.map(row -> count(row, "revision_count"));
        }
        return findSimilar(draft, "type", "title")
                .filter(row -> collapseWhitespace(row.get("content").asString(""), " ")
                        .equals(collapseWhitespace(draft.get("content").asString(""), " ")))
                .findFirst()
                .map(row -> count(row, "duplicate_count"));
    }

    ObjectNode insert(ObjectNode draft) {
        rows.add(draft.put("id", ++lastId));
        return draft;
    }

    Stream<ObjectNode> findInProject(String project, String scope) {
        return rows.stream()
                .filter(row -> project.equals(ALL_PROJECTS)
                        || row.path("project").asString("").equals(project(project)))
                .filter(row -> scope.isEmpty() || row.get("scope").asString("").equals(scope));
    }

    /** A phrase search that ignores punctuation and, like BM25, ranks short rows first. */
    Stream<ObjectNode> search(String project, String scope, String query) {
        List<ObjectNode> hits = new ArrayList<>();
        if (version == Version.NEW) {
            findInProject(project, scope)
                    .filter(row -> row.get("topic_key").asString("").equals(query))
                    .forEach(hits::add);
        }
        findInProject(project, scope)
                .filter(row -> getIndexedText(row).contains(normalizeWords(query)))
                .sorted(Comparator.comparingInt(row -> getIndexedText(row).split(" ", -1).length))
                .forEach(hits::add);
        return hits.stream().distinct();
    }

    private Stream<ObjectNode> findSimilar(ObjectNode draft, String... fields) {
        return findInProject(
                        draft.path("project").asString(""), draft.get("scope").asString(""))
                .filter(row ->
                        Stream.of(fields).allMatch(field -> row.get(field).equals(draft.get(field))));
    }

    private String truncate(String content) {
        if (content.getBytes(UTF_8).length <= limit) {
            return content;
        }
        String kept = truncateToBytes(content, limit);
        return (version == Version.OLD ? kept : kept.replaceFirst("\uFFFD\\z", "")) + "... [truncated]";
    }

    private static ObjectNode count(ObjectNode row, String field) {
        return row.put(field, row.get(field).asInt() + 1);
    }

    private static String getIndexedText(ObjectNode row) {
        return normalizeWords(row.get("title").asString(""))
                + normalizeWords(row.get("content").asString(""));
    }

    private static String normalizeWords(String text) {
        return (" " + text + " ").toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", " ");
    }

    private static String sanitizeText(String text) {
        return trim(text.replaceAll("\\p{Cs}", "\uFFFD").replaceAll("(?is)<private>.*?</private>", "[REDACTED]"));
    }

    private static String collapseWhitespace(String text, String gap) {
        return trim(text).toLowerCase(Locale.ROOT).replaceAll("(?U)\\s+", gap);
    }

    private static String trim(String text) {
        return text.replaceAll("(?U)\\A\\s+|\\s+\\z", "");
    }

    private static String truncateToBytes(String text, int limit) {
        byte[] bytes = text.getBytes(UTF_8);
        return new String(Arrays.copyOf(bytes, Math.min(limit, bytes.length)), UTF_8);
    }
}
