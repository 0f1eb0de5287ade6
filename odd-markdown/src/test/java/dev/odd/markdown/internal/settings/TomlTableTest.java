package dev.odd.markdown.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Glob;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TomlTableTest {
    private final List<String> problems = new ArrayList<>();

    @Test
    void valuesOfEachTypeAreRead() {
        TomlTable table = parse("""
                \uFEFF[a]
                flag = true
                count = 1
                name = "x"
                paths = ["docs/", "*.md"]
                """).getTable("a");

        assertThat(table.listKeys()).containsExactly("flag", "count", "name", "paths");
        assertThat(table.findBoolean("flag")).contains(true);
        assertThat(table.findInt("count", 1)).contains(1);
        assertThat(table.findString("name")).contains("x");
        assertThat(table.findChoice("name", "x", "y")).contains("x");
        assertThat(table.findGlobs("paths").orElseThrow())
                .extracting(Glob::pattern)
                .containsExactly("docs/", "*.md");
        assertThat(table.findString("absent")).isEmpty();
        table.reportUnknownKeys();
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1.5", "4294967297", "'2'"})
    void invalidIntegerIsReported(String value) {
        assertThat(parse("count = " + value).findInt("count", 1)).isEmpty();
        assertThat(problems)
                .containsExactly(
                        "In odd.toml, `count` must be an integer of 1 or more, not " + value.replace("'", "") + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"['a', 1]", "{}"})
    void invalidListIsReported(String value) {
        assertThat(parse("paths = " + value).findGlobs("paths")).isEmpty();
        assertThat(problems).containsExactly("In odd.toml, `paths` must be a list of path patterns.");
    }

    @Test
    void syntaxErrorNamesItsLineAndLeavesTableEmpty() {
        assertThat(parse("a = 1\nb = = 2\n").listKeys()).isEmpty();
        assertThat(problems).singleElement().asString().startsWith("odd.toml:2 is not valid TOML (");
    }

    private TomlTable parse(String text) {
        return TomlTable.parse("odd.toml", text, problems);
    }
}
