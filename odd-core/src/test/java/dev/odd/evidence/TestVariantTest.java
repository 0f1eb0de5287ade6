package dev.odd.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestVariantTest {
    @ParameterizedTest
    @CsvSource({"test:e2e, , test:e2e", "tags=a, , tags=a", "-tags=a=b, -tags, a=b", "-P=, -P, ''"})
    void parseIsInverseOfFormat(String text, @Nullable String option, String value) {
        TestVariant variant = new TestVariant(Optional.ofNullable(option), value);

        assertThat(TestVariant.parse(text)).isEqualTo(variant);
        assertThat(variant.format()).isEqualTo(text);
    }
}
