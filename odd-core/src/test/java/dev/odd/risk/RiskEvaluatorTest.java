package dev.odd.risk;

import static dev.odd.change.FileChange.added;
import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.evaluate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.Glob;
import dev.odd.change.PathClassifier;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RiskEvaluatorTest {
    private static final RiskRule CHARGE_RULE =
            RiskRule.of(RiskItem.STORED_DATA, "a charge", RiskRule.View.WORDS, "charge card");

    @Test
    void signalNamesItsRuleAndLocation() {
        assertThat(evaluate(added("db/migration/V2__drop.sql", "\nDROP TABLE a;"))
                        .signals())
                .extracting(Signal::ruleId, Signal::location)
                .containsExactly(
                        tuple("migration-file", "db/migration/V2__drop.sql:2"),
                        tuple("sql-schema-change", "db/migration/V2__drop.sql:2"));
    }

    @Test
    void featureDocumentRaisesNothing() {
        assertThat(evaluate(added("odd/tasks/auth.md", "lock the password")).signals())
                .isEmpty();
    }

    @Test
    void removedStatementIsReportedAtItsOldLine() {
        FileChange change = modified("Admin.java", """
                class Admin {
                  @PreAuthorize("admin")
                  void a() {}
                  /* two
                  lines */
                  @PreAuthorize("admin")
                  void b() {}
                }
                """, """
                class Admin {
                  @PreAuthorize("admin")
                  void a() {}
                  /* two
                  lines */
                  void b() {}
                }
                """);
        assertThat(evaluate(change).undeclared()).extracting(Signal::location).containsOnly("Admin.java:6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            db.run("DELETE FROM a")  | STORED_DATA | STRONG
            require_permission(user) | SECURITY    | STRONG
            mutex.lock()             | CONCURRENCY | WEAK
            """)
    void changeAroundRiskyCodeRaisesItsItem(String riskyCode, RiskItem item, Signal.Strength strength) {
        String source = """
                def _a():
                  if x == %d:
                    %s
                """;
        FileChange change = modified("a.py", source.formatted(1, riskyCode), source.formatted(2, riskyCode));
        assertThat(evaluate(Map.of("test_a.py", "a"), change).signals())
                .extracting(Signal::item, Signal::strength)
                .containsExactly(tuple(item, strength));
    }

    @Test
    void changeInAnotherFunctionThanRiskyCodeRaisesNothing() {
        String source = """
                def _a():
                  require_permission(user)
                  db.run("DELETE FROM a")
                def _b():
                  if x == %d:
                    pass
                """;
        assertThat(evaluate(Map.of("test_a.py", "a"), modified("a.py", source.formatted(1), source.formatted(2)))
                        .signals())
                .isEmpty();
    }

    static List<FileChange> listReorderings() {
        return List.of(modified("a.go", """
                        func a() {
                          mu.Lock()
                          x()
                          y()
                          z()
                          mu.Unlock()
                        }
                        """, """
                        func a() {
                          mu.Lock()
                          x()
                          mu.Unlock()
                          y()
                          z()
                        }
                        """), modified("a.ts", """
                        async function a() {
                          save()
                        }
                        """, """
                        async function a() {
                          await save()
                        }
                        """));
    }

    @ParameterizedTest
    @MethodSource("listReorderings")
    void changeOfExecutionOrderIsConcurrency(FileChange change) {
        assertThat(evaluate(change).items()).containsExactly(RiskItem.CONCURRENCY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"examples/a/main.go", "api/order.pb.go"})
    void signalsInSamplesAndGeneratedCodeAreWeak(String path) {
        assertThat(evaluate(added(path, "go work()")).signals())
                .extracting(Signal::strength)
                .containsExactly(Signal.Strength.WEAK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.c", "a.cpp", "a.dart", "a.main.kts", "A.JAVA"})
    void rulesForCodeReadEveryGeneralPurposeLanguage(String path) {
        assertThat(evaluate(added(path, "save(password);")).items()).containsExactly(RiskItem.SECURITY);
    }

    @Test
    void unreadableFileIsAssessedByPathAndReported() {
        RiskAssessment risk = evaluate(
                new FileChange("yarn.lock", "yarn.lock", "", "", false), new FileChange("", "lib.so", "", "", false));
        assertThat(risk.items()).containsExactly(RiskItem.DELIVERY);
        assertThat(risk.notAssessed()).containsExactly("yarn.lock", "lib.so");
    }

    @Test
    void suggestedLineAddsToTheDeclaredOne() {
        RiskAssessment risk = RiskEvaluator.standard()
                .evaluate(Changes.of(added("Dockerfile", "FROM x")), RiskLine.of(RiskItem.SECURITY, "keys"));
        assertThat(risk.suggested()).hasToString("Risk: item 2 (keys), item 5 (deployment)");
        assertThat(new RiskAssessment(risk.signals(), List.of(), risk.suggested()).undeclared())
                .isEmpty();
    }

    @Test
    void ruleThatMatchesTwiceInAFileReportsTheFirstLine() {
        Changes changes = Changes.of(added("a.py", "charge_card(1)\ncharge_card(2)"));
        assertThat(RiskEvaluator.standard()
                        .with(CHARGE_RULE)
                        .evaluate(changes, RiskLine.NONE)
                        .signals())
                .extracting(Signal::line)
                .containsExactly(1);
    }

    @Test
    void hostRuleAppliesToItsFilesOnly() {
        Changes changes = Changes.of(added("A.java", "chargeCard();"), added("a.py", "charge_card()"));
        assertThat(RiskEvaluator.standard()
                        .with(CHARGE_RULE.withId("charge").in("\\.java$"))
                        .evaluate(changes, RiskLine.NONE)
                        .signals())
                .containsExactly(
                        new Signal("charge", RiskItem.STORED_DATA, Signal.Strength.STRONG, "A.java", 1, "a charge"));
    }

    @Test
    void markdownOutsideTheProjectsPassiveDocsIsAssessed() {
        Changes changes = Changes.of(added("prompts/a.md", "charge card"), added("docs/a.md", "charge card"))
                .withPaths(PathClassifier.standard().withPassiveDocs(List.of(new Glob("docs/"))));
        assertThat(RiskEvaluator.standard()
                        .with(CHARGE_RULE)
                        .evaluate(changes, RiskLine.NONE)
                        .signals())
                .extracting(Signal::path)
                .containsExactly("prompts/a.md");
    }

    @Test
    void markedPathsAddAndRemoveSignals() {
        RiskPaths marks = new RiskPaths(
                Map.of(RiskItem.SECURITY, List.of(new Glob("billing/"))),
                Map.of(RiskItem.DELIVERY, List.of(new Glob("sandbox/"))),
                List.of());
        Changes changes = Changes.of(
                added("billing/A.java", "a();"),
                new FileChange("billing/B.java", "shop/B.java", "", "", true),
                added("shop/C.java", "c();"),
                added("sandbox/Dockerfile", "FROM x"));
        assertThat(marks.over(RiskEvaluator.standard())
                        .evaluate(changes, RiskLine.NONE)
                        .signals())
                .extracting(Signal::item, Signal::path)
                .containsExactly(tuple(RiskItem.SECURITY, "billing/A.java"), tuple(RiskItem.SECURITY, "shop/B.java"));
    }
}
