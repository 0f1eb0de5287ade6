package dev.odd.engram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorCopy.Integrity;
import dev.odd.text.internal.PrivateSpans;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is stored, without a server: the wrapper, agents' copies and private spans. */
class CopyFormatTest {
    private static final String PATH = "odd/tasks/export.md";
    private static final String TEXT = "# Export\n\n- [ ] T1 año\n";
    private static final String WRAPPED = CopyEnvelope.wrap(PATH, TEXT, false, RepositoryTag.UNKNOWN);

    @ParameterizedTest
    @ValueSource(
            strings = {"", "\n", "Path: x\n\n", "a... [truncated]", "\n<!-- /odd-mirror -->", "<!-- odd-mirror -->\n"})
    void documentResemblingEnvelopeIsProven(String text) {
        assertThat(CopyEnvelope.unwrap(CopyEnvelope.wrap(PATH, text, false, RepositoryTag.UNKNOWN)))
                .contains(new MirrorCopy(PATH, text, Integrity.PROVEN));
    }

    @Test
    void everyTruncationAndDeletionIsDetected() {
        for (int at = 0; at < WRAPPED.length(); at++) {
            String start = WRAPPED.substring(0, at);
            for (String content : List.of(start + "... [truncated]", start + WRAPPED.substring(at + 1))) {
                MirrorCopy copy =
                        CopyEnvelope.unwrap(content).orElseGet(() -> AgentCopyParser.parse("export", content));
                assertThat(copy.integrity()).as(content).isEqualTo(Integrity.DAMAGED);
            }
        }
    }

    @Test
    void damagedCopyKeepsRemainingText() {
        assertThat(CopyEnvelope.unwrap(WRAPPED.substring(0, WRAPPED.indexOf('ñ')) + "\uFFFD... [truncated]"))
                .contains(new MirrorCopy(PATH, "# Export\n\n- [ ] T1 a", Integrity.DAMAGED));
        assertThat(CopyEnvelope.unwrap(WRAPPED.replace("[ ]", "[x]")))
                .contains(new MirrorCopy(PATH, TEXT.replace("[ ]", "[x]"), Integrity.DAMAGED));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\n\nb.md", "<private>.md"})
    void unsafePathIsOmitted(String path) {
        assertThat(CopyEnvelope.unwrap(CopyEnvelope.wrap(path, TEXT, false, RepositoryTag.UNKNOWN)))
                .contains(new MirrorCopy("", TEXT, Integrity.PROVEN));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PATH\nTEXT",
                "Path: PATH\r\n\r\nTEXT",
                "**Repository-relative file**: `PATH`\n\n---\n\nTEXT",
                "<!-- locator: PATH -->\nTEXT",
                "TEXT\n\nFile: PATH",
                "TEXT\n\n---\n**Ubicación:** `PATH`"
            })
    void agentPathIsExtracted(String layout) {
        assertThat(AgentCopyParser.parse("export", layout.replace("PATH", PATH).replace("TEXT", TEXT.strip())))
                .isEqualTo(new MirrorCopy(PATH, TEXT, Integrity.UNPROVEN));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"# Export", "# " + PATH + "\ntext", "# Export\n- Edit: " + PATH, "See: docs/other.md\n# Export"})
    void documentLineIsNotParsedAsPath(String content) {
        assertThat(AgentCopyParser.parse("export", content))
                .isEqualTo(new MirrorCopy("", content + "\n", Integrity.UNPROVEN));
    }

    @ParameterizedTest
    @CsvSource({
        "a<private>x</private>b<private>y</private>c, a[REDACTED]b[REDACTED]c",
        "a\\<private>x\\</Private>b, a[REDACTED]b",
        "a<private>x<private>y</private>z</private>b, a[REDACTED]b",
        "a<private>x<private>y</private>b<private>z</private>c, a[REDACTED]",
        "a</private>b<private>c, a</private>b[REDACTED]"
    })
    void privateSpansAreRedacted(String text, String shared) {
        assertThat(PrivateSpans.replace(text, "[REDACTED]")).isEqualTo(shared);
    }

    @Test
    void redactionLeavesEngramNothingToRedact() {
        List<String> pieces = List.of("<private>", "</private>", "<PRIVATE>", "<", "/", "private>", "\\", "x", "\n");
        Random random = new Random(1);
        for (int i = 0; i < 5_000; i++) {
            String text =
                    random.ints(12, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            assertThat(PrivateSpans.replace(text, "[REDACTED]"))
                    .as(text)
                    .doesNotContainPattern("(?is)<private>.*</private>");
        }
    }
}
