package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.evaluate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.FileChange;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BrokenDeclarationDetectorTest {
    private static final FileChange PACKAGE_PRIVATE_CHANGE =
            modified("shop/cart.go", "func total(a int) {}", "func total(a, b int) {}");

    static List<FileChange> listBreakingChanges() {
        return List.of(
                modified(
                        "A.java",
                        "public class A { public int a(int x) {} }",
                        "public class A { public int a(long x) {} }"),
                modified("A.java", "public class A { public int a() {} }", "public class A { public long a() {} }"),
                modified("A.java", "public class A { public int a() {} }", "public class A { int a() {} }"),
                modified(
                        "A.java",
                        "public interface A { Map<K, V> a(List<K> x); }",
                        "public interface A { Map<K, V> a(List<K> x, int y); }"),
                modified("A.java", "public record A(int x) {}", "public record A(int x, int y) {}"),
                modified("a.py", "def a(x): pass", "def a(renamed): pass"),
                modified("a.ts", "export const a = (x: string) => 1", "export const a = (x: string, y: number) => 1"),
                modified("a.go", "func (s *Store) Get(id int) error {}", "func (s *Store) Get(id int) (int, error) {}"),
                modified("a.go", "func A(a interface{}, b int) {}", "func A(a any, b string) {}"),
                modified(
                        "A.java",
                        "@A({1}) public class A { public void a() {} }",
                        "@A({1}) public class A { public void a() throws B {} }"),
                modified("A.java", "public record A(int x) {}", "public record A(int y) {}"),
                modified(
                        "A.java",
                        "public class A { public int a(int x, int y) {} }",
                        "public class A { public int a(int y, int x) {} }"),
                modified("A.kt", "fun a(ttl: Int) {}", "fun a(seconds: Int) {}"),
                modified("A.java", "public enum A { B, C }", "public enum A { B }"),
                modified("a.py", "def a(x=1): pass", "def a(x=2): pass"),
                modified("a.py", "def a(x=\"a,)\", y=1): pass", "def a(x=\"b,)\", y=1): pass"),
                modified("a.ts", "export interface A { b?: C }", "export interface A { b: C }"));
    }

    static List<FileChange> listCompatibleChanges() {
        return List.of(
                modified(
                        "A.java",
                        "public class A { public int a(int x) {} }",
                        "public class A { public int a(final int renamed) {} public int a() {} }"),
                modified("a.py", "def a(x): pass", "def a(x: int, y=1, *z) -> int: pass"),
                modified("a.ts", "export function a(x: string) {}", "export function a(x: string, y?: number) {}"),
                modified("a.go", "func A(a string, b string) {}", "func A(a, b string) {}"),
                modified("A.java", "public enum A { B, C }", "public enum A { D, B, C }"),
                modified("A.java", "public class A { @Override public void a() { b(); } }", "public class A {}"),
                modified("a.py", "def a(x=\"a\"): pass", "def a(x='a', y=1): pass"),
                modified("a.py", "def a(x=1): pass", "def a(x=LIMIT): pass"),
                modified("a.ts", "export interface A { b: C }", "export interface A { b?: C }"),
                modified(
                        "a.ts",
                        "export interface A { b: (c: any) => void }",
                        "export interface A { b: (c: C, d?: D) => void }"),
                modified("a.go", "func (s *store) Get(id int) {}", "func (s *store) Get(id string) {}"));
    }

    static List<Arguments> listRemovalsOfUnusedNames() {
        return List.of(
                Arguments.of(
                        modified(
                                "web/src/Cart.java",
                                "public class Cart { public void total() {} }",
                                "public class Cart {  }"),
                        "web/src/App.java",
                        "@SpringBootApplication",
                        false),
                Arguments.of(
                        modified(
                                "lib/src/Cart.java",
                                "public class Cart { public void total() {} }",
                                "public class Cart {  }"),
                        "web/src/App.java",
                        "@SpringBootApplication",
                        true),
                Arguments.of(
                        modified(
                                "src/CartController.java",
                                "public class CartController { public void total() {} }",
                                "public class CartController {  }"),
                        "src/App.java",
                        "@SpringBootApplication",
                        true),
                Arguments.of(modified("shop/cart.go", "func Total() {}", ""), "main.go", "package main", false),
                Arguments.of(modified("shop/cart.go", "func Total() {}", ""), "cmd/shop/main.go", "package main", true),
                Arguments.of(modified("shop/cart.py", "def total(): pass", ""), "manage.py", "main()", false),
                Arguments.of(
                        modified("src/cart.ts", "export function total() {}", ""),
                        "src/index.ts",
                        "export * from \"./order\"",
                        false),
                Arguments.of(
                        modified("src/cart.ts", "export function total() {}", ""),
                        "src/index.ts",
                        "export * from \"./cart\"",
                        true));
    }

    @ParameterizedTest
    @MethodSource("listBreakingChanges")
    void signatureThatBreaksCallersIsAContractChange(FileChange change) {
        assertThat(evaluate(change).items()).contains(RiskItem.CONTRACTS);
    }

    @ParameterizedTest
    @MethodSource("listCompatibleChanges")
    void compatibleSignatureIsNotAContractChange(FileChange change) {
        assertThat(evaluate(change).items()).doesNotContain(RiskItem.CONTRACTS);
    }

    @ParameterizedTest
    @MethodSource("listRemovalsOfUnusedNames")
    void removedUnusedNameIsStrongOnlyIfPublished(
            FileChange change, String otherPath, String otherText, boolean isStrong) {
        assertThat(evaluate(Map.of(otherPath, otherText), change).signals())
                .filteredOn(signal -> signal.item() == RiskItem.CONTRACTS)
                .extracting(Signal::isStrong)
                .containsExactly(isStrong);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/Cart.java           | public class Cart { public void get() {} }           | public class Cart {}                                      | false
            src/CartResource.java   | public class CartResource { public void get() {} }   | public class CartResource {}                              | true
            src/CartResource.java   | public class CartResource { public void get() {} }   | public class CartResource { public void get(int a) {} }   | false
            src/CartResource.java   | public class CartResource { public CartResource() {} } | public class CartResource { }                           | false
            src/CartDto.java        | public record CartDto(int a) {}                      | public record CartDto(int b) {}                           | true
            src/CartDto.java        | public record CartDto(int a) {}                      | public record CartDto(int b, int a) {}                    | false
            app/cart/route.ts       | export async function POST() {}                      | ''                                                        | true
            app/cart/route.ts       | export async function post() {}                      | ''                                                        | false
            """)
    void applicationHasOnlyRemoteContracts(String path, String before, String after, boolean isStrong) {
        Map<String, String> repository = Map.of("src/Main.java", "", "index.ts", "");
        assertThat(evaluate(repository, modified(path, before, after)).items().contains(RiskItem.CONTRACTS))
                .isEqualTo(isStrong);
    }

    @Test
    void mentionOfATypeIsNotAUseOfItsConstructor() {
        FileChange change = modified("Tag.java", "class Tag { Tag(int a) {} }", "class Tag { Tag(int a, int b) {} }");
        assertThat(evaluate(Map.of("Parser.java", "Tag tag;"), change).items()).isEmpty();
    }

    @Test
    void changedDefaultOfASettingIsAContractChange() {
        FileChange change = modified(
                "MailProperties.java",
                "class MailProperties { private int port = 25; }",
                "class MailProperties { private int port = 587; }");
        assertThat(evaluate(change).undeclared()).extracting(Signal::ruleId).containsExactly("setting-field");
    }

    @Test
    void packagePrivateSignatureHasNoUserInAnotherPackage() {
        assertThat(evaluate(Map.of("web/view.go", "shop.total(1)"), PACKAGE_PRIVATE_CHANGE)
                        .items())
                .isEmpty();
    }

    @Test
    void packagePrivateSignatureNamesItsUserInThePackage() {
        assertThat(evaluate(Map.of("shop/view.go", "total(1)"), PACKAGE_PRIVATE_CHANGE)
                        .undeclared())
                .extracting(Signal::reason)
                .containsExactly("`total` has a new signature; used by shop/view.go");
    }
}
