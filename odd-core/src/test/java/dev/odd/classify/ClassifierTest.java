package dev.odd.classify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.risk.RiskItem;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassifierTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            true, false, true, SMALL, ''
            false, false, true, NEITHER, EXPLORE
            true, true, true, NEITHER, VERIFY
            true, false, false, LARGE, TRACK
            false, true, false, LARGE, EXPLORE TRACK VERIFY
            """)
    void onlyNonResumableWorkIsLarge(
            boolean understood, boolean risky, boolean resumable, Classification.Size size, String steps) {
        Classification result = Classifier.standard()
                .classify(new Work(understood, risky ? Set.of(RiskItem.SECURITY) : Set.of(), resumable));
        assertThat(result.size()).isEqualTo(size);
        assertThat(result.steps().stream().map(Enum::name).collect(Collectors.joining(" ")))
                .isEqualTo(steps);
        assertThat(result.reasons()).hasSize(Math.max(1, result.steps().size()));
    }
}
