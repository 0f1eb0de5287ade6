package dev.odd.intent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandardJudgeTest {
    private final IntentJudge judge = IntentJudge.standard();

    /** The requests are model-labelled, and were written without sight of the judge's rules. */
    @ParameterizedTest
    @ValueSource(strings = {"tuned-on.tsv", "held-out.tsv"})
    void corpusHasNoFalseReadOnlyAndMeetsMinimumRecall(String file) throws IOException {
        Map<String, List<String>> byLabel =
                Files.readAllLines(Path.of("../odd-core/src/test/resources/requests", file)).stream()
                        .map(line -> line.split("\t", -1))
                        .collect(Collectors.groupingBy(
                                row -> row[0], Collectors.mapping(row -> row[2], Collectors.toList())));
        assertThat(byLabel.get("change")).hasSizeGreaterThan(100).noneMatch(this::isReadOnly);
        assertThat(byLabel.get("read-only").stream().filter(this::isReadOnly).count())
                .isGreaterThanOrEqualTo(byLabel.get("read-only").size() * 80L / 100);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Why is the build slow?",
                "Review this class",
                "If we delete it, what breaks?",
                "What does it say in the README?",
                "Summarize the README",
                "¿Qué opinas de este método?",
                "The cache is odd. Don't change anything."
            })
    void questionOrReviewIsReadOnly(String message) {
        assertThat(judge.judge(message)).isEqualTo(Intent.READ_ONLY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Can you fix the build?",
                "The login is broken",
                "dale",
                "Warum ist der Build langsam?",
                "Pourquoi le build est lent ?",
                "",
                "Why is it slow? Frobnicate the cache.",
                "Review this class and yeet it",
                "Revisa la clase y fumígala",
                "Why is it slow? It should be fast.",
                "Explain it in the README",
                "Explain this module in its README",
                "Describe the flow in the project's main changelog",
                "Explica el módulo en su documentación",
                "anything outstanding? if not, let's delete it",
                "do we still use this flag, if not lets drop it",
                "Is the helper used anywhere, if it is unused delete it",
                "Why does it fail and what is missing please add a test",
                "Yes, fix it",
                "La tabla carga lentísimo, ¿le metés un índice?",
                "el botón se sale de la pantalla, lo acomodas?",
                "Could you do the same there?"
            })
    void requestOrUnclearMessageMayChange(String message) {
        assertThat(judge.judge(message)).isEqualTo(Intent.MAY_CHANGE);
    }

    private boolean isReadOnly(String message) {
        return judge.judge(message) == Intent.READ_ONLY;
    }
}
