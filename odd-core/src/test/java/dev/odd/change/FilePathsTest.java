package dev.odd.change;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilePathsTest {
    @ParameterizedTest
    @CsvSource({
        "./a//b/, a/b",
        "a/b/../c, a/c",
        "a/.., ''",
        "../../a, ../../a",
        "a/../../b, ../b",
        "/a/./b/.., /a",
        "/../a, /a",
        "/, /",
        "a/.../..b, a/.../..b"
    })
    void dotSegmentsAreRemoved(String path, String expected) {
        assertThat(FilePaths.removeDotSegments(path)).isEqualTo(expected);
    }
}
