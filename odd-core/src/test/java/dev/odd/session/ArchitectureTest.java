package dev.odd.session;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.odd");

    private static final List<List<String>> LAYERS = List.of(
            List.of("text", "internal.util"),
            List.of("document", "internal.shell", "change"),
            List.of("risk", "evidence", "intent", "phase"),
            List.of("classify", "validation", "delegation"),
            List.of("guard", "operation"),
            List.of("spi"),
            List.of("internal.state", "internal.event"),
            List.of("internal.source"),
            List.of("internal.feature"),
            List.of("internal.mirror", "internal.edit"),
            List.of("internal.tool", "edit"),
            List.of("session"));

    @Test
    void packagesDependOnlyOnLowerLayers() {
        List<String> lowerPackages =
                new ArrayList<>(List.of("java..", "org.jspecify..", "org.slf4j", "com.fasterxml.jackson.annotation"));
        for (List<String> layer : LAYERS) {
            for (String name : layer) {
                String[] allowed = Stream.concat(lowerPackages.stream(), Stream.of("dev.odd." + name + ".."))
                        .toArray(String[]::new);
                classes()
                        .that()
                        .resideInAPackage("dev.odd." + name + "..")
                        .should()
                        .onlyDependOnClassesThat()
                        .resideInAnyPackage(allowed)
                        .check(CORE);
            }
            layer.forEach(name -> lowerPackages.add("dev.odd." + name + ".."));
        }
        classes()
                .should()
                .resideInAnyPackage(lowerPackages.toArray(String[]::new))
                .check(CORE);
    }

    @Test
    void coreUsesNoFileNetworkOrProcessApi() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(io\\.(?!Serializable).*|nio\\.(file|channels)\\..*|net\\.(?!URI$).*|lang\\.(Process.*|Runtime))")
                .check(CORE);
    }

    @Test
    void coreReadsNoSystemClockOrEnvironment() {
        noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.describe("reads the system", ArchitectureTest::readsTheSystem))
                .check(CORE);
    }

    private static boolean readsTheSystem(JavaMethodCall call) {
        String method = call.getName();
        return call.getTargetOwner().isEquivalentTo(System.class)
                || method.startsWith("system")
                || (method.equals("now")
                        && call.getTarget().getRawParameterTypes().isEmpty());
    }
}
