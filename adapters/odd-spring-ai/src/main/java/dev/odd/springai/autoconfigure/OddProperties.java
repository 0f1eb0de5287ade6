package dev.odd.springai.autoconfigure;

import dev.odd.framework.ToolMapping;
import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The properties under {@code odd}. The protocol's own settings stay in the project's {@code odd.toml}.
 *
 * @param enabled whether the auto-configuration applies
 * @param project the directory that the agent works on, in a git repository
 * @param tools what kind of call each tool makes
 */
@ConfigurationProperties(value = "odd", ignoreUnknownFields = false)
public record OddProperties(
        @DefaultValue("true") boolean enabled,
        @DefaultValue(".") String project,
        @DefaultValue Tools tools) {

    /**
     * The tools by kind. Each map has the tool's name as its key; see {@link ToolMapping}.
     *
     * @param read the tools that only read or search
     * @param write the parameters that hold the paths of each tool that changes files
     * @param shell the parameter that holds the command of each tool that runs one
     * @param ask the parameter that holds the question of each tool that asks the user
     * @param delegate the parameter that holds the prompt of each tool that runs a subagent
     */
    public record Tools(
            @DefaultValue List<String> read,
            @DefaultValue Map<String, List<String>> write,
            @DefaultValue Map<String, String> shell,
            @DefaultValue Map<String, String> ask,
            @DefaultValue Map<String, String> delegate) {

        ToolMapping toMapping() {
            ToolMapping mapping = ToolMapping.EMPTY.withRead(read.toArray(String[]::new));
            for (Map.Entry<String, List<String>> tool : write.entrySet()) {
                mapping = mapping.withWrite(tool.getKey(), tool.getValue().toArray(String[]::new));
            }
            for (Map.Entry<String, String> tool : shell.entrySet()) {
                mapping = mapping.withShell(tool.getKey(), tool.getValue());
            }
            for (Map.Entry<String, String> tool : ask.entrySet()) {
                mapping = mapping.withAsk(tool.getKey(), tool.getValue());
            }
            for (Map.Entry<String, String> tool : delegate.entrySet()) {
                mapping = mapping.withDelegate(tool.getKey(), tool.getValue());
            }
            return mapping;
        }
    }
}
