package dev.odd.risk;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(RiskRules.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void sourceDoesNotDependOnDiff() {
        noClasses()
                .that()
                .resideInAPackage("..risk.internal.source")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..risk.internal.diff")
                .check(CORE);
    }

    @Test
    void sourceAndDiffDoNotDependOnDetectorsOrTheApi() {
        noClasses()
                .that()
                .resideInAnyPackage("..risk.internal.source", "..risk.internal.diff")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..risk.internal.detector", "dev.odd.risk")
                .check(CORE);
    }

    /** The rule tables are compiled when a detector class is first used, which only {@code evaluate} does. */
    @Test
    void onlyTheStandardEvaluatorUsesDetectors() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..risk.internal.detector")
                .and()
                .doNotBelongToAnyOf(RiskRules.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..risk.internal.detector")
                .check(CORE);
    }
}
