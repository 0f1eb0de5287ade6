package dev.odd.git.internal.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Glob;
import dev.odd.change.LineCoverage;
import dev.odd.change.LineCoverage.Lines;
import dev.odd.git.TestRepository;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoverageReportsTest {
    private static final Lines SECOND_LINE_MISSED = new Lines(Set.of(1, 2), Set.of(1));
    private static final String LCOV = """
            TN:
            SF:%s
            DA:1,3
            DA:2,0
            end_of_record
            """;
    private static final String JACOCO = """
            <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
            <!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
            <report name="shop"><package name="shop">
              <class name="shop/Cart" sourcefilename="Cart.java"><method name="total" line="1"/></class>
              <sourcefile name="Cart.java"><line nr="1" mi="2" ci="3"/><line nr="2" mi="4" ci="0"/></sourcefile>
              <sourcefile name="Order.java"><line nr="2" mi="0" ci="1"/></sourcefile>
            </package></report>
            """;

    private Path root = Path.of("");

    @BeforeEach
    void setRoot(@TempDir Path directory) throws IOException {
        root = directory.toRealPath();
    }

    @Test
    void readsJacocoXmlOfTheNearestModule() throws IOException {
        writeReport("api/target/site/jacoco/jacoco.xml", JACOCO);
        assertThat(read("web/src/main/java/shop/Cart.java", "api/src/main/java/shop/Cart.java")
                        .files())
                .isEqualTo(Map.of("api/src/main/java/shop/Cart.java", SECOND_LINE_MISSED));
    }

    @Test
    void jacocoPackageMustBeTheWholePackage() throws IOException {
        writeReport("target/site/jacoco/jacoco.xml", JACOCO);
        assertThat(read("src/main/java/old/shop/Cart.java").files()).isEmpty();
    }

    @Test
    void readsCoberturaXmlRelativeToItsSourceRoot() throws IOException {
        writeReport("coverage.xml", """
                <coverage><sources><source>%s</source></sources><packages><package name="shop"><classes>
                  <class filename="cart.py"><lines><line number="1" hits="1"/><line number="2" hits="0"/></lines></class>
                </classes></package></packages></coverage>
                """.formatted(root.resolve("shop")));
        assertThat(read("shop/cart.py", "cart.py").files()).isEqualTo(Map.of("shop/cart.py", SECOND_LINE_MISSED));
    }

    @Test
    void readsGoProfileByModulePath() throws IOException {
        writeReport("go.mod", "module example.com/shop\n");
        writeReport("coverage.out", """
                mode: set
                example.com/shop/cart/cart.go:1.20,1.30 1 1
                example.com/shop/cart/cart.go:1.30,2.3 1 0
                example.com/shop/old/cart/cart.go:2.1,2.3 1 1
                """);
        assertThat(read("cart/cart.go").files()).isEqualTo(Map.of("cart/cart.go", SECOND_LINE_MISSED));
    }

    @Test
    void readsLcovRelativeToItsPackage() throws IOException {
        writeReport("web/coverage/lcov.info", LCOV.formatted("src/a.js"));
        assertThat(read("web/src/a.js", "src/a.js").files()).isEqualTo(Map.of("web/src/a.js", SECOND_LINE_MISSED));
    }

    @Test
    void readsLcovWithAbsolutePathBomAndCrlf() throws IOException {
        writeReport(
                "lcov.info",
                "\uFEFF"
                        + LCOV.formatted(root.resolve("a.js"))
                                .replace("TN:\n", "")
                                .replace("\n", "\r\n"));
        assertThat(read("a.js").files()).isEqualTo(Map.of("a.js", SECOND_LINE_MISSED));
    }

    @Test
    void lineOfAFunctionThatWasNeverCalledIsNotExecuted() throws IOException {
        writeReport("lcov.info", """
                SF:a.js
                FN:1,add
                FN:2,subtract
                FNDA:1,add
                FNDA:0,subtract
                DA:1,1
                DA:2,1
                end_of_record
                """);
        assertThat(read("a.js").files()).isEqualTo(Map.of("a.js", SECOND_LINE_MISSED));
    }

    @Test
    void lineIsExecutedIfAnyReportSaysSo() throws IOException {
        writeReport("lcov.info", LCOV.formatted("a.js"));
        writeReport("coverage/lcov.info", "SF:a.js\nDA:1,0\nDA:2,1\nend_of_record\n");
        assertThat(read("a.js").files()).isEqualTo(Map.of("a.js", new Lines(Set.of(1, 2), Set.of(1, 2))));
    }

    @Test
    void reportThatIsOlderThanAnyChangedFileIsSkipped() throws IOException {
        writeReport("lcov.info", LCOV.formatted("a.js"));
        writeSource("a.js");
        Files.setLastModifiedTime(
                Files.writeString(root.resolve("a.test.js"), ""),
                FileTime.from(Instant.now().plusSeconds(5)));
        assertThat(new CoverageReports(root).read(Set.of("a.js", "a.test.js"), List.of()))
                .isEqualTo(LineCoverage.EMPTY);
    }

    @Test
    void reportElsewhereIsReadOnlyIfConfigured() throws IOException {
        writeReport("out/unit.info", LCOV.formatted("a.js"));
        assertThat(read("a.js").files()).isEmpty();
        assertThat(new CoverageReports(root)
                        .read(Set.of("a.js"), List.of(new Glob("out/*.info")))
                        .files())
                .containsKey("a.js");
    }

    @Test
    void reportOverTheSizeLimitIsIgnored() throws IOException {
        writeReport("lcov.info", LCOV.formatted("a.js"));
        try (RandomAccessFile file =
                new RandomAccessFile(root.resolve("lcov.info").toFile(), "rw")) {
            file.setLength(64 * 1024 * 1024 + 1);
        }
        assertThat(read("a.js"))
                .isEqualTo(new LineCoverage(
                        Map.of(), Map.of("lcov.info", "it has 67108865 bytes, and the limit is 64 MiB")));
    }

    @Test
    void externalEntityIsNotResolved() throws IOException {
        writeReport("entity.xml", "<class filename=\"a.py\"><line number=\"1\" hits=\"1\"/></class>");
        writeReport(
                "coverage.xml",
                "<!DOCTYPE coverage [<!ENTITY e SYSTEM \"%s\">]><coverage>&e;</coverage>"
                        .formatted(root.resolve("entity.xml").toUri()));
        assertThat(read("a.py"))
                .isEqualTo(new LineCoverage(
                        Map.of(), Map.of("coverage.xml", "it is not well-formed XML, or it needs a DTD")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <coverage><class filename="a.py"><line number="1" hits="1"/>                              | not well-formed
            <coverage><class filename="a.py"><line number="x" hits="1"/></class></coverage>           | malformed line number
            <coverage><class filename="a.py"><line number="2000000000" hits="1"/></class></coverage>  | malformed line number
            Name Stmts Miss Cover                                                                     | not JaCoCo XML
            """)
    void malformedReportIsIgnoredWhole(String text, String expectedCause) throws IOException {
        writeReport("coverage.xml", text);
        LineCoverage coverage = read("a.py");
        assertThat(coverage.files()).isEmpty();
        assertThat(coverage.ignoredReports().get("coverage.xml")).contains(expectedCause);
    }

    private LineCoverage read(String... changedPaths) throws IOException {
        for (String path : changedPaths) {
            writeSource(path);
        }
        return new CoverageReports(root).read(Set.of(changedPaths), List.of());
    }

    private void writeSource(String path) throws IOException {
        new TestRepository(root).write(path, "");
        Files.setLastModifiedTime(
                root.resolve(path), FileTime.from(Instant.now().minusSeconds(60)));
    }

    private void writeReport(String path, String text) throws IOException {
        new TestRepository(root).write(path, text);
    }
}
