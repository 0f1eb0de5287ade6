package dev.odd.document;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FindingTest {
    @ParameterizedTest
    @EnumSource
    void standardCodeRoundTrips(FindingCode code) {
        assertThat(FindingCode.parse(code.code())).contains(code);
    }

    @ParameterizedTest
    @EnumSource(
            names = {"UNREADABLE", "UNCLOSED_FENCE", "MERGE_CONFLICT", "DUPLICATE_ID", "UNKNOWN_SPEC", "BAD_DEPENDENCY"
            })
    void refusalKeepsCodeAndAppendsFix(FindingCode code) {
        Refusal<Void> refusal = Finding.of(code, 3, "Problem.", "Fix.").toRefusal("x.md");

        assertThat(refusal.code()).isEqualTo(code.code());
        assertThat(refusal.message()).isEqualTo("x.md:3: error " + code.code() + ": Problem. Fix.");
    }

    @Test
    void customFindingIsRefusedAsUnsafeEdit() {
        assertThat(Finding.error("too-big", 1, "Problem.", "Fix.")
                        .toRefusal("x.md")
                        .cause())
                .isEqualTo(RefusalCode.UNSAFE_EDIT);
    }
}
