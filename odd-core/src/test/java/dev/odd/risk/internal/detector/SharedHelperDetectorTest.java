package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.evaluate;
import static dev.odd.risk.Diffs.insertion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.FileChange;
import dev.odd.change.FilePaths;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SharedHelperDetectorTest {
    private static final String MONEY_PATH = "src/util/Money.java";
    private static final String MONEY_SOURCE = """
            public class Money {
              public static long round(double x) {
                return %s;
              }
            }
            """;
    private static final FileChange ROUNDING_CHANGE =
            modified(MONEY_PATH, MONEY_SOURCE.formatted("(long) x"), MONEY_SOURCE.formatted("Math.round(x)"));

    @Test
    void signalNamesTheUnchangedUsers() {
        String call = "Money.round(1)";
        Map<String, String> repository = new HashMap<>(Map.of("src/E.java", "Math.round(1)"));
        List.of("src/A.java", "src/B.kt", "src/C.java", "src/D.java", "src/f.py", "test/MoneyTest.java")
                .forEach(path -> repository.put(path, call));
        assertThat(evaluate(repository, ROUNDING_CHANGE).signals())
                .containsExactly(new Signal(
                        "shared-helper",
                        RiskItem.CONTRACTS,
                        Signal.Strength.STRONG,
                        MONEY_PATH,
                        3,
                        "shared `Money.round` changes; used by src/A.java, src/B.kt, src/C.java and 1 more"));
    }

    @Test
    void userThatChangesTooDoesNotCount() {
        assertThat(evaluate(
                                Map.of("src/A.java", "Money.round(1)"),
                                ROUNDING_CHANGE,
                                insertion("src/A.java", "Money.round(1)"))
                        .items())
                .isEmpty();
    }

    @Test
    void newMethodInAHelperClassRaisesNothing() {
        FileChange change = modified(
                MONEY_PATH, "public class Money {}", "public class Money { public int round() { return 1; } }");
        assertThat(evaluate(Map.of("src/A.java", "Money.round(1)"), change).items())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            util/Money.java, public static int round(), 1
            util/Money.java, public int round(), 2
            shop/Money.java, public static int round(), 2
            util/shop/Money.java, public static int round(), 2
            shop/Money.java, public int roundUp(), 5
            """)
    void minimumUserCountDependsOnNameAndLocation(String path, String signature, int expectedCount) {
        assertThat(findMinStrongUserCount(createMethodChange(path, signature))).hasValue(expectedCount);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            shop/Money.java, public int round()
            shop/Money.java, int roundUp()
            util/Money.java, public String toString()
            util/Money.java, public Money()
            """)
    void commonNameIsNeverStrong(String path, String signature) {
        assertThat(findMinStrongUserCount(createMethodChange(path, signature))).isEmpty();
    }

    static List<Arguments> listFunctionChanges() {
        return List.of(
                Arguments.of(modified("cart.py", """
                        def total():
                          return 1
                        """, """
                        def total():
                          return 2
                        """), 2),
                Arguments.of(modified("cart.py", """
                        def total():
                          for a in b:
                            c()
                          return 1
                        """, """
                        def total():
                          for a in b:
                            c()
                            return 1
                        """), 2),
                Arguments.of(modified("cart.py", """
                        def total():
                          a()
                          b()
                        """, """
                        def total():
                          b()
                          a()
                        """), 2),
                Arguments.of(modified("cart.py", """
                        def total():

                          return 1
                        """, """
                        def total():
                          check()
                          return 1
                        """), 5));
    }

    @ParameterizedTest
    @MethodSource("listFunctionChanges")
    void addedCheckNeedsMoreUsersThanARewrite(FileChange change, int expectedCount) {
        assertThat(findMinStrongUserCount(change)).hasValue(expectedCount);
    }

    @ParameterizedTest
    @CsvSource({"8, true", "9, false"})
    void functionOfMoreThanTenStatementsIsNeverStrong(int stepCount, boolean canBeStrong) {
        String prefix = "def total():\n" + "  step()\n".repeat(stepCount);
        assertThat(findMinStrongUserCount(modified("cart.py", prefix + "  return 1", prefix + "  return 2"))
                        .isPresent())
                .isEqualTo(canBeStrong);
    }

    @Test
    void changeOfWhatIsThrownIsNeverStrong() {
        assertThat(findMinStrongUserCount(modified(
                        "cart.js", "export function total() { throw a }", "export function total() { throw b }")))
                .isEmpty();
    }

    @Test
    void componentIsNeverStrong() {
        assertThat(findMinStrongUserCount(modified(
                        "cart.tsx", "export function Total() { return 1 }", "export function Total() { return 2 }")))
                .isEmpty();
    }

    @Test
    void fileThatDoesNotImportTheModuleIsNotAUser() {
        Map<String, String> repository = Map.of(
                "shop/view.py", "from cart import total", "shop/other.py", "total = 1", "tests/test_cart.py", "total");
        assertThat(evaluate(
                                repository,
                                modified("shop/cart.py", "def total(x):\n  return 1", "def total(x):\n  return 2"))
                        .signals())
                .containsExactly(new Signal(
                        "shared-helper",
                        RiskItem.CONTRACTS,
                        Signal.Strength.WEAK,
                        "shop/cart.py",
                        2,
                        "shared `total` changes; used by shop/view.py"));
    }

    private static FileChange createMethodChange(String path, String signature) {
        String source = "public class Money { %s { return %d; } }";
        return modified(path, source.formatted(signature, 1), source.formatted(signature, 2));
    }

    private static OptionalInt findMinStrongUserCount(FileChange change) {
        Map<String, String> repository = new HashMap<>();
        for (int count = 1; count <= 12; count++) {
            repository.put(
                    "shop/user" + count + "." + FilePaths.getExtension(change.path()),
                    "Money round roundUp toString cart total Total");
            if (evaluate(repository, change).items().contains(RiskItem.CONTRACTS)) {
                return OptionalInt.of(count);
            }
        }
        return OptionalInt.empty();
    }
}
