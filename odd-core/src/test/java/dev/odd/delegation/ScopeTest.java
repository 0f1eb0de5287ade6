package dev.odd.delegation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            src/A.java, src/a.java, true
            src/A.java, Mis Documentos/nota.md, false
            ./src/, src\\main\\A.java, true
            src/api, src/api2, false
            web/../src/A.java, src, true
            ../../lib, lib, false
            src/*.java, src/A.java, true
            src/?.java, web/A.java, false
            *.java, web/A.java, true
            ., web, true
            """)
    void overlapIsSymmetricAndIgnoresLetterCase(String first, String second, boolean expected) {
        assertThat(Scope.of(first).overlap(Scope.of(second)).isPresent()).isEqualTo(expected);
        assertThat(Scope.of(second).overlap(Scope.of(first)).isPresent()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            src, SRC/A.java, true
            src/A.java, src, false
            src/api, src/api2/A.java, false
            src/*.java, src/A.java, true
            src/*.java, src/a.xml, false
            ., web/a, true
            """)
    void containsMatchesDirectoriesAndPatterns(String path, String file, boolean expected) {
        assertThat(Scope.of(path).contains(file)).isEqualTo(expected);
    }
}
