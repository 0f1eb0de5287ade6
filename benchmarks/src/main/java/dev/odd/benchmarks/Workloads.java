package dev.odd.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated inputs. */
final class Workloads {
    static final int FILE_COUNT = 10_000;

    private Workloads() {}

    /** Returns a document with this many specs and tasks, two fifths of them done. */
    static String formatDocument(String name, int itemCount) {
        return "# Import " + name + "\n\nObjective: add a bulk import for " + name + ".\nBranch: `feat/" + name
                + "`. Delivery: ask-on-risk. Test runner: `mvn test`\n\n## Specs\n\n"
                + joinLines(
                        itemCount,
                        number -> "- S" + number + ". \"" + formatRule(name, number)
                                + "\" When a row has no value in column " + number
                                + ", the import stops and stores nothing.\n")
                + "\n## Tasks\n\n"
                + joinLines(
                        itemCount,
                        number -> formatCheckbox(number, itemCount) + " T" + number + " (S" + number + "): "
                                + formatTask(number) + ". Route: inline."
                                + (number * 5 <= itemCount * 2 ? " RED: 1/9 failed; GREEN: 9/9 (`mvn test`).\n" : "\n"))
                + "\n## Log\n\n- L1 (2027-01-04, user):\n  > " + formatRequest(name) + "\n";
    }

    static Path createFeatures(int count) throws IOException {
        Path directory = createTemporaryDirectory();
        for (int number = 1; number <= count; number++) {
            writeFile(
                    directory.resolve("odd/tasks/feature-" + number + ".md"), formatDocument("feature-" + number, 10));
        }
        return directory;
    }

    /** Returns OpenSpec changes of like content. Each is four files. */
    static Path createOpenSpecChanges(int count) throws IOException {
        Path directory = createTemporaryDirectory();
        writeFile(directory.resolve("openspec/config.yaml"), "schema: spec-driven\n");
        for (int change = 1; change <= count; change++) {
            String name = "feature-" + change;
            Path root = directory.resolve("openspec/changes/add-" + name);
            writeFile(root.resolve(".openspec.yaml"), "schema: spec-driven\n");
            writeFile(
                    root.resolve("proposal.md"),
                    "## Why\n\n" + formatRequest(name) + "\n\n## What Changes\n\n- Add a bulk import for " + name
                            + ".\n");
            writeFile(
                    root.resolve("tasks.md"),
                    "## 1. Implementation\n\n"
                            + joinLines(
                                    10,
                                    number -> formatCheckbox(number, 10) + " 1." + number + " " + formatTask(number)
                                            + "\n"));
            writeFile(
                    root.resolve("specs/" + name + "/spec.md"),
                    "## ADDED Requirements\n"
                            + joinLines(
                                    10,
                                    number -> "\n### Requirement: Check column " + number + "\n"
                                            + formatRule(name, number)
                                            + "\n\n#### Scenario: Column " + number
                                            + " is empty\n- **WHEN** a row has no value in column " + number
                                            + "\n- **THEN** the import stops and stores nothing\n"));
        }
        return directory;
    }

    /** Returns a repository of Java files of about 2 KB each, 20 of them edited since the commit. */
    static Path createRepository(int fileCount) throws IOException {
        Path directory = createTemporaryDirectory();
        for (int number = 0; number < fileCount; number++) {
            writeFile(directory.resolve(formatPath(number)), formatSource(number, fileCount, "+"));
        }
        runCommand(
                directory,
                "",
                List.of(
                        "sh",
                        "-c",
                        "git init -q && git add . && git -c user.name=b -c user.email=b@example.invalid -c commit.gpgsign=false -c gc.auto=0 commit -qm start && git gc -q && sleep 2 && git status"));
        for (int number = 0; number < Math.min(20, fileCount); number++) {
            writeFile(
                    directory.resolve(formatPath(number * fileCount / 20)),
                    formatSource(number * fileCount / 20, fileCount, "-"));
        }
        return directory;
    }

    /** Runs a command to its end, and returns what it printed. */
    static String runCommand(Path directory, String input, List<String> command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "OPENSPEC_TELEMETRY",
                        "0",
                        "OPENSPEC_NO_UPDATE_CHECK",
                        "1",
                        "CLAUDE_PROJECT_DIR",
                        directory.toString()));
        Process process = builder.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed: " + output);
        }
        return output;
    }

    static String joinLines(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining());
    }

    private static Path createTemporaryDirectory() throws IOException {
        Path directory = Files.createTempDirectory("odd-benchmark").toRealPath();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> deleteRecursively(directory.toFile())));
        return directory;
    }

    private static void deleteRecursively(File file) {
        Arrays.stream(Objects.requireNonNullElse(file.listFiles(), new File[0])).forEach(Workloads::deleteRecursively);
        file.delete();
    }

    private static String formatPath(int number) {
        return "src/main/java/p" + number / 100 + "/Service" + number + ".java";
    }

    private static String formatSource(int number, int fileCount, String operator) {
        return "package p" + number / 100 + ";\n\npublic class Service" + number + " {\n"
                + joinLines(
                        12,
                        m -> "    /** Step " + m + " of the work. */\n    public static int step" + m
                                + "(int amount) {\n        int total = Service" + (number + m) % fileCount + ".step" + m
                                + "(amount);\n        return total " + (m == 3 ? operator : "*") + " " + m
                                + ";\n    }\n\n")
                + "}\n";
    }

    private static String formatRequest(String name) {
        return "Admins enter the records of " + name
                + " one at a time, which is slow and leads to mistakes that nobody notices.";
    }

    private static String formatRule(String name, int number) {
        return "The system SHALL reject a row of " + name + " whose column " + number
                + " is empty, with the error `COLUMN_" + number + "_MISSING`.";
    }

    private static String formatTask(int number) {
        return "Check column " + number + " and cover it with a unit test";
    }

    private static String formatCheckbox(int number, int itemCount) {
        return number * 5 <= itemCount * 2 ? "- [x]" : "- [ ]";
    }

    static void writeFile(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
