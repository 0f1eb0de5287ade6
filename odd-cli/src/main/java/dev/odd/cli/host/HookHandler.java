package dev.odd.cli.host;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.Launcher;
import dev.odd.cli.json.JsonObject;
import dev.odd.git.GitOdd;
import dev.odd.spi.PortException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Handles the hook payloads of one host, in a command hook or in the MCP server. It is thread-safe. */
public final class HookHandler {
    /** How a payload arrived. */
    public enum Transport {
        /** A command hook, in a setup that has no other kind. */
        COMMAND,
        /** A command hook, in a setup that sends tool events to the server. */
        COMMAND_WITH_SERVER,
        SERVER
    }

    private final Host host;
    private final OddProvider provider;
    private final Console console;

    public HookHandler(Host host, OddProvider provider, Console console) {
        this.host = host;
        this.provider = provider;
        this.console = console;
    }

    /** Returns the hook's output. A failure lets the host's action proceed, and is reported to the user. */
    public Map<String, Object> handle(JsonObject payload, Transport transport) {
        try {
            return host.formatReply(payload, dispatch(payload, transport));
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            return reportFailure(e instanceof PortException ? String.valueOf(e.getMessage()) : e.toString());
        }
    }

    /** Returns the output for an event that could not be handled. */
    public Map<String, Object> reportFailure(String cause) {
        String message = "ODD missed a hook event: " + cause + ". Run " + Launcher.formatSuggestion(console, "doctor")
                + " to check the setup.";
        console.printError(message);
        return HookReply.tellUser(message).toStandardOutput("");
    }

    /** Returns the project of a host that was started in {@code directory}; empty outside a repository. */
    public static Optional<Path> findProject(Host host, Path directory) {
        return GitOdd.findProject(directory)
                .map(nearest -> Files.exists(directory.resolve(host.getSetup().getHooksPath())) ? directory : nearest);
    }

    private HookReply dispatch(JsonObject payload, Transport transport) {
        Optional<String> sessionId = host.findSessionId(payload).filter(id -> !id.isBlank());
        Optional<Path> nearestProject =
                findProject(host, host.findStartDirectory().orElse(console.workingDirectory()));
        if (sessionId.isEmpty() || nearestProject.isEmpty()) {
            return HookReply.NONE;
        }
        HostState state = HostState.open(nearestProject.get(), sessionId.get());
        ServerMonitor monitor = new ServerMonitor(state, console);
        monitor.recordPrompt(payload, transport);
        HookInput input = host.translate(payload, state);
        if (input.events().isEmpty()) {
            return HookReply.NONE;
        }
        Optional<Path> recordedProject = state.findProject();
        Path project = recordedProject.orElse(nearestProject.get());
        if (recordedProject.isEmpty()) {
            state.setProject(project);
        }
        EventDispatcher dispatcher =
                new EventDispatcher(provider, project, state, payload.getString("cwd"), input.worker());
        HookReply reply = HookReply.NONE;
        for (HostEvent event : input.events()) {
            reply = reply.merge(
                    transport == Transport.COMMAND || input.worker().isPresent()
                            ? dispatcher.dispatch(event)
                            : monitor.dispatch(event, dispatcher));
        }
        return reply;
    }
}
