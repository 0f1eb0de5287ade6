package dev.odd.examples;

import static dev.odd.testkit.FeatureAssert.assertThatFeature;

import dev.odd.document.Finding;
import dev.odd.testkit.FeatureTests;
import dev.odd.validation.Validator;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A project's own test of its feature documents. */
class FeatureDocumentsTest {
    @TestFactory
    Stream<DynamicTest> everyDocumentIsValid() {
        return FeatureTests.in(Path.of("odd/tasks"));
    }

    @Test
    void exportHasEvidence() {
        assertThatFeature(Path.of("odd/tasks/invoice-export.md")).isValid().hasEvidenceForEveryDoneTask();
    }

    @TestFactory
    Stream<DynamicTest> newDocumentsMeetOurOwnRules() {
        Validator validator = Validator.standard()
                .withSeverity("done-without-evidence", Finding.Severity.ERROR)
                .excluding("archive/")
                .with(file -> file.document().tasks().size() <= 12
                        ? List.of()
                        : List.of(Finding.error("too-big", 1, "There are over 12 tasks.", "Split the feature.")));
        return FeatureTests.in(Path.of("odd/tasks"), validator);
    }
}
