package dev.odd.framework.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.odd.testkit.ScriptedModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import tools.jackson.databind.json.JsonMapper;

/** Answers Anthropic's and OpenAI's clients from a script, on a loopback port. An invalid request gets status 400. */
public final class LoopbackModelServer implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();

    private final HttpServer server;
    private final ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();
    private final List<ModelRequest> requests = new CopyOnWriteArrayList<>();
    private final Queue<ModelReply> queuedReplies = new ConcurrentLinkedQueue<>();
    private volatile Function<ModelRequest, ScriptedModel> scripts = _ -> new ScriptedModel();

    /** Starts the server. */
    public LoopbackModelServer() {
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::handleRequest);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(executor);
        server.start();
    }

    /** Returns the base URL, without a path. */
    public String getUrl() {
        return "http://localhost:" + server.getAddress().getPort();
    }

    /** Answers every request from {@code script}. */
    public void setScript(ScriptedModel script) {
        setScripts(_ -> script);
    }

    /** Answers each request from the script that {@code selector} returns for it. */
    public void setScripts(Function<ModelRequest, ScriptedModel> selector) {
        scripts = selector;
    }

    /** Sends {@code reply} before the script's next step. */
    public void enqueueReply(ModelReply reply) {
        queuedReplies.add(reply);
    }

    /** Returns the most recent request. */
    public ModelRequest getLastRequest() {
        return requests.getLast();
    }

    @Override
    public void close() {
        server.stop(0);
        executor.close();
    }

    private void handleRequest(HttpExchange exchange) throws IOException {
        try (exchange) {
            ModelRequest request =
                    new ModelRequest(JSON.readTree(exchange.getRequestBody().readAllBytes()));
            requests.add(request);
            boolean isStreaming = request.body().path("stream").asBoolean(false);
            ModelReply reply;
            try {
                reply = createReply(request);
            } catch (RuntimeException | AssertionError e) {
                Map<String, String> error = Map.of("type", "invalid_request_error", "message", e.toString());
                sendResponse(
                        exchange,
                        400,
                        "application/json",
                        JSON.writeValueAsString(Map.of("type", "error", "error", error)));
                return;
            }
            sendResponse(
                    exchange,
                    200,
                    isStreaming ? "text/event-stream" : "application/json",
                    exchange.getRequestURI().getPath().endsWith("/messages")
                            ? reply.formatAnthropic(isStreaming)
                            : reply.formatOpenAi(isStreaming));
        }
    }

    private ModelReply createReply(ModelRequest request) {
        request.findViolation().ifPresent(violation -> {
            throw new IllegalArgumentException(violation);
        });
        return Optional.ofNullable(queuedReplies.poll())
                .orElseGet(() -> ModelReply.from(scripts.apply(request)
                        .next(request.listItems().getLast().text())))
                .fillStrictArguments(request.getTools());
    }

    private static void sendResponse(HttpExchange exchange, int status, String contentType, String body)
            throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", contentType);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }
}
