package dev.odd.markdown;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    @Test
    void packagesDependInOneDirection() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("api")
                .definedBy("dev.odd.markdown")
                .layer("merge")
                .definedBy("dev.odd.markdown.internal.merge")
                .layer("writer")
                .definedBy("dev.odd.markdown.internal.writer")
                .layer("parser")
                .definedBy("dev.odd.markdown.internal.parser")
                .layer("syntax")
                .definedBy("dev.odd.markdown.internal.syntax")
                .whereLayer("merge")
                .mayOnlyAccessLayers("parser", "syntax")
                .whereLayer("writer")
                .mayOnlyAccessLayers("parser", "syntax")
                .whereLayer("parser")
                .mayOnlyAccessLayers("syntax")
                .whereLayer("syntax")
                .mayNotAccessAnyLayer()
                .check(new ClassFileImporter()
                        .withImportOption(location -> !location.contains("Test"))
                        .importPackages("dev.odd.markdown"));
    }
}
