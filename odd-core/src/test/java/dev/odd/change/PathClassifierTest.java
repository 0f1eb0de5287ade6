package dev.odd.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathClassifierTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            odd/tasks/auth.md, FEATURE_DOCUMENT
            api/.loomcoding/odd/x.md, FEATURE_DOCUMENT
            README.MD, PASSIVE_DOC
            LICENSE, PASSIVE_DOC
            LICENSE.txt, PASSIVE_DOC
            release-notes.txt, PASSIVE_DOC
            docs/intro.txt, PASSIVE_DOC
            docs/intro.mdx, PASSIVE_DOC
            img/logo.png, PASSIVE_DOC
            Makefile, PRODUCT
            pages/intro.mdx, PRODUCT
            requirements.txt, PRODUCT
            docs/requirements.txt, PRODUCT
            docs/conf.py, PRODUCT
            pom.xml, PRODUCT
            src/main/java/app/test/Latest.java, PRODUCT
            src/contest.py, PRODUCT
            config/test.json, PRODUCT
            src/test/java/LoginTest.java, TEST
            src/test/resources/sample.md, TEST
            web/cart.spec.ts, TEST
            pkg/cart_test.go, TEST
            app/test_cart.py, TEST
            app/tests.py, TEST
            test.js, TEST
            lib/src/commonTest/kotlin/Fakes.kt, TEST
            src/functionalTest/resources/a.sql, TEST
            src/commonMain/kotlin/Cart.kt, PRODUCT
            src/latest/cart.ts, PRODUCT
            src/speedTest/Runner.ts, PRODUCT
            app/tests_e2e/login.py, TEST
            """)
    void classifiesPath(String path, PathClassifier.Kind expected) {
        assertThat(PathClassifier.standard().kindOf(path)).isEqualTo(expected);
    }

    @Test
    void configuredPassiveDocsReplaceTheDefault() {
        PathClassifier paths = PathClassifier.standard().withPassiveDocs(List.of(new Glob("docs/")));
        assertThat(Stream.of("prompts/system.md", "docs/conf.py", "test.js").filter(paths::isSource))
                .containsExactly("prompts/system.md", "test.js");
    }

    @Test
    void configuredDirectoryHoldsFeatureDocuments() {
        PathClassifier paths = PathClassifier.standard().withFeatureDirectory("plans");
        assertThat(Stream.of("plans/a.md", "web/plans/a.md", "plans/a.py").map(paths::kindOf))
                .containsExactly(
                        PathClassifier.Kind.FEATURE_DOCUMENT,
                        PathClassifier.Kind.PASSIVE_DOC,
                        PathClassifier.Kind.PRODUCT);
    }
}
