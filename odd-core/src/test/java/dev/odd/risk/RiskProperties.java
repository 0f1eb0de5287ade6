package dev.odd.risk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** A file in the middle of an edit is often not valid code. */
class RiskProperties {
    @Property(seed = "5", tries = 2000)
    void everySignalPointsIntoTheText(
            @ForAll("generatePaths") String path,
            @ForAll("generateSources") String before,
            @ForAll("generateSources") String after) {
        long lineCount =
                Math.max(1, Math.max(before.lines().count(), after.lines().count()));
        assertThat(findSignals(path, before, after))
                .allSatisfy(signal -> assertThat((long) signal.line()).isBetween(1L, lineCount));
    }

    @Property(seed = "5", tries = 500)
    void lineEndsAndAByteOrderMarkRaiseNothing(
            @ForAll("generatePaths") String path, @ForAll("generateSources") String source) {
        assertThat(findSignals(path, source, "\uFEFF" + source.replace("\n", "\r\n")))
                .isEmpty();
    }

    @Provide
    Arbitrary<String> generatePaths() {
        return Arbitraries.of("A.java", "A.kt", "index.ts", "a.go", "a.rs", "__init__.py", "a.sql", "a.yml");
    }

    @Provide
    Arbitrary<String> generateSources() {
        List<String> punctuation =
                List.of("(", ")", "{", "}", "[", "]", "<", ">", ",", ";", ":", "=", "#", "@", ".", "?", "=>");
        List<String> delimiters = List.of(" ", " ", "\n", "\n", "  ", "\"", "'", "`", "//", "/*", "*/");
        List<String> keywords =
                List.of("class A ", "enum A ", "public ", "export ", "const ", "func ", "def ", "fun ", "if ");
        List<String> fragments =
                List.of("a", "A", "1", "a(", ") {", "interface", "from . import ", "password", "lock()");
        return Arbitraries.of(Stream.of(punctuation, delimiters, keywords, fragments)
                        .flatMap(List::stream)
                        .toList())
                .list()
                .ofMaxSize(40)
                .map(list -> String.join("", list));
    }

    private static List<Signal> findSignals(String path, String before, String after) {
        return RiskEvaluator.standard()
                .evaluate(Changes.of(FileChange.modified(path, before, after)), RiskLine.NONE)
                .signals();
    }
}
