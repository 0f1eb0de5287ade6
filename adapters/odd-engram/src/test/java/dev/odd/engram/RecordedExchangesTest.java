package dev.odd.engram;

import static dev.odd.engram.FakeEngram.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.engram.FakeEngram.Version;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The fake's OLD mode gives the answers that were recorded from Engram 1.7, apart from search scores. */
class RecordedExchangesTest {
    private static final Set<String> UNUSED_ROUTES = Set.of("session-keeps-first-project", "patch");
    private static final Pattern LONG_TEXT = Pattern.compile("(?s)(.*(.))<<abbreviated: full value is (\\d+) .*>>(.*)");
    private static final Pattern LONG_ARRAY = Pattern.compile("<<abbreviated: array of (\\d+) ");

    @AutoClose
    private final FakeEngram engram = new FakeEngram(Version.OLD);

    private final HttpClient client =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    @Test
    void fakeMatchesRecordedResponses() throws Exception {
        JsonNode exchanges;
        try (InputStream recording = getClass().getResourceAsStream("/engram-exchanges.json")) {
            exchanges = JSON.readTree(recording);
        }
        assertThat(exchanges).hasSize(97);
        for (JsonNode exchange : exchanges) {
            String name = exchange.get("name").asString("");
            if (name.equals("search-limit-capped-at-20")) {
                addOmittedFillerRows();
            }
            if (!UNUSED_ROUTES.contains(name)) {
                assertMatchesRecording(name, send(exchange.get("request")), exchange.get("response"));
            }
        }
    }

    private void addOmittedFillerRows() {
        for (int i = 0; i < 25; i++) {
            String key = "odd/bulk" + i + "/tasks";
            engram.add("demo", key, key, "filler " + i)
                    .put("session_id", "odd-demo")
                    .put("type", "architecture");
        }
    }

    private HttpResponse<String> send(JsonNode request) throws IOException, InterruptedException {
        JsonNode body = expandAbbreviations(request.get("body"));
        return client.send(
                HttpRequest.newBuilder(URI.create(
                                engram.server.uri() + request.get("path").asString("")))
                        .method(
                                request.get("method").asString(""),
                                BodyPublishers.ofString(body.isString() ? body.asString("") : body.toString()))
                        .build(),
                BodyHandlers.ofString());
    }

    private static void assertMatchesRecording(String name, HttpResponse<String> actual, JsonNode recorded)
            throws IOException {
        assertThat(actual.statusCode())
                .as(name)
                .isEqualTo(recorded.get("status").asInt());
        JsonNode expected = expandAbbreviations(recorded.get("body"));
        if (expected.isString()) {
            assertThat(actual.body()).as(name).isEqualTo(expected.asString(""));
            return;
        }
        JsonNode body = JSON.readTree(actual.body());
        Matcher abbreviated = LONG_ARRAY.matcher(expected.path(1).asString(""));
        if (abbreviated.lookingAt()) {
            assertThat(body).as(name).hasSize(Integer.parseInt(abbreviated.group(1)));
            assertThat(body.get(0)).as(name).isEqualTo(expected.get(0));
        } else {
            assertThat(body).as(name).isEqualTo(expected);
        }
    }

    /** Drops scores, and writes out abbreviated strings, whose middle is one repeated letter. */
    private static JsonNode expandAbbreviations(JsonNode node) {
        node.forEach(RecordedExchangesTest::expandAbbreviations);
        if (node instanceof ObjectNode row) {
            row.remove("rank");
            for (String field : Set.of("title", "content")) {
                Matcher text = LONG_TEXT.matcher(row.path(field).asString(""));
                if (text.matches()) {
                    int missing =
                            Integer.parseInt(text.group(3)) - (text.group(1) + text.group(4)).getBytes(UTF_8).length;
                    row.put(field, text.group(1) + text.group(2).repeat(missing) + text.group(4));
                }
            }
        }
        return node;
    }
}
