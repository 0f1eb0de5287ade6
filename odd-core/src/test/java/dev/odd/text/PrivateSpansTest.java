package dev.odd.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.text.internal.PrivateSpans;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrivateSpansTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            a<private>x</private>b<PRIVATE>y</Private>c, a_b_c
            a\\<private>x\\</private>b, a_b
            a<private>x<private>y</private>z</private>b, a_b
            a</private>b<private>c, a</private>b_
            """)
    void spansAreReplaced(String text, String expected) {
        assertThat(PrivateSpans.replace(text, "_")).isEqualTo(expected);
    }

    @Test
    void unclosedSpanEndsWithItsListItem() {
        assertThat(PrivateSpans.replace("- L1: a <private>x\n  > y <private>z\n- L2: b <private>w\n## Notes", "_"))
                .isEqualTo("- L1: a _\n- L2: b _\n## Notes");
    }

    @Test
    void closeSpansAddsOneTagForEachUnclosedSpan() {
        assertThat(PrivateSpans.closeSpans("</private>a<private>b<private>c</private>"))
                .isEqualTo("</private>a<private>b<private>c</private></private>");
    }

    @Test
    void encloseRemovesInnerTags() {
        assertThat(PrivateSpans.enclose("a</private>b")).isEqualTo("<private>ab</private>");
    }
}
