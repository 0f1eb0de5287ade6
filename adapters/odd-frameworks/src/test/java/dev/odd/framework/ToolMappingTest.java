package dev.odd.framework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.session.ToolCall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolMappingTest {
    private final ToolMapping mapping =
            ToolMapping.EMPTY.withWrite("move", "from", "to").withShell("run", "command");

    @Test
    void writeHasPathsOfEveryParameter() {
        assertThat(mapping.toCall("move", "{\"from\": [\"a\", \"b\"], \"to\": \"c\"}"))
                .isEqualTo(ToolCall.write("a", "b", "c"));
    }

    @Test
    void argumentListIsQuotedAsCommandLine() {
        assertThat(mapping.toCall("run", "{\"command\": [\"echo\", \"a > b\"]}"))
                .isInstanceOfSatisfying(
                        ToolCall.Shell.class,
                        shell -> assertThat(shell.command()).isEqualTo("echo 'a > b'"));
    }

    @Test
    void unmappedToolIsOtherWhateverItsArguments() {
        assertThat(mapping.toCall("deploy", "{")).isEqualTo(ToolCall.other());
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"command\": ", "[]", "null", "", "{}", "{\"command\": 7}"})
    void malformedArgumentsAreRejected(String json) {
        assertThatThrownBy(() -> mapping.toCall("run", json))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("must be");
    }

    @Test
    void toolCannotBeMappedTwice() {
        assertThatThrownBy(() -> mapping.withRead("run")).hasMessage("The tool run is mapped twice");
    }
}
