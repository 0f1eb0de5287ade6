package dev.odd.session;

import dev.odd.internal.tool.ToolSchema;

/**
 * The {@code odd} tool as a host registers it. Its three strings have at most 3,500 characters in total.
 *
 * @param name the name of the tool
 * @param description the description for the model
 * @param schema the JSON schema of its arguments
 */
public record ToolDefinition(String name, String description, String schema) {

    /**
     * Returns this tool with a schema that a provider's strict mode accepts once the client has marked its optional
     * fields nullable, as LangChain4j and Spring AI do. {@link Session#callTool} takes the arguments of either schema.
     */
    public ToolDefinition withStrictSchema() {
        return new ToolDefinition(name, description, ToolSchema.formatStrictSchema());
    }

    static ToolDefinition create() {
        return new ToolDefinition("odd", ToolSchema.formatDescription(), ToolSchema.formatSchema());
    }
}
