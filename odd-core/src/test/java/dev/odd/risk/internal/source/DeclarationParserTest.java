package dev.odd.risk.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odd.risk.internal.source.Signature.Parameter;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclarationParserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A.java | public class A {}                                    | A             | CLASS          | PUBLIC | true
            A.java | public class A { static List<B> c() { int j; } }     | A.c           | FUNCTION       | MODULE | true
            A.java | public class A { private long k = 1; }               | A.k           | FIELD          | FILE   | false
            A.java | class A { public void b() {} }                       | A.b           | FUNCTION       | MODULE | false
            A.java | public enum A {}                                     | A             | ENUM           | PUBLIC | true
            A.java | public enum A { B(1), C; }                           | A.C           | FIELD          | PUBLIC | true
            A.java | public enum A { B(1); A(int d) {} }                  | A             | FUNCTION       | MODULE | false
            A.java | public class A { @Override public void e() {} }      | A.e           | FUNCTION       | FILE   | false
            a.ts   | export async function a({b, c}: D) { const e = 1 }   | a             | FUNCTION       | PUBLIC | true
            a.ts   | const f = (g: () => H, i = 1): J => 1                | f             | FUNCTION       | FILE   | true
            a.ts   | export class A { private e(f) { if (f) {} } }        | A.e           | FUNCTION       | FILE   | false
            a.ts   | export interface A {}                                | A             | INTERFACE      | PUBLIC | true
            a.ts   | export interface A { b: (c: D) => void }             | A.b           | FUNCTION       | PUBLIC | false
            a.ts   | export class E { constructor(private f: G) {} }      | E.constructor | FUNCTION       | FILE   | false
            a.go   | type A struct { B int `c` }                          | A.B           | FIELD          | PUBLIC | false
            a.go   | func (d *A) e(f, g string) error {}                  | A.e           | FUNCTION       | MODULE | false
            a.go   | var H = 1                                            | H             | FIELD          | PUBLIC | true
            A.kt   | class A { companion object { fun b() {} } }          | A.b           | FUNCTION       | PUBLIC | true
            A.java | public non-sealed class A { public void b() {} }     | A.b           | FUNCTION       | PUBLIC | false
            A.kt   | value class A(val c: Int) { fun b() {} }             | A.b           | FUNCTION       | PUBLIC | false
            A.kt   | fun interface A { fun b() }                          | A.b           | FUNCTION       | PUBLIC | false
            A.kt   | class A { operator fun plus(b: A): A {} }            | A.plus        | FUNCTION       | PUBLIC | false
            a.go   | type A struct { value int }                          | A.value       | FIELD          | MODULE | false
            a.go   | type A interface { B(c int) error }                  | A.B           | FUNCTION       | PUBLIC | false
            a.py   | def _i(): pass                                       | _i            | FUNCTION       | FILE   | true
            a.py   | A = 1                                                | A             | FIELD          | PUBLIC | true
            a.rs   | pub trait A { fn b(c: u8) -> D; }                    | A.b           | FUNCTION       | PUBLIC | false
            a.rs   | pub(crate) fn e() {}                                 | e             | FUNCTION       | MODULE | true
            a.rs   | fn f() {}                                            | f             | FUNCTION       | FILE   | true
            a.rs   | impl<T> Display for A {}                             | impl A        | IMPLEMENTATION | PUBLIC | false
            """)
    void recognizesTheLastDeclaration(
            String path,
            String source,
            String qualifiedName,
            Declaration.Kind kind,
            Declaration.Visibility visibility,
            boolean isStatic) {
        assertThat(parse(path, source).getLast())
                .extracting(
                        Declaration::qualifiedName, Declaration::kind, Declaration::visibility, Declaration::isStatic)
                .containsExactly(qualifiedName, kind, visibility, isStatic);
    }

    @Test
    void pythonVariablesAreNotDeclarations() {
        String source = """
                b = 2
                class C(D):
                  E: int = 3
                  def f(self):
                    g: int = 1
                """;
        assertThat(parse("a.py", source)).extracting(Declaration::qualifiedName).containsExactly("C", "C.E", "C.f");
    }

    @Test
    void parsesAJavaSignature() {
        assertThat(parseSignature(
                        "A.java", "class A { List<B> c(@D(\"e\") final Map<F, G> h, int... i) throws J, K {} }"))
                .isEqualTo(new Signature(
                        List.of(
                                new Parameter("h", "Map<F,G>", false, false, Optional.empty()),
                                new Parameter("i", "int...", false, true, Optional.empty())),
                        "List<B>",
                        List.of("J", "K"),
                        false,
                        false));
    }

    @Test
    void parsesATypeScriptSignature() {
        assertThat(parseSignature("a.ts", "const f = async (g: () => H, i = 1): J => 1"))
                .isEqualTo(new Signature(
                        List.of(
                                new Parameter("g", "()=>H", false, false, Optional.empty()),
                                new Parameter("i", "", false, true, Optional.of("1"))),
                        ":J",
                        List.of(),
                        true,
                        false));
    }

    @Test
    void pythonParametersArePassedByNameAndHaveNoType() {
        assertThat(parseSignature("a.py", "def c(d: E, f=1, **g): pass").parameters())
                .containsExactly(
                        new Parameter("d", "", true, false, Optional.empty()),
                        new Parameter("f", "", true, true, Optional.of("1")),
                        new Parameter("**g", "", true, true, Optional.empty()));
    }

    @Test
    void goParametersShareATrailingType() {
        assertThat(parseSignature("a.go", "func e(f, g string) {}").parameters())
                .extracting(Parameter::name, Parameter::type)
                .containsExactly(tuple("f", "string"), tuple("g", "string"));
    }

    @Test
    void goChannelArrowIsNoBracket() {
        assertThat(parseSignature("a.go", "func e(f <-chan int, g chan<- int) {}")
                        .parameters())
                .extracting(Parameter::name)
                .containsExactly("f", "g");
    }

    @ParameterizedTest
    @CsvSource({
        "User, null | User, true",
        "User, UserId | null, false",
        "string, string[] | null, false",
        "A | B, B | A, true"
    })
    void fieldIsCompatibleIfItsUnionKeepsEachMember(String before, String after, boolean isCompatible) {
        Declaration previous = parse("a.ts", "class A { b: " + before + " }").getLast();

        assertThat(parse("a.ts", "class A { b: " + after + " }").getLast().isCompatibleWith(previous))
                .isEqualTo(isCompatible);
    }

    @Test
    void typeScriptFieldWithAQuestionMarkIsOptional() {
        assertThat(parseSignature("a.ts", "class A { b?: C | D }")).isEqualTo(Signature.ofField("C|D", true));
    }

    @Test
    void pythonFieldWithADefaultIsOptional() {
        assertThat(parseSignature("a.py", "class A:\n  b: int = 1")).isEqualTo(Signature.ofField("", true));
    }

    private static Signature parseSignature(String path, String source) {
        return parse(path, source).getLast().signature();
    }

    private static List<Declaration> parse(String path, String source) {
        return StatementReader.read(Syntax.of(path), source).stream()
                .flatMap(statement -> statement.findDeclaration().stream())
                .toList();
    }
}
