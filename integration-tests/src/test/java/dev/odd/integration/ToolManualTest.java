package dev.odd.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.RefusalCode;
import dev.odd.git.GitOdd;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.spi.InMemory;
import dev.odd.spi.Mirror;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Replays the example calls in the manual's page on the tool, and compares the replies. */
class ToolManualTest {
    private static final Path PAGE = Path.of("../docs/tool.md");
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```json\n(.*?)```\n\n```text\n(.*?)\n?```");
    private static final String DOCUMENT_PATH = "odd/tasks/export.md";

    private final Mirror mirror = InMemory.mirror();

    @Test
    void everyReplyIsCurrent(@TempDir Path directory) throws IOException {
        TestRepository repository = TestRepository.create(directory, Map.of("Export.java", "class Export {}\n"));
        Session session = GitOdd.at(repository.getRoot()).mirror(mirror).build().session("manual");
        List<MatchResult> examples =
                EXAMPLE.matcher(Files.readString(PAGE)).results().toList();

        assertThat(examples).hasSize(16);
        for (MatchResult example : examples) {
            Map<String, Object> arguments = JsonMapper.shared().readValue(example.group(1), new TypeReference<>() {});
            prepareOperation(String.valueOf(arguments.get("op")), repository, session);
            assertThat(session.callTool(arguments).text().strip().replace(repository.getRoot() + "/", ""))
                    .isEqualTo(example.group(2));
        }
    }

    @Test
    void everyRefusalCodeIsListed() throws IOException {
        String page = Files.readString(PAGE);

        assertThat(RefusalCode.values()).allMatch(code -> page.contains("`" + code.code() + "`"));
    }

    /** Plays what the user and the agent do before each example. */
    private void prepareOperation(String operation, TestRepository repository, Session session) {
        switch (operation) {
            case "authorize" -> {
                session.startTurn("Fix the typo in the title.");
                session.startTurn("Why is the title still wrong?");
            }
            case "classify" -> session.startTurn("Add a CSV export. Amounts have two decimals.");
            case "revise" -> session.startTurn("Use semicolons. Stop after the encoder.");
            case "done" -> {
                runTests(session, 1);
                repository.editFile(session, "Export.java", "class Export { String encode() { return \"1.00\"; } }\n");
                runTests(session, 0);
            }
            case "resolve" -> {
                String otherText = repository.readFile(DOCUMENT_PATH).replace("download endpoint", "upload endpoint");
                mirror.save("export", DOCUMENT_PATH, otherText, Duration.ZERO);
                session.callTool(Map.of("op", "resume"));
            }
            default -> {}
        }
    }

    private static void runTests(Session session, int failureCount) {
        String summary = "[INFO] Tests run: 3, Failures: " + failureCount + ", Errors: 0, Skipped: 0";
        session.runTool(ToolCall.shell("mvn test"), () -> ToolResult.exited(failureCount, summary));
    }
}
