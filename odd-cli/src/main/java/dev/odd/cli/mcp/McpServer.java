package dev.odd.cli.mcp;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.Version;
import dev.odd.cli.host.Host;
import dev.odd.cli.json.JsonObject;
import dev.odd.cli.setup.HookEntries;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@code odd mcp}. Calls of the odd tool run in the order of their arrival, and hook events run concurrently. At the
 * end of input, every pending request is answered.
 */
public final class McpServer {
    private static final List<String> PROTOCOL_VERSIONS =
            List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25");

    private final Console console;
    private final List<Host> hosts;
    private final Optional<String> defaultSessionId;
    private final JsonRpcConnection connection;
    private @Nullable ClientService client;

    /** Creates a server. {@code defaultSessionId} is the session of calls whose host names none. */
    public McpServer(Console console, List<Host> hosts, Optional<String> defaultSessionId) {
        this.console = console;
        this.hosts = hosts;
        this.defaultSessionId = defaultSessionId;
        this.connection = new JsonRpcConnection(console.in(), console.out());
    }

    /** Serves requests until standard input ends, and returns the exit status. */
    public int serve() throws IOException {
        try (ExecutorService toolExecutor = Executors.newSingleThreadExecutor();
                ExecutorService hookExecutor = Executors.newCachedThreadPool()) {
            for (var next = connection.readRequest(); next.isPresent(); next = connection.readRequest()) {
                dispatch(next.get(), toolExecutor, hookExecutor);
            }
        }
        return 0;
    }

    private void dispatch(
            JsonRpcConnection.Request request, ExecutorService toolExecutor, ExecutorService hookExecutor) {
        JsonObject params = request.params();
        switch (request.method()) {
            case "initialize" -> respond(request, () -> initialize(params));
            case "ping" -> respond(request, Map::of);
            case "tools/list" ->
                respond(request, () -> Map.of("tools", getClient().listTools()));
            case "tools/call" -> {
                ClientService service = getClient();
                JsonObject arguments = params.getObject("arguments");
                JsonObject metadata = params.getObject("_meta");
                String name = params.getString("name");
                if (name.equals(ClientService.ODD_TOOL)) {
                    toolExecutor.execute(() -> respond(request, () -> service.callOddTool(arguments, metadata)));
                } else if (name.equals(HookEntries.HOOK_TOOL) && service.acceptsHook(metadata)) {
                    hookExecutor.execute(() -> respond(request, () -> service.handleHook(arguments, metadata)));
                } else {
                    connection.sendError(request.id(), JsonRpcConnection.INVALID_PARAMS, "Unknown tool: " + name);
                }
            }
            default ->
                connection.sendError(
                        request.id(), JsonRpcConnection.METHOD_NOT_FOUND, "Unknown method: " + request.method());
        }
    }

    private void respond(JsonRpcConnection.Request request, Supplier<Map<String, Object>> handler) {
        try {
            connection.sendResult(request.id(), handler.get());
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            e.printStackTrace(console.err());
            connection.sendError(request.id(), JsonRpcConnection.INTERNAL_ERROR, e.toString());
        }
    }

    private Map<String, Object> initialize(JsonObject params) {
        client =
                new ClientService(console, hosts, params.getObject("clientInfo").getString("name"), defaultSessionId);
        String version = params.getString("protocolVersion");
        Map<String, Object> result = new HashMap<>(Map.of(
                "protocolVersion", PROTOCOL_VERSIONS.contains(version) ? version : PROTOCOL_VERSIONS.getLast(),
                "capabilities", Map.of("tools", Map.of()),
                "serverInfo", Map.of("name", "odd", "version", Version.get())));
        client.findInstructions().ifPresent(instructions -> result.put("instructions", instructions));
        return result;
    }

    private ClientService getClient() {
        if (client == null) {
            client = new ClientService(console, hosts, "", defaultSessionId);
        }
        return client;
    }
}
