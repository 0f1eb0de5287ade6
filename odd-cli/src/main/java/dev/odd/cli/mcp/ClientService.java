package dev.odd.cli.mcp;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.Launcher;
import dev.odd.cli.host.HookHandler;
import dev.odd.cli.host.Host;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.OddProvider;
import dev.odd.cli.host.PendingCallRegistry;
import dev.odd.cli.json.JsonObject;
import dev.odd.cli.json.StreamingJson;
import dev.odd.cli.setup.HookEntries;
import dev.odd.document.RefusalCode;
import dev.odd.session.Session;
import dev.odd.session.ToolDefinition;
import dev.odd.session.ToolReply;
import dev.odd.spi.PortException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What the server offers one client: instructions, the odd tool and, for a known host, the tool for hook events. */
final class ClientService {
    static final String ODD_TOOL = "odd";

    private final Console console;

    /** The host that the client's name identifies. */
    private final Optional<Host> clientHost;

    /** That host, or else the one that the environment identifies. */
    private final Optional<Host> host;

    private final Path project;
    private final OddProvider provider;
    private final boolean isSessionIdKnown;

    /** Only the thread that runs the odd tool replaces it. */
    private volatile PendingCallRegistry.Caller lastCaller;

    ClientService(Console console, List<Host> hosts, String clientName, Optional<String> defaultSessionId) {
        this.console = console;
        this.clientHost = hosts.stream()
                .filter(candidate -> candidate.getMcpProfile().clientName().equals(clientName))
                .findFirst();
        // A proxy between the host and the server has a client name of its own, but passes on the environment.
        this.host = clientHost.or(() -> hosts.stream()
                .filter(candidate -> findSessionId(candidate, console).isPresent())
                .findFirst());
        this.project = host.flatMap(known -> HookHandler.findProject(
                        known, known.findStartDirectory().orElse(console.workingDirectory())))
                .orElseGet(console::findProject);
        this.provider = new OddProvider(console, host);
        Optional<String> sessionId = defaultSessionId.or(() -> host.flatMap(known -> findSessionId(known, console)));
        this.isSessionIdKnown = sessionId.isPresent();
        this.lastCaller = new PendingCallRegistry.Caller(
                sessionId.orElseGet(() -> "mcp-" + UUID.randomUUID().toString().substring(0, 8)), "");
    }

    /** Returns the instructions, unless ODD is off or a hook gives them to this client. */
    Optional<String> findInstructions() {
        if (clientHost
                .filter(known -> known.getSetup().providesInstructions(project))
                .isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                        provider.getOdd(project).session(lastCaller.sessionId()).instructions())
                .filter(instructions -> !instructions.isEmpty())
                .map(instructions -> hasHooks() ? instructions : instructions + "\n" + describeUseWithoutHooks());
    }

    List<Map<String, Object>> listTools() {
        ToolDefinition tool = provider.getOdd(project).tool();
        return List.of(Map.of(
                "name", tool.name(),
                "description", tool.description(),
                "inputSchema", new StreamingJson.Raw(tool.schema()),
                "_meta", Map.of("anthropic/alwaysLoad", true)));
    }

    Map<String, Object> callOddTool(JsonObject input, JsonObject metadata) {
        Map<String, Object> arguments = host.map(
                        known -> known.getMcpProfile().removeInjectedArguments(input.members()))
                .orElse(input.members());
        ToolReply reply;
        try {
            reply = openSession(arguments, metadata).callTool(arguments);
        } catch (PortException e) {
            reply = new ToolReply.Refused(RefusalCode.FAULT, String.valueOf(e.getMessage()));
        }
        return toResult(reply.text(), !reply.ok());
    }

    /** The hook tool is not listed, and a call that a model made has a call id. So a model can't report an event. */
    boolean acceptsHook(JsonObject metadata) {
        return host.isPresent() && !metadata.hasMember("callId");
    }

    Map<String, Object> handleHook(JsonObject arguments, JsonObject metadata) {
        Host known = host.orElseThrow();
        Map<String, Object> output = new HookHandler(known, provider, console)
                .handle(known.toPayload(arguments, metadata), HookHandler.Transport.SERVER);
        return toResult(StreamingJson.format(output), false);
    }

    /** Codex names the session and the thread in each call. Other hosts' hooks register the call. */
    private Session openSession(Map<String, Object> arguments, JsonObject metadata) {
        Optional<String> metadataSessionId = metadata.findString("sessionId").filter(id -> !id.isBlank());
        String callId = metadata.findString("claudecode/toolUseId").orElse(metadata.getString("callId"));
        lastCaller = host.flatMap(_ -> new PendingCallRegistry(project)
                        .claimCall(arguments, callId, metadataSessionId.orElse(lastCaller.sessionId())))
                .filter(caller ->
                        metadataSessionId.map(caller.sessionId()::equals).orElse(true))
                .or(() -> metadataSessionId.map(id -> new PendingCallRegistry.Caller(id, "")))
                .orElse(lastCaller);
        String sessionId = lastCaller.sessionId();
        Session session = provider.getOdd(
                        HostState.open(project, sessionId).findProject().orElse(project))
                .session(sessionId)
                .inDirectory(lastCaller.directory());
        return metadata.findString("threadId")
                .filter(threadId -> metadataSessionId.isPresent() && !threadId.equals(sessionId))
                .map(session::worker)
                .orElse(session);
    }

    private boolean hasHooks() {
        return clientHost
                .filter(known ->
                        HookEntries.isInstalled(project.resolve(known.getSetup().getHooksPath()), known.getName())
                                && !known.getSetup().lacksTrust(project))
                .isPresent();
    }

    private String describeUseWithoutHooks() {
        String sessionArgument = host.flatMap(known -> known.getMcpProfile().sessionVariable())
                .filter(_ -> !isSessionIdKnown)
                .map(variable -> "\"$" + variable + "\"")
                .orElseGet(() -> Launcher.formatCommandLine(List.of(lastCaller.sessionId())));
        return "Here ODD can't see your commands or the user's messages. Run each test as `"
                + Launcher.formatCommandLine(Launcher.getCommand(), "run", "--session") + " " + sessionArgument
                + " -- COMMAND`, and give create the user's exact words in `request`.";
    }

    private static Optional<String> findSessionId(Host host, Console console) {
        return host.getMcpProfile().sessionVariable().flatMap(console::findVariable);
    }

    private static Map<String, Object> toResult(String text, boolean isError) {
        return Map.of("content", List.of(Map.of("type", "text", "text", text)), "isError", isError);
    }
}
