package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.added;
import static dev.odd.change.FileChange.deleted;
import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.evaluate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.change.FileChange;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LostTestTrackerTest {
    private static final String ADD_TEST = """
            test('adds two numbers', () => {
              assert.equal(add(2, 3), 5);
            });
            """;
    private static final String OTHER_TEST = """
            test('formats a sum', () => {
              assert.equal(format(5), '5');
            });
            """;
    private static final FileChange DELETION = modified("add.test.js", OTHER_TEST + ADD_TEST, OTHER_TEST);

    @Test
    void deletedTestIsStrongAtItsOldLine() {
        assertThat(evaluate(DELETION).signals())
                .containsExactly(new Signal(
                        "deleted-test",
                        RiskItem.NO_SAFETY_NET,
                        Signal.Strength.STRONG,
                        "add.test.js",
                        4,
                        "a test is deleted while its code stays: `adds two numbers`"));
    }

    static List<FileChange> listDeletions() {
        return List.of(
                deleted("add.test.js", ADD_TEST),
                deleted("add.test.js", "require('node:test')('adds', () => add(2, 3));"),
                deleted("add.test.js", "require(\"node:test\").it('adds', () => add(2, 3));"),
                deleted("add.test.ts", "Deno.test('adds', () => add(2, 3));"),
                modified("add.test.js", ADD_TEST, "/*\n" + ADD_TEST + "*/"),
                modified("add.test.js", ADD_TEST, "test('passes', () => assert.equal(1, 1));"),
                modified("add.test.js", ADD_TEST, OTHER_TEST),
                modified("add.test.js", ADD_TEST + ADD_TEST.replace("2, 3", "1, 4"), ADD_TEST),
                modified("add.test.js", ADD_TEST, ADD_TEST.replace("test('adds", "test.skip('sums")),
                new FileChange("add.test.js", "add.test.js.bak", ADD_TEST, ADD_TEST, true),
                deleted("add.test.ts", "it.each([[1, 2]])('adds %d', (a, b) => expect(add(a, b)).toBe(3))"),
                modified(
                        "CartTest.java",
                        "class CartTest { @Test void sums() { total(); } }",
                        "class CartTest { void sums() { total(); } }"),
                modified(
                        "CartTest.kt",
                        "class CartTest { @Test fun `sums all items`() { total() } }",
                        "class CartTest {}"),
                deleted("test_cart.py", "async def test_total():\n  assert total() == 3"),
                deleted("cart_test.go", "func TestTotal(t *testing.T) { total() }"),
                modified("src/cart.rs", "#[cfg(test)]\nmod tests {\n#[test]\nfn sums() { total(); }\n}", ""));
    }

    @ParameterizedTest
    @MethodSource("listDeletions")
    void deletionIsFoundInEachForm(FileChange change) {
        assertThat(findLostTestRules(change)).containsExactly("deleted-test");
    }

    static List<Arguments> listDisablings() {
        String java = "%s class CartTest { %s @Test void sums() { total(); } }";
        String python = """
                %s
                def test_total():
                  %s
                  assert total() == 3
                """;
        String go = """
                func TestTotal(t *testing.T) {
                  %s
                  total()
                }
                """;
        return List.of(
                Arguments.of("add.test.js", ADD_TEST, ADD_TEST.replace("test(", "test.skip(")),
                Arguments.of("add.test.js", ADD_TEST, ADD_TEST.replace("test(", "xit(")),
                Arguments.of("add.test.js", ADD_TEST, ADD_TEST.replace("test(", "require('node:test').skip(")),
                Arguments.of("add.test.js", ADD_TEST, ADD_TEST.replace("', ()", "', { skip: true }, ()")),
                Arguments.of("add.test.js", ADD_TEST, "describe.skip('add', () => {\n" + ADD_TEST + "});"),
                Arguments.of("CartTest.java", java.formatted("", ""), java.formatted("", "@Disabled(\"slow\")")),
                Arguments.of("CartTest.java", java.formatted("", ""), java.formatted("@Ignore", "")),
                Arguments.of("test_cart.py", python.formatted("", ""), python.formatted("@pytest.mark.skip", "")),
                Arguments.of("test_cart.py", python.formatted("", ""), python.formatted("", "pytest.skip()")),
                Arguments.of("cart_test.go", go.formatted(""), go.formatted("t.Skip(\"slow\")")),
                Arguments.of("tests/cart.rs", "#[test]\nfn sums() {}", "#[test]\n#[ignore]\nfn sums() {}"));
    }

    @ParameterizedTest
    @MethodSource("listDisablings")
    void disabledTestIsStrong(String path, String before, String after) {
        assertThat(evaluate(modified(path, before, after)).signals())
                .extracting(Signal::ruleId, Signal::isStrong)
                .containsExactly(tuple("disabled-test", true));
    }

    static List<FileChange> listHarmlessChanges() {
        return List.of(
                modified("add.test.js", ADD_TEST, ADD_TEST.replace("adds two", "sums two")),
                modified(
                        "add.test.js",
                        ADD_TEST,
                        ADD_TEST.replace("adds two", "sums two").replace("2, 3", "1, 4")),
                modified("add.test.js", ADD_TEST + OTHER_TEST, OTHER_TEST + ADD_TEST),
                modified("a.test.js", "test('a', () => assert.ok(LIMIT))", "test('b', () => assert.ok(LIMIT))"),
                deleted("add.test.js", ADD_TEST.replace("test(", "test.skip(")),
                deleted("src/add.js", ADD_TEST),
                modified(
                        "CartTest.java",
                        "class CartTest { @Test void sums() { total(); } void fill() { add(); } }",
                        "class CartTest { @Test void sums() { total(); } }"),
                deleted("main_test.go", "func TestMain(m *testing.M) { setUp() }"),
                modified("test_a.py", "def test_a():\n  a()", "@pytest.mark.skipif(WINDOWS)\ndef test_a():\n  a()"),
                modified("a_test.go", "func TestA(t *T) { a() }", "func TestA(t *T) { if short { t.Skip() }; a() }"));
    }

    @ParameterizedTest
    @MethodSource("listHarmlessChanges")
    void changeThatLosesNoEnabledTestRaisesNothing(FileChange change) {
        assertThat(findLostTestRules(change)).isEmpty();
    }

    @Test
    void testMovedToAnotherFileIsNotLost() {
        assertThat(findLostTestRules(DELETION, added("math.test.js", ADD_TEST))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'a(); b();', false", "'a();', true"})
    void replacementMustMakeHalfOfTheCalls(String calls, boolean isLost) {
        FileChange change = modified(
                "a.test.js", "test('old', () => { a(); b(); c(); d(); })", "test('new', () => { " + calls + " })");
        assertThat(findLostTestRules(change)).hasSize(isLost ? 1 : 0);
    }

    @Test
    void testDeletedWithItsFunctionIsNotLost() {
        assertThat(findLostTestRules(DELETION, modified("math.js", "export function add(a, b) {}", "")))
                .isEmpty();
    }

    @Test
    void testDisabledWithItsFunctionRemovedIsNotLost() {
        assertThat(findLostTestRules(
                        modified("add.test.js", ADD_TEST, "x" + ADD_TEST),
                        modified("math.js", "export function add(a, b) {}", "")))
                .isEmpty();
    }

    @Test
    void testDeletedWithItsModuleIsNotLost() {
        assertThat(findLostTestRules(
                        deleted("test_cli.py", "def test_help():\n  run('cli')"), deleted("cli.py", "print(1)")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add.js   | export function add(a, b) {}  | export function add(a, b, c) {}
            other.js | function add(a, b) {}         | ''
            other.js | export function subtract() {} | ''
            """)
    void testIsLostIfItsFunctionStays(String path, String before, String after) {
        assertThat(findLostTestRules(DELETION, modified(path, before, after))).containsExactly("deleted-test");
    }

    private static List<String> findLostTestRules(FileChange... changes) {
        return evaluate(changes).signals().stream()
                .map(Signal::ruleId)
                .filter(id -> id.endsWith("-test"))
                .toList();
    }
}
