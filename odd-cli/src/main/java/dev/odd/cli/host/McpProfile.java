package dev.odd.cli.host;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How a host uses an MCP server.
 *
 * @param clientName its {@code clientInfo.name}
 * @param sessionVariable the environment variable in which its shell, and perhaps the server, gets the session id
 * @param injectedArguments what it adds to the schema of every tool for its own use
 */
public record McpProfile(String clientName, Optional<String> sessionVariable, Set<String> injectedArguments) {
    /** Returns {@code arguments} without the injected ones. */
    public Map<String, Object> removeInjectedArguments(Map<String, Object> arguments) {
        Map<String, Object> remaining = new LinkedHashMap<>(arguments);
        remaining.keySet().removeAll(injectedArguments);
        return remaining;
    }
}
