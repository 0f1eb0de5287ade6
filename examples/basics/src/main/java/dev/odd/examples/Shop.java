package dev.odd.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.evidence.Outcome;
import dev.odd.session.ToolResult;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A temporary git repository with a small Maven project. Each of its classes has one method, {@code of}. */
record Shop(Path root) {
    static Shop create(Path directory, String... classes) throws IOException {
        Shop shop = new Shop(directory.toRealPath());
        try (InputStream pom = Objects.requireNonNull(Shop.class.getResourceAsStream("shop-pom.xml"))) {
            Files.copy(pom, shop.root.resolve("pom.xml"));
        }
        shop.write(".gitignore", "target/\n");
        shop.write(".mvn/jvm.config", "-XX:TieredStopAtLevel=1\n");
        for (String name : classes) {
            shop.write(getSourcePath(name), formatSource(name, "\"\""));
        }
        shop.runGit("init", "-q");
        shop.runGit("config", "user.name", "example");
        shop.runGit("config", "user.email", "example@example.invalid");
        shop.runGit("config", "commit.gpgsign", "false");
        shop.runGit("checkout", "-qb", "feat/export");
        shop.commitAll("Start");
        return shop;
    }

    static String getSourcePath(String name) {
        return "src/main/java/" + name + ".java";
    }

    static String formatSource(String name, String expression) {
        return """
                class %s {
                    static String of(int value) {
                        return %s;
                    }
                }
                """.formatted(name, expression);
    }

    static String formatTest(String name, int value, String expected) {
        return """
                class %1$sTest {
                    @org.junit.jupiter.api.Test
                    void formats() {
                        org.junit.jupiter.api.Assertions.assertEquals("%3$s", %1$s.of(%2$s));
                    }
                }
                """.formatted(name, value, expected);
    }

    static String getTestPath(String name) {
        return "src/test/java/" + name + "Test.java";
    }

    void commitAll(String message) throws IOException {
        runGit("add", ".");
        runGit("commit", "-qm", message);
    }

    void runGit(String... arguments) throws IOException {
        List<String> command =
                Stream.concat(Stream.of("git"), Stream.of(arguments)).toList();
        ToolResult result = runProcess(command);
        if (result.outcome() != Outcome.SUCCEEDED) {
            throw new IOException(command + " failed: " + result.output());
        }
    }

    ToolResult read(String path) throws IOException {
        return ToolResult.succeeded(Files.readString(root.resolve(path)));
    }

    ToolResult write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return ToolResult.succeeded("");
    }

    ToolResult run(String command) throws IOException {
        return runProcess(List.of("sh", "-c", command));
    }

    private ToolResult runProcess(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return ToolResult.exited(process.onExit().join().exitValue(), output);
    }
}
