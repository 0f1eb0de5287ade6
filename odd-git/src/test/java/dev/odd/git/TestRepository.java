package dev.odd.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.PathClassifier;
import dev.odd.change.Snapshot;
import dev.odd.session.Session;
import dev.odd.spi.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A real repository, driven by the git command. */
public record TestRepository(Path root) {
    public static TestRepository init(Path root, String... options) throws IOException {
        Files.createDirectories(root);
        TestRepository repository = new TestRepository(root.toRealPath());
        repository.runGit(Stream.concat(Stream.of("init", "-q", "-b", "main"), Stream.of(options))
                .toArray(String[]::new));
        return repository;
    }

    public String runGit(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "git",
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.invalid",
                "-c",
                "commit.gpgsign=false",
                "-c",
                "maintenance.auto=false",
                "-c",
                "protocol.file.allow=always"));
        command.addAll(List.of(arguments));
        return runProcess(command).strip();
    }

    public String runShell(String script) throws IOException {
        return runProcess(List.of("sh", "-c", script));
    }

    /** Returns the output of {@code command}, which must succeed. */
    public String runProcess(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    public TestRepository write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    public String read(String path) throws IOException {
        return Files.readString(root.resolve(path));
    }

    public String commitAll() throws IOException {
        runGit("add", "-A");
        runGit("commit", "-qm", "change");
        return runGit("rev-parse", "HEAD");
    }

    public Workspace openWorkspace() {
        return GitOdd.workspace(root);
    }

    public Snapshot takeSnapshot() {
        return openWorkspace().snapshot(PathClassifier.standard()::isSource);
    }

    public Session openSession(String id) {
        return GitOdd.at(root).build().session(id);
    }
}
