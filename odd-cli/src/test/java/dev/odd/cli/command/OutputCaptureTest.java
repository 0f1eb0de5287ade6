package dev.odd.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputCaptureTest {
    private final OutputCapture capture = new OutputCapture();

    @Test
    void lineOfOneStreamIsNotSplitByAnother() throws InterruptedException {
        copy("first\nTests run: 3, ");
        copy("a warning\n");

        assertThat(capture.getText()).isEqualTo("first\na warning\nTests run: 3, ");
        assertThat(capture.isComplete()).isTrue();
    }

    @Test
    void lineLongerThanOneChunkStaysWhole() throws InterruptedException {
        String text = "ñ".repeat(20_000) + "\nlast\n";

        copy(text);

        assertThat(capture.getText()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0123456\n", "01234567"})
    void outputOverLimitKeepsItsEnd(String unit) throws InterruptedException {
        copy(unit.repeat(3 * 1024 * 1024) + "summary");

        assertThat(capture.getText().endsWith(unit + "summary")).isTrue();
        assertThat(capture.getText().length()).isBetween(8 * 1024 * 1024, 17 * 1024 * 1024);
        assertThat(capture.isComplete()).isFalse();
    }

    private void copy(String text) throws InterruptedException {
        capture.startCopying(
                new ByteArrayInputStream(text.getBytes(UTF_8)),
                new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        capture.awaitEndOfOutput();
    }
}
