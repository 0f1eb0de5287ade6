package dev.odd.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.text.Redactor;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RedactionTest {
    @Test
    void hostAddsItsOwnCredentials() {
        Redactor redactor =
                Redactor.standard().withPattern(Pattern.compile("ACME-\\d{12}")).withSecretName("kennwort");

        assertThat(redactor.redact("ACME-123456789012, Kennwort=geheim")).isEqualTo("[redacted], Kennwort=[redacted]");
    }
}
