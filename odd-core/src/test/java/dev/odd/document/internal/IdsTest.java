package dev.odd.document.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            T1, s2 and l3             | T1 s2 l3
            S13.1. S9.0 T2b T2z T2a   | S13.1 S9.0 T2b T2z T2a
            ODD-11 WU-A1 A0 Z9        | ODD-11 WU-A1 A0 Z9
            T3A T3Z ODD-3B            | T3A T3Z ODD-3B
            KM42-1 T3-list T4- T5-    | KM42-1 T3-list T4 T5
            T1-T3 T4-t6 T7-Two        | T1 T3 T4 t6 T7-Two
            S1-list L1-2              | S1 L1
            ABCDEF1 ABCDEFG1          | ABCDEF1
            T123456789 T1234567890    | T123456789
            E2E I18N UTF-8 SHA256 xT1 | ''
            T T- a1 T1st              | ''
            T1.                       | T1
            """)
    void findsIdsThatStandAsWords(String text, String expected) {
        assertThat(String.join(" ", Ids.findAll(text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"29, 32", "30, 2"})
    void omitsSegmentThatExceedsMaximumLength(int segmentLength, int expectedEnd) {
        String text = "T1-" + "a".repeat(segmentLength) + " ";

        assertThat(Ids.findEnd(text, 0, text.length())).isEqualTo(expectedEnd);
    }

    @ParameterizedTest
    @CsvSource({"T12, 2, 2", "T1.2, 3, 2", "T1-a, 3, 2", "T1b, 2, 2", "T-1, 1, 0", "t1, 0, 0", "AB1, 1, 0"})
    void idEndsAtLimit(String text, int limit, int expectedEnd) {
        assertThat(Ids.findEnd(text, 0, limit)).isEqualTo(expectedEnd);
    }

    @ParameterizedTest
    @CsvSource({
        "T2, T7, T8",
        "T2, U7, T3",
        "T2, T-7, T3",
        "T-08, T-09, T-10",
        "T001, T002, T003",
        "KM42-1, KM42-9, KM42-10",
        "T3-list, T1, T4"
    })
    void nextIdFollowsHighestOfItsSeries(String exemplar, String otherId, String expected) {
        assertThat(Ids.createNext(exemplar, Stream.of(exemplar, otherId))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "T1", "S1 ", "S"})
    void rejectsMalformedSpecId(String id) {
        assertThatThrownBy(() -> Ids.requireSpecId(id))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("\"" + id + "\" is not an id like S1");
    }

    @Test
    void capitalizesValidId() {
        assertThat(List.of(Ids.requireSpecId("s1a"), Ids.requireTaskId("t2"), Ids.requireEntryId("l3")))
                .containsExactly("S1a", "T2", "L3");
    }
}
