package dev.odd.cli;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapperSupplier;
import io.modelcontextprotocol.spec.McpSchema;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** The SDK's own client, talking to {@code odd mcp} as Claude Code starts it. */
record McpTestClient(McpSyncClient client) implements AutoCloseable {
    static McpTestClient start(Path project, String sessionId) {
        ServerParameters server = ServerParameters.builder(TestProject.JAVA)
                .args("-XX:TieredStopAtLevel=1", "-jar", TestProject.JAR.toString(), "mcp")
                .env(Map.of("CLAUDE_PROJECT_DIR", project.toString(), "CLAUDE_CODE_SESSION_ID", sessionId))
                .build();
        McpSyncClient client = McpClient.sync(
                        new StdioClientTransport(server, new JacksonMcpJsonMapperSupplier().get()))
                .requestTimeout(Duration.ofMinutes(1))
                .build();
        client.initialize();
        return new McpTestClient(client);
    }

    String callTool(Map<String, Object> arguments) {
        McpSchema.CallToolResult result = client.callTool(
                McpSchema.CallToolRequest.builder("odd").arguments(arguments).build());
        return (result.isError() ? "Error: " : "")
                + ((McpSchema.TextContent) result.content().get(0)).text();
    }

    @Override
    public void close() {
        client.closeGracefully();
    }
}
