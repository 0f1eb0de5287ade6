package dev.odd.delegation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HandoffTest {

    @ParameterizedTest
    @EnumSource
    void writtenHandoffIsFoundInPrompt(Reason reason) {
        Handoff handoff = new Handoff(
                "odd/tasks/my export.md",
                "T2",
                List.of("S1a", "S3", "S4"),
                Scope.of("src/a, b.java", "web"),
                "mvn test",
                reason);

        assertThat(Handoff.find("You are a worker.\r\n" + handoff.write().replace("\n", "\r\n")))
                .contains(handoff);
    }

    @Test
    void referenceUsesRanges() {
        assertThat(new Handoff("x.md", "T2", List.of("S1a", "S3", "S4", "S5", "S7"), Scope.of(), "").reference())
                .isEqualTo("Spec: x.md, T2, S1a, S3-S5, S7");
    }

    @Test
    void handoffWithoutSpecsOrCheckHasNoSuchLines() {
        assertThat(new Handoff("x.md", "T2", List.of(), Scope.of(), "").write())
                .startsWith("Spec: x.md, T2\nRead the document");
    }

    @Test
    void promptWithoutReferenceHasNoHandoff() {
        assertThat(Handoff.find("Build the export")).isEmpty();
    }
}
