package dev.odd.risk.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StatementReaderTest {
    static List<Arguments> listSources() {
        return List.of(
                Arguments.of("A.java", """
                        a("x;\\"}", ';'); /* b;
                         */ c(
                          1); // d
                        """, List.of("1: a(\"\", \"\")", "2: c( 1)")),
                Arguments.of("A.java", """
                        s = \"""
                         "a";
                        \""";
                        int
                         b;
                        """, List.of("1: s = \"\"", "4: int b")),
                Arguments.of(
                        "A.java",
                        "for (a; b; c) { d(() -> { e; }); }",
                        List.of("1: for (a; b; c)", "1: d(() ->", "1: e", "1: )")),
                Arguments.of("A.java", """
                        @A @B(c, d) enum E { F,
                        G }
                        """, List.of("1: @A", "1: @B(c, d)", "1: enum E", "1: F", "2: G")),
                Arguments.of("a.ts", """
                        @A({b: {c}})
                        class D {}
                        """, List.of("1: @A({b: {c}})", "2: class D")),
                Arguments.of("a.go", """
                        const (
                        A = iota
                        B
                        )
                        c(interface{})
                        """, List.of("2: const A = iota", "3: const B", "5: c(any)")),
                Arguments.of("a.ts", """
                        a = "open
                        b = `x
                        ${y}`
                        """, List.of("1: a = \"\"", "2: b = \"\"")),
                Arguments.of(
                        "a.ts",
                        """
                        a(/["]/, b / c / d)
                        e = /'/
                        f = <A b={1} />
                        g
                        """,
                        List.of("1: a(\"\", b / c / d)", "2: e = \"\"", "3: f = <A b=", "3: 1", "3: />", "4: g")),
                Arguments.of("a.ts", """
                        a =
                         b
                         .c()
                         ? d
                         : e
                        f &&
                        g
                        h
                        """, List.of("1: a = b .c() ? d : e", "6: f && g", "8: h")),
                Arguments.of("a.ts", """
                        import {
                        a,
                        b } from "c"
                        export { d }
                        e
                        """, List.of("1: import { a, b } from \"\"", "4: export { d }", "5: e")),
                Arguments.of("a.go", """
                        a := `\\`
                        b := '"'
                        c
                        """, List.of("1: a := \"\"", "2: b := \"\"", "3: c")),
                Arguments.of("a.rs", """
                        a::<'b>('c', '\\'', "d
                        e")
                        .f();
                        #[test]
                        fn t() { g(); }
                        h();
                        """, List.of("1: a::<'b>(\"\", \"\", \"\") .f()", "6: h()")),
                Arguments.of("a.py", """
                        a = {
                        1: 2} # b
                        c = \\
                         d
                        '''e
                        '''
                        f; g
                        """, List.of("1: a = { 1: 2}", "3: c = \\ d", "7: f; g")),
                Arguments.of("a.rs", """
                        struct A { b: B, c: C }
                        fn d() { e, f }
                        """, List.of("1: struct A", "1: b: B", "1: c: C", "2: fn d()", "2: e, f")),
                Arguments.of("A.java", "class A { int b, c; }", List.of("1: class A", "1: int b, c")),
                Arguments.of("a.ts", "f({ a: 1, b: 2 })", List.of("1: f(", "1: a: 1", "1: b: 2", "1: )")),
                Arguments.of("a.kt", "a\n  ", List.of("1: a")),
                Arguments.of("a.go", "var (\n\"a\"\n)", List.of("2: var \"\"")),
                Arguments.of("a.sql", """
                        a 'b\\';
                        -- c
                        d,
                        'e
                        ;';
                        """, List.of("1: a \"\"", "3: d, \"\"")),
                Arguments.of("a.yml", """
                        # a
                        b: c#d # e
                        f: [
                        g]
                        """, List.of("2: b: c#d", "3: f: [", "4: g]")),
                Arguments.of("a.xml", """
                        <a><!-- b
                        --></a>
                        <c/>
                        """, List.of("1: <a></a>", "3: <c/>")));
    }

    @ParameterizedTest
    @MethodSource("listSources")
    void splitsSourceIntoStatementsWithoutCommentsOrStrings(String path, String source, List<String> expected) {
        assertThat(StatementReader.read(Syntax.of(path), source))
                .extracting(statement -> statement.getLine() + ": " + statement.getCode())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A.cs | using System.Data;                     | true
            A.cs | using var cipher = Aes.Create();       | false
            A.cs | using (db.BeginTransaction()) {}       | false
            a.py | package = repository.delete(name)      | false
            a.go | package orders                         | true
            """)
    void onlyImportsAreIncidental(String path, String source, boolean isIncidental) {
        assertThat(StatementReader.read(Syntax.of(path), source).getFirst().isIncidental())
                .isEqualTo(isIncidental);
    }

    @Test
    void escapedQuoteInSqlStartsNoTextBlock() {
        assertThat(StatementReader.read(Syntax.SQL, "SELECT ''''; DROP TABLE a;"))
                .extracting(Statement::getText)
                .containsExactly("SELECT ''''", "DROP TABLE a");
    }

    @Test
    void goGroupKeywordAppearsOnceInEachMember() {
        assertThat(StatementReader.read(Syntax.GO, "const (\nA = 1\n)"))
                .extracting(Statement::getText)
                .containsExactly("const A = 1");
    }

    @Test
    void bodyAfterADestructuredParameterBelongsToTheFunction() {
        String source = """
                function f({ a }) {
                  b();
                }
                if (c) {
                  d();
                }
                """;
        assertThat(StatementReader.read(Syntax.JAVASCRIPT, source))
                .filteredOn(statement -> statement.getCode().endsWith("()"))
                .extracting(Statement::getScopeName)
                .containsExactly("f", "");
    }

    @Test
    void unclosedBracketEndsAtTheStatementLineLimit() {
        List<Statement> statements =
                StatementReader.read(Syntax.KOTLIN, "\n".repeat(1_000) + "f(\n" + "a\n".repeat(1_000));
        assertThat(statements.getFirst().getCode()).startsWith("f( a a");
        assertThat(statements.getLast().getCode()).isEqualTo("a");
    }

    @Test
    void textInBlocksHasTheThreeInnermostHeaders() {
        assertThat(StatementReader.read(Syntax.KOTLIN, "a { b { c { d { e } } } }")
                        .getLast()
                        .getTextInBlocks())
                .isEqualTo("b { c { d { e");
    }

    @Test
    void splitsIdentifiersIntoWords() {
        assertThat(Identifiers.splitWords("XMLHttpRequest.sha256Sum(MAX_SIZE, toURL)"))
                .isEqualTo("xml http request.sha256 sum(max size, to url)");
    }
}
