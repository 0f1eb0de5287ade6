package dev.odd.integration.hosts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Runs one host offline, and speaks the model API that it uses. */
interface HostDriver {
    /** Returns the name in {@code odd init HOST}. */
    String getName();

    /** Writes the user's settings: the model's address, no telemetry, and trust in the project. */
    void configure(HostSandbox sandbox, String modelUrl) throws IOException;

    /** Returns the command that answers {@code prompt} with no terminal. */
    List<String> createCommand(HostSandbox sandbox, String prompt);

    /** Returns the responses that perform {@code action} with the host's tools. */
    List<ModelOutput> translate(ModelAction action, Path project, boolean isSubagent);

    /** Returns the request's messages that have the user's role, without tool results. */
    Stream<JsonNode> listUserContent(JsonNode request);

    /** Whether the request offers tools. One that asks for a title or a summary doesn't. */
    default boolean offersTools(JsonNode request) {
        return !request.path("tools").isEmpty();
    }

    /** Returns the server-sent events of a response. {@code id} is unique. */
    List<Map<String, Object>> encode(ModelOutput output, String id);
}
