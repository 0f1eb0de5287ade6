package dev.odd.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real git repository, whose first branch is {@code main}. */
record TestRepository(Path root) {
    static TestRepository create(Path root) throws IOException {
        TestRepository repository = new TestRepository(root);
        repository.runGit("init", "--initial-branch=main");
        repository.runGit("config", "user.name", "Test");
        repository.runGit("config", "user.email", "test@example.com");
        Files.createDirectories(repository.getDocument().getParent());
        return repository;
    }

    Path getDocument() {
        return root.resolve("odd/tasks/export.md");
    }

    void commitDocument(String text) throws IOException {
        Files.writeString(getDocument(), text);
        runGit("add", ".");
        runGit("commit", "--allow-empty", "--message=change");
    }

    String runGit(String... arguments) throws IOException {
        return new String(new GitProcess(root).run(arguments).orElseThrow(), UTF_8).strip();
    }
}
