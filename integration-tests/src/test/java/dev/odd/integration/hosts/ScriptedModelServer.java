package dev.odd.integration.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A model on a loopback port that replays one script for the main agent and one for a subagent. */
final class ScriptedModelServer implements AutoCloseable {
    /** A request is a subagent's if a user message holds this text. */
    static final String SUBAGENT_MARKER = "[subagent]";

    private static final ModelOutput EXHAUSTED = new ModelOutput.Text("The script has ended.");

    record Request(JsonNode body, boolean isSubagent, long receivedNanos) {}

    private final HostDriver driver;
    private final Path project;
    private final HttpServer server;
    private final Queue<ModelOutput> mainScript = new ArrayDeque<>();
    private final Queue<ModelOutput> subagentScript = new ArrayDeque<>();
    private final List<Request> requests = new ArrayList<>();

    ScriptedModelServer(HostDriver driver, Path project) throws IOException {
        // Otherwise Nagle's algorithm delays each response by about 40 ms.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        this.driver = driver;
        this.project = project;
        this.server = HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::handleExchange);
        server.start();
    }

    String getUrl() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    synchronized void addToMainScript(List<ModelAction> actions) {
        actions.forEach(action -> mainScript.addAll(driver.translate(action, project, false)));
    }

    synchronized void addToSubagentScript(List<ModelAction> actions) {
        actions.forEach(action -> subagentScript.addAll(driver.translate(action, project, true)));
    }

    synchronized int countUnsentResponses() {
        return mainScript.size() + subagentScript.size();
    }

    synchronized List<Request> listRequests(boolean isSubagent) {
        return requests.stream()
                .filter(request -> request.isSubagent() == isSubagent)
                .toList();
    }

    /** Returns every string in the last request of an agent, which holds its whole conversation. */
    String getContext(boolean isSubagent) {
        return listStrings(listRequests(isSubagent).getLast().body()).collect(Collectors.joining("\n"));
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void handleExchange(HttpExchange exchange) throws IOException {
        try (exchange) {
            long receivedNanos = System.nanoTime();
            byte[] body = exchange.getRequestBody().readAllBytes();
            if (!exchange.getRequestMethod().equals("POST")
                    || exchange.getRequestURI().getPath().contains("count")) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            ModelOutput output = selectOutput(JsonMapper.shared().readTree(body), receivedNanos);
            byte[] response = driver.encode(output, UUID.randomUUID().toString().replace("-", "")).stream()
                    .map(event -> (event.containsKey("type") ? "event: " + event.get("type") + "\n" : "") + "data: "
                            + JsonMapper.shared().writeValueAsString(event) + "\n\n")
                    .collect(Collectors.joining())
                    .getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(200, response.length);
            exchange.getResponseBody().write(response);
        }
    }

    private synchronized ModelOutput selectOutput(JsonNode body, long receivedNanos) {
        if (!driver.offersTools(body)) {
            return new ModelOutput.Text("A title");
        }
        boolean isSubagent = driver.listUserContent(body)
                .anyMatch(content -> content.toString().contains(SUBAGENT_MARKER));
        requests.add(new Request(body, isSubagent, receivedNanos));
        return Objects.requireNonNullElse((isSubagent ? subagentScript : mainScript).poll(), EXHAUSTED);
    }

    private static Stream<String> listStrings(JsonNode node) {
        return node.isString()
                ? Stream.of(node.asString())
                : node.valueStream().flatMap(ScriptedModelServer::listStrings);
    }
}
