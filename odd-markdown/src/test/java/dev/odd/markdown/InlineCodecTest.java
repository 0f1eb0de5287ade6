package dev.odd.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineDecoder;
import dev.odd.markdown.internal.syntax.InlineEncoder;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InlineCodecTest {
    static Stream<Arguments> encodings() {
        return Stream.of(
                Arguments.of("a_b _c_ ~d ~~e", "a_b \\_c\\_ ~d \\~\\~e"),
                Arguments.of("a < b <i> </i>", "a < b \\<i> \\</i>"),
                Arguments.of("a & b &amp; &#1; &c", "a & b \\&amp; \\&#1; &c"),
                Arguments.of("``a` b`", "\\`\\`a` b`"),
                Arguments.of("a`b ``c``", "a\\`b ``c``"),
                Arguments.of("a\n123456789. b\n1234567890. c", "a\n123456789\\. b\n1234567890. c"),
                Arguments.of("[a](b) (c)", "[a]\\(b) (c)"),
                Arguments.of("`*a*` ``b", "`*a*` \\`\\`b"),
                Arguments.of("a \n b\n# c\n12. d\n• e\n1.5", "a&#32;\n&#32;b\n\\# c\n12\\. d\n&#8226; e\n1.5"),
                Arguments.of("\u00A0a\u00A0b\u00A0", "&#160;a\u00A0b&#160;"));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void escapesOnlyMarkup(String text, String markdown) {
        assertThat(InlineEncoder.encode(text, InlineContext.PARAGRAPH)).isEqualTo(markdown);
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void decodesEscapes(String text, String markdown) {
        assertThat(InlineDecoder.decode(markdown, InlineContext.PARAGRAPH)).isEqualTo(text);
    }

    @Test
    void cellEncodesLineBreakAndPipe() {
        assertThat(InlineEncoder.encode("a\n`b|c`", InlineContext.CELL)).isEqualTo("a<br>\\`b\\|c\\`");
    }

    @Test
    void lastResortEscapesAllPunctuation() {
        assertThat(InlineEncoder.encode("ab, ñ — c.", InlineContext.PARAGRAPH, _ -> false))
                .isEqualTo("&#97;b\\, ñ &#8212; c&#46;");
    }

    @ParameterizedTest
    @CsvSource({"&#0000065;, A", "&#00000065;, &#00000065;", "&#;, &#;", "&#9999999;, &#9999999;", "a\\ b, a\\ b"})
    void decodesOnlyValidReferencesAndEscapes(String markdown, String text) {
        assertThat(InlineDecoder.decode(markdown, InlineContext.PARAGRAPH)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"CELL, `a|b`", "PARAGRAPH, `a\\|b`"})
    void pipeInCodeSpanIsEscapedOnlyInCell(InlineContext context, String text) {
        assertThat(InlineDecoder.decode("`a\\|b`", context)).isEqualTo(text);
    }

    @Test
    void decodesLineBreakAndRemovesComment() {
        assertThat(InlineDecoder.decode("a<br>b<!-- c -->d", InlineContext.CELL))
                .isEqualTo("a\nbd");
    }
}
