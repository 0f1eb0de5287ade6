package dev.odd.risk.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            JAVA  | a /*/ b */ c | 2 | 10
            JAVA  | */* b */ c   | 1 | 8
            JAVA  | a /* b       | 2 | 6
            JAVA  | a / b        | 2 | 2
            JAVA  | a // b       | 2 | 6
            LINES | a # b        | 2 | 5
            LINES | a#b c        | 1 | 1
            """)
    void skipCommentReturnsTheEndOffset(Syntax syntax, String text, int offset, int expectedEnd) {
        assertThat(syntax.skipComment(text, offset)).isEqualTo(expectedEnd);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            JAVA       | a + b       | 2 | 2
            JAVA       | a "b        | 2 | 4
            RUST       | f('\\n', b) | 2 | 6
            RUST       | f<'a>(b)    | 2 | 2
            RUST       | f(r"\\", b)  | 3 | 6
            RUST       | r#"a"b"#, c | 2 | 8
            JAVASCRIPT | return /`/; | 7 | 10
            JAVASCRIPT | a(/b/)      | 2 | 5
            JAVASCRIPT | a=/>b/      | 2 | 2
            JAVASCRIPT | a, /b/      | 3 | 6
            JAVASCRIPT | a / b / c   | 2 | 2
            JAVASCRIPT | a(/ b/)     | 2 | 6
            """)
    void skipStringReturnsTheEndOffset(Syntax syntax, String text, int offset, int expectedEnd) {
        assertThat(syntax.skipString(text, offset)).isEqualTo(expectedEnd);
    }
}
