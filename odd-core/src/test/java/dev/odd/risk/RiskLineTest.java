package dev.odd.risk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RiskLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', textBlock = """
            Risk: none # Risk: none
            **RISK:** None. # Risk: none
            - Riesgo: ninguno # Risk: none
            Fixed the typo. Risk: none # Risk: none
            Risk: item 4 (advisory lock (held)) # Risk: item 4 (advisory lock (held))
            1. **Risk: items 1 (drops a column), 2 (login)** # Risk: item 1 (drops a column), item 2 (login)
            Risk: none (item 3 does not apply) # Risk: none
            Risk: none except item 2 (login) # Risk: item 2 (login)
            Risk: **none**, apart from item 5 (CI) # Risk: item 5 (CI)
            Risk: none, but 2 tests are slow # Risk: none
            Riesgo: ninguno salvo el ítem 2 (permisos) # Risk: item 2 (permisos)
            Risk: item 1 and item 3 # Risk: item 1, item 3
            risk: items 2/3 (tokens) # Risk: item 2 (tokens), item 3 (tokens)
            Riesgo: ítem 2 (permisos) y 5 (CI) # Risk: item 2 (permisos), item 5 (CI)
            Risk: item 3 — renames a flag; item 5: CI. # Risk: item 3 (renames a flag), item 5 (CI)
            Risk: item 4 (lock), 2 files changed # Risk: item 4 (lock)
            """)
    void parsesLineAsAgentsWriteIt(String written, String expected) {
        RiskLine line =
                RiskLine.find("Done.\r\n" + written + "\r\nAnything else?").orElseThrow();
        assertThat(line).hasToString(expected);
        assertThat(RiskLine.parse(line.write(Language.SPANISH))).contains(line);
        assertThat(line.callsForVerifier()).isEqualTo(!expected.endsWith("none"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Risk: low",
                "Risk: item 7 (x)",
                "Risk: nonetheless",
                "Risk: 3 files",
                "> Risk: none",
                "```\nRisk: none\n```",
                "````\n```\nRisk: none",
                "End with `Risk: none`"
            })
    void findsNoLineInQuotedOrMalformedText(String message) {
        assertThat(RiskLine.find(message)).isEmpty();
    }

    @Test
    void unclosedReasonExtendsToTheEndOfTheLine() {
        assertThat(RiskLine.find("Risk: item 4 (lock, item 5"))
                .map(RiskLine::toString)
                .hasValueSatisfying(
                        line -> assertThat(line).startsWith("Risk: item 4 (").contains("lock, item 5"));
    }

    @Test
    void mergeKeepsTheFirstReasonOfEachItem() {
        RiskLine first = RiskLine.parse("item 1 (a), item 2").orElseThrow();
        RiskLine second = RiskLine.parse("item 1 (b), item 2 (c), item 3 (d)").orElseThrow();
        assertThat(first.merge(second)).hasToString("Risk: item 1 (a), item 2 (c), item 3 (d)");
    }

    @Test
    void lastLineOutsideAFenceIsUsed() {
        assertThat(RiskLine.find("Risk: none\n~~~\nRisk: item 1\n~~~\nRisk: item 2 (x)"))
                .contains(RiskLine.of(RiskItem.SECURITY, "x"));
    }
}
