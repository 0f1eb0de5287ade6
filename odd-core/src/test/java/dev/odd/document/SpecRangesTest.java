package dev.odd.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.internal.SpecRanges;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecRangesTest {
    @ParameterizedTest
    @ValueSource(strings = {"S1, S3-S5", ", S1, S3–S5. See S9", "s1 and S3..S5", "S1/S3-5", "`S1` y `S3` a `S5`"})
    void parsesLeadingList(String text) {
        assertThat(SpecRanges.parse(text)).containsExactly("S1", "S3", "S4", "S5");
    }

    @Test
    void returnsNoIdWhenTextStartsWithProse() {
        assertThat(SpecRanges.parse("see S1")).isEmpty();
    }

    @Test
    void limitsRangeLength() {
        assertThat(SpecRanges.parse("S1-S999999999")).hasSize(1_001);
    }

    @Test
    void formatsConsecutiveIdsAsRanges() {
        assertThat(SpecRanges.format(List.of("S1", "S3", "S4", "S5", "S6a", "S7")))
                .isEqualTo("S1, S3-S5, S6a, S7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S1-3rd        | S1
            S1 - 3        | S1
            S1-1234567890 | S1
            S1 to         | S1
            S1 tomorrow   | S1
            S1 andS2      | S1
            S1, S         | S1
            S1-S2-S3, S5  | S1 S2 S3 S5
            S1…S3         | S1 S2 S3
            """)
    void listEndsBeforeTextThatIsNoId(String text, String expected) {
        assertThat(String.join(" ", SpecRanges.parse(text))).isEqualTo(expected);
    }

    @Test
    void findsRangesBetweenOtherText() {
        assertThat(SpecRanges.findRanges("see S1 (revised), s3-4 or S5-"))
                .containsExactly(
                        new SpecRanges.Range("S1", "S1"),
                        new SpecRanges.Range("S3", "S4"),
                        new SpecRanges.Range("S5", "S5"));
    }
}
