package dev.odd.engram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.odd.spi.MirrorException;
import dev.odd.spi.MirrorException.Problem;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class FailureTest {
    private static final Duration LONG = Duration.ofSeconds(30);
    private static final Duration SHORT = Duration.ofSeconds(1);
    private static final Path DIRECTORY = Path.of("demo");

    private volatile HttpHandler handler = HttpExchange::close;

    @AutoClose
    private final LoopbackServer server = new LoopbackServer(exchange -> handler.handle(exchange));

    private final EngramMirror mirror = EngramMirror.at(server.uri(), "demo", DIRECTORY);

    @Test
    void stoppedServerIsUnavailable() {
        server.stop();
        assertFails(Problem.UNAVAILABLE, "is unreachable", () -> mirror.load("export", LONG));
    }

    @Test
    void closedConnectionIsUnavailable() {
        assertFails(Problem.UNAVAILABLE, "closed the connection", () -> mirror.load("export", LONG));
    }

    @Test
    void stalledServerTimesOut() {
        handler = exchange -> sleepFor(120_000);
        assertFails(Problem.SLOW, "timed out", () -> mirror.load("export", SHORT));
        assertFails(Problem.SLOW, "timed out", () -> save(SHORT));
    }

    @Test
    void slowBodyTimesOutAndClosesConnection() throws InterruptedException {
        handler = exchange -> LoopbackServer.sendResponse(exchange, 200, "[]");
        assertThat(mirror.load("warm-up", LONG)).isEmpty();
        CountDownLatch hungUp = new CountDownLatch(1);
        handler = exchange -> streamBody(exchange, 1, 20, hungUp);
        assertFails(Problem.SLOW, "timed out", () -> mirror.load("export", SHORT));
        hungUp.await();
    }

    @Test
    void requestsOfOneCallShareTimeout() {
        handler = exchange -> {
            sleepFor(600);
            LoopbackServer.sendResponse(exchange, 200, "null");
        };
        assertFails(Problem.SLOW, "timed out", () -> mirror.load("export", SHORT));
    }

    @Test
    void unboundedResponseIsAborted() throws InterruptedException {
        CountDownLatch hungUp = new CountDownLatch(1);
        handler = exchange -> streamBody(exchange, 1 << 20, 0, hungUp);
        assertFails(Problem.UNAVAILABLE, "more than 32 MB", () -> mirror.load("export", LONG));
        hungUp.await();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | <html>hush</html>
            200 | ''
            200 | {}
            200 | [1]
            200 | [{"content": "hush
            401 | {"error": "authorization required"}
            404 | 404 page not found
            500 | {"error": "hush", "code": "# hush"}
            """)
    void unexpectedResponseIsNotAMissingCopy(int status, String body) {
        handler = exchange -> LoopbackServer.sendResponse(exchange, status, body);
        assertFails(Problem.UNAVAILABLE, "HTTP " + status, () -> mirror.load("export", LONG));
    }

    @Test
    void refusedSaveReportsErrorCode() {
        handler = exchange -> {
            switch (exchange.getRequestURI().getPath()) {
                case "/health" -> LoopbackServer.sendResponse(exchange, 200, "{\"service\": \"engram\"}");
                case "/sessions" -> LoopbackServer.sendResponse(exchange, 201, "{\"id\": \"s\"}");
                default ->
                    LoopbackServer.sendResponse(
                            exchange, 409, "{\"error\": \"hush\", \"code\": \"project_ownership_required\"}");
            }
        };
        assertFails(Problem.UNAVAILABLE, "HTTP 409, project_ownership_required", () -> save(LONG));
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 307})
    void otherServiceOrRedirectReceivesNoDocument(int status) {
        List<String> paths = new CopyOnWriteArrayList<>();
        handler = exchange -> {
            paths.add(exchange.getRequestURI().getPath());
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            LoopbackServer.sendResponse(exchange, status, "{\"status\": \"ok\"}");
        };
        assertFails(Problem.UNAVAILABLE, "GET /health", () -> save(LONG));
        assertThat(paths).containsExactly("/health");
    }

    @Test
    void urlMayHavePathAndTrailingSlash() {
        handler = exchange -> LoopbackServer.sendResponse(
                exchange, exchange.getRequestURI().getPath().matches("/engram/[a-z].*") ? 200 : 404, "[]");
        assertThat(EngramMirror.at(server.uri().resolve("/engram/"), "demo", DIRECTORY)
                        .load("export", LONG))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "localhost:7437",
                "/engram",
                "ftp://localhost",
                "http://me:hush@localhost",
                "http://localhost?a",
                "http://localhost:70000"
            })
    void invalidUrlIsRefused(String address) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> EngramMirror.at(URI.create(address), "demo", DIRECTORY))
                .withMessageContaining("such as http://127.0.0.1:7437")
                .withMessageNotContaining("hush");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \u00a0", "a/b", "a\\b", "a\nb"})
    void invalidProjectIsRefused(String project) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> EngramMirror.at(server.uri(), project, DIRECTORY))
                .withMessageContaining("such as my-shop");
    }

    private void save(Duration timeout) {
        mirror.save("export", "odd/tasks/export.md", "# hush\n", timeout);
    }

    private static void assertFails(Problem problem, String cause, ThrowingCallable call) {
        assertThatExceptionOfType(MirrorException.class)
                .isThrownBy(call)
                .withMessageContainingAll(cause, "`engram serve`")
                .withMessageNotContaining("hush")
                .returns(problem, MirrorException::problem);
    }

    /** Sends an answer that never ends, until the client hangs up. */
    private static void streamBody(HttpExchange exchange, int bytes, int millis, CountDownLatch hungUp) {
        try {
            exchange.sendResponseHeaders(200, 0);
            while (!Thread.currentThread().isInterrupted()) {
                exchange.getResponseBody().write(new byte[bytes]);
                exchange.getResponseBody().flush();
                sleepFor(millis);
            }
        } catch (IOException e) {
            hungUp.countDown();
        }
    }

    private static void sleepFor(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
