package dev.odd.cli.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.cli.json.JsonObject;
import dev.odd.session.ToolCall;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolCallsTest {
    @ParameterizedTest
    @CsvSource({
        "write_file, path",
        "editFile, filePath",
        "serena-replace_symbol_body, relative_path",
        "move_file, destination"
    })
    void mcpToolThatWritesPathIsWrite(String toolName, String argumentName) {
        assertThat(ToolCalls.fromMcpTool(toolName, new JsonObject(Map.of(argumentName, "a.js"))))
                .isEqualTo(ToolCall.write("a.js"));
    }

    @ParameterizedTest
    @CsvSource({"read_file, encoding", "get_edit_history, limit", "create_or_update_file, repo", "edit_file, dryRun"})
    void mcpToolThatReadsOrIsRemoteIsNotWrite(String toolName, String otherArgumentName) {
        assertThat(ToolCalls.fromMcpTool(toolName, new JsonObject(Map.of("path", "a.js", otherArgumentName, true))))
                .isEqualTo(ToolCall.other());
    }

    @Test
    void patchWritesEveryFileInItsHeaders() {
        assertThat(ToolCalls.fromPatch("""
                *** Begin Patch
                *** Update File: old name.js
                *** Move to: new.js
                +*** Add File: content.js
                *** Delete File: gone.js
                *** End Patch""")).isEqualTo(ToolCall.write("old name.js", "new.js", "gone.js"));
    }
}
