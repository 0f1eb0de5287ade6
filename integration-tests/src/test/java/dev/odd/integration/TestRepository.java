package dev.odd.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.evidence.Outcome;
import dev.odd.git.GitOdd;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A real git repository, and an agent that edits files and runs commands in it through a session. */
final class TestRepository {
    static final String REQUEST = "make add return the sum";

    /** A fixed date gives equal files the same commit hash, which recorded state refers to. */
    private static final String COMMIT_DATE = "2027-01-04T09:00:00Z";

    private final Path root;

    private TestRepository(Path root) {
        this.root = root;
    }

    /** Creates a repository in {@code parent} with {@code files} committed on the branch {@code main}. */
    static TestRepository create(Path parent, Map<String, String> files) {
        try {
            TestRepository repository = new TestRepository(
                    Files.createDirectories(parent.resolve("project")).toRealPath());
            repository.runShell("git init -qb main");
            files.forEach(repository::writeFile);
            repository.commitAll();
            return repository;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path getRoot() {
        return root;
    }

    /** Returns a session that shares nothing in memory with earlier ones, as in a new process. */
    Session openSession(String id) {
        return GitOdd.at(root).build().session(id);
    }

    /** Starts a turn that creates the feature {@code sum} with {@code taskCount} tasks. */
    void createFeature(Session session, String runner, int taskCount) {
        session.startTurn(REQUEST);
        List<TaskDraft> tasks = IntStream.rangeClosed(1, taskCount)
                .mapToObj(number -> TaskDraft.of("step " + number, "S1"))
                .toList();
        session.execute(new Operation.Create("sum", "add numbers", List.of(SpecDraft.of("\"" + REQUEST + "\"")), tasks)
                        .withRunner(runner))
                .orThrow();
    }

    /** Writes a file as the agent, and returns the text for the model. */
    String editFile(Session session, String path, String text) {
        return session.runTool(ToolCall.write(root.resolve(path).toString()), () -> {
            writeFile(path, text);
            return ToolResult.succeeded("");
        });
    }

    /** Runs a command as the agent, and returns the text for the model. */
    String runCommand(Session session, String command) {
        return session.runTool(ToolCall.shell(command), () -> runShell(command));
    }

    /** Writes a file that no session sees. */
    void writeFile(String path, String text) {
        try {
            Path file = root.resolve(path);
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String readFile(String path) {
        try {
            return Files.readString(root.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void commitAll() {
        ToolResult result = runShell("git add -A && git commit -q --allow-empty -m work");
        assertThat(result.outcome()).as(result.output()).isEqualTo(Outcome.SUCCEEDED);
    }

    /** Runs a command that no session sees. */
    ToolResult runShell(String command) {
        ProcessBuilder builder =
                new ProcessBuilder("sh", "-c", command).directory(root.toFile()).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "GIT_CONFIG_GLOBAL",
                        "/dev/null",
                        "GIT_AUTHOR_DATE",
                        COMMIT_DATE,
                        "GIT_COMMITTER_DATE",
                        COMMIT_DATE,
                        "GIT_AUTHOR_NAME",
                        "test",
                        "GIT_AUTHOR_EMAIL",
                        "test@example.invalid",
                        "GIT_COMMITTER_NAME",
                        "test",
                        "GIT_COMMITTER_EMAIL",
                        "test@example.invalid"));
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return ToolResult.exited(process.waitFor(), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
