package dev.odd.git.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalCommandExecutorTest {
    @TempDir
    Path directory;

    @Test
    void largeInputIsCopiedWithoutDeadlock() throws IOException {
        String input = "ñ".repeat(500_000);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        CommandExecutor.Exit exit = CommandExecutor.local()
                .execute(
                        new CommandExecutor.Command(
                                List.of("sh", "-c", "cat; printf $NAME >&2; exit 3"),
                                directory,
                                Map.of("NAME", "value"),
                                input),
                        output);
        assertThat(exit).isEqualTo(new CommandExecutor.Exit(3, "value"));
        assertThat(output.toString(UTF_8)).isEqualTo(input);
    }

    @Test
    void commandPastTimeoutFails() {
        CommandExecutor.Command command = new CommandExecutor.Command(List.of("sleep", "60"), directory, Map.of(), "");
        assertThatThrownBy(() -> new LocalCommandExecutor(Duration.ofMillis(50))
                        .execute(command, OutputStream.nullOutputStream()))
                .hasMessageContaining("sleep exceeded the timeout");
    }
}
