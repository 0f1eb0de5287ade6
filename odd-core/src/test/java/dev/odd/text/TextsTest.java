package dev.odd.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.text.internal.Message;
import dev.odd.text.internal.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextsTest {
    @Test
    void normalizeChangesOnlyLineEndingsOuterWhitespaceAndBrokenSurrogates() {
        assertThat(Texts.normalize(" a \r\n b\r\uD83D😀\n")).isEqualTo("a \n b\n\uFFFD😀");
        assertThat(Texts.toSingleLine("a \n\n  b  c")).isEqualTo("a b  c");
    }

    @Test
    void abbreviateKeepsSurrogatePairsIntact() {
        assertThat(Texts.abbreviate("ab😀cd", 4)).isEqualTo("ab…");
        assertThat(Texts.abbreviate("abcd", 4)).isEqualTo("abcd");
    }

    @Test
    void languageIsDetectedFromCommonWords() {
        assertThat(Language.of("Agrega la exportación de facturas")).contains(Language.SPANISH);
        assertThat(Language.of("Add the export for Los Angeles and Reno")).contains(Language.ENGLISH);
        assertThat(Language.of("ok")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Message.class)
    void translationsHaveSamePlaceholderCount(Message message) {
        assertThat(message.format(Language.SPANISH).split("\\{}", -1))
                .hasSameSizeAs(message.format(Language.ENGLISH).split("\\{}", -1));
    }
}
