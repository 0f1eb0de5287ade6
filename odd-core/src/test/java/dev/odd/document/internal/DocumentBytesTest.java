package dev.odd.document.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.DocumentText;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class DocumentBytesTest {

    @Test
    void decodesBytesAtSizeLimit() {
        assertThat(DocumentBytes.decode(new byte[DocumentText.MAX_BYTES]).map(String::length))
                .contains(DocumentText.MAX_BYTES);
    }

    @Test
    void refusesBytesOverSizeLimit() {
        byte[] bytes = new byte[DocumentText.MAX_BYTES + 1];

        assertThat(DocumentBytes.decode(bytes).isEmpty()).isTrue();
        assertThat(DocumentBytes.diagnose(bytes)).isEqualTo(DocumentBytes.TOO_LARGE);
    }

    @Test
    void refusesMalformedUtf8() {
        byte[] bytes = "Año".getBytes(StandardCharsets.ISO_8859_1);

        assertThat(DocumentBytes.decode(bytes)).isEmpty();
        assertThat(DocumentBytes.diagnose(bytes)).isEqualTo(DocumentBytes.NOT_UTF_8);
    }
}
