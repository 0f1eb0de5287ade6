package dev.odd.git.internal.settings;

import static dev.odd.testkit.FeatureAssert.assertThatFeature;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odd.change.Glob;
import dev.odd.delegation.Advisor;
import dev.odd.git.GitOdd;
import dev.odd.git.TestRepository;
import dev.odd.guard.Closing;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskPaths;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import dev.odd.spi.SettingsStore;
import dev.odd.text.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            '' § [flows.odd]⏎enabled = false⏎
            a = 1 § a = 1⏎⏎[flows.odd]⏎enabled = false⏎
            [flows.x]⏎enabled = true⏎[flows.odd] ⏎ enabled=true  ⏎ § [flows.x]⏎enabled = true⏎[flows.odd] ⏎ enabled=false  ⏎
            [flows.odd]⏎language = "es" § [flows.odd]⏎enabled = false⏎language = "es"
            flows.odd = { enabled = true } § flows.odd = { enabled = false }
            """)
    void setEnabledLeavesOtherBytesUnchanged(String before, String after) throws IOException {
        for (String lineEnding : before.contains("⏎") ? List.of("\n", "\r\n") : List.of("\n")) {
            String prefix = lineEnding.length() == 2 ? "\uFEFF# enabled = true" + lineEnding : "";
            TestRepository repository =
                    TestRepository.init(directory).write("loomcoding.toml", prefix + before.replace("⏎", lineEnding));
            SettingsStore store = GitOdd.settings(repository.root(), "loomcoding.toml");
            assertThat(store.read().enabled()).isTrue();
            store.setEnabled(false);
            assertThat(repository.read("loomcoding.toml")).isEqualTo(prefix + after.replace("⏎", lineEnding));
            assertThat(store.read().enabled()).isFalse();
        }
    }

    @Test
    void everyKeyIsRead() throws IOException {
        Settings settings = readSettings("""
                [flows.odd]
                language = "es"
                passive_docs = ["manual/"]
                [risk]
                coverage = ["out/lcov.info"]
                [risk.always]
                2 = ["billing/"]
                [risk.never]
                5 = ["samples/"]
                [delegation]
                reads = 7
                [check]
                exclude = ["old/"]
                severity.no-tasks = "off"
                [evidence]
                reports = ["out/junit.xml"]
                [mirror.engram]
                url = "http://127.0.0.1:7437"
                """);
        assertThat(settings.language()).contains(Language.SPANISH);
        assertThat(settings.testReportPaths()).containsExactly(new Glob("out/junit.xml"));
        assertThat(settings.paths().isSource("README.md")).isTrue();
        assertThat(settings.riskPaths())
                .isEqualTo(new RiskPaths(
                        Map.of(RiskItem.SECURITY, List.of(new Glob("billing/"))),
                        Map.of(RiskItem.DELIVERY, List.of(new Glob("samples/"))),
                        List.of(new Glob("out/lcov.info"))));
        assertThat(settings.advisor()).isEqualTo(new Advisor(7, 10_000, 5, Duration.ofMinutes(3)));
        assertThat(settings.validator().excludes("old/a.md")).isTrue();
        assertThatFeature("").using(settings.validator()).isValid();
        assertThat(settings.mirrors().get("engram").url().orElseThrow()).hasPort(7437);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            a = § odd.toml:1 is not valid TOML
            flows.odd.enabled = "no" § must be true or false
            flows.odd.enabeld = false § `flows.odd.enabeld` is not a setting; the valid keys are enabled, language, passive_docs
            flows.odd.passive_docs = [1] § must be a list of path patterns
            flows.odd = true § `flows.odd` must be a table
            delegation.reads = -5 § `delegation.reads` must be an integer of 0 or more, not -5
            delegation.tokens = 99999999999 § `delegation.tokens` must be an integer
            delegation.minute = 5 § `delegation.minute` is not a setting
            check.severity.no-taks = "off" § `check.severity.no-taks` is not a finding code
            check.severity.no-tasks = "fatal" § must be one of error, warning, off, not fatal
            check.excludes = [] § `check.excludes` is not a setting
            risk.allways.2 = [] § `risk.allways` is not a setting
            mirror.engram.uri = "x" § `mirror.engram.uri` is not a setting
            risk.always.7 = [] § from 1 to 6
            mirror.engram.url = "http://example.invalid" § loopback
            mirror.engram.url = "http://127.0.0.1@example.invalid" § loopback
            mirror.engram.url = "http://localhost.example.invalid" § loopback
            """)
    void invalidSettingIsNamed(String text, String message) {
        assertThatThrownBy(() -> readSettings(text))
                .isInstanceOf(PortException.class)
                .hasMessageContaining(message);
    }

    @Test
    void otherProgramsTablesAreIgnored() throws IOException {
        assertThat(readSettings(
                        "name = 1\n[flows.sdd]\nmode = 2\n[mirror.maven]\nid = 3\n[[servers]]\nsince = 2027-01-01\n"))
                .isEqualTo(Settings.DEFAULT);
    }

    @Test
    void fallbackKeepsValidSettings() throws IOException {
        TestRepository repository =
                TestRepository.init(directory).write("odd.toml", "[delegation]\nreads = -5\nminutes = 9\n");
        Settings settings = Settings.readOrFallback(GitOdd.settings(repository.root(), "odd.toml"));
        assertThat(settings.advisor()).isEqualTo(new Advisor(3, 10_000, 5, Duration.ofMinutes(9)));
        assertThat(settings.problems()).singleElement().asString().contains("delegation.reads");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flows.odd.enabeld = false", "flows.odd.enabled = \"no\"", "not TOML"})
    void invalidSettingLeavesClosingGuardOn(String text) throws IOException {
        TestRepository repository = TestRepository.init(directory).write("odd.toml", text);
        Session session = repository.openSession("s");
        session.startTurn("Fix the export");
        session.beforeTool(ToolCall.write("A.java"));
        repository.write("A.java", "class A {}");
        session.afterTool(ToolCall.write("A.java"), ToolResult.succeeded(""));
        assertThat(session.endTurn("Done.")).isInstanceOf(Closing.SendBack.class);
    }

    private Settings readSettings(String text) throws IOException {
        return GitOdd.settings(
                        TestRepository.init(directory).write("odd.toml", text).root(), "odd.toml")
                .read();
    }
}
