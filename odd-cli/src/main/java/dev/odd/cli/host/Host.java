package dev.odd.cli.host;

import dev.odd.cli.json.JsonObject;
import dev.odd.cli.setup.HostSetup;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** An agent host. An implementation only translates: it decides nothing that a session can decide. */
public interface Host {
    /** Returns the name in {@code odd init HOST} and {@code odd hook HOST}. */
    String getName();

    HostSetup getSetup();

    McpProfile getMcpProfile();

    /** Returns the directory that the host was started in, if its environment says so. */
    Optional<Path> findStartDirectory();

    /** Returns the id of the main conversation that {@code payload} belongs to; empty if the event is not for ODD. */
    default Optional<String> findSessionId(JsonObject payload) {
        return payload.findString("session_id");
    }

    /** Returns the payload of a command hook for the arguments of an {@code mcp_tool} hook. */
    default JsonObject toPayload(JsonObject arguments, JsonObject metadata) {
        return arguments;
    }

    /** Returns what {@code payload} means. */
    HookInput translate(JsonObject payload, HostState state);

    /** Returns the hook's output, which is empty if there is nothing to say. No output grants a permission. */
    Map<String, Object> formatReply(JsonObject payload, HookReply reply);

    /** Whether a command that the agent runs can write to the git directory, as {@code odd run} must. */
    default boolean canRecordRuns() {
        return true;
    }
}
