package dev.odd.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times whole commands. Each round runs every command once, so that the machine's drift falls on all alike. */
public final class ProcessBenchmark {
    private static final int ROUND_COUNT = 15;
    private static final String READ = "\"tool_name\": \"Read\", \"tool_input\": {\"file_path\": \"a\"}";
    private static final String EDIT = "\"tool_name\": \"Edit\", \"tool_input\": {\"file_path\": \"src/A.java\"}";
    private static final String TEST = "\"tool_name\": \"Bash\", \"tool_input\": {\"command\": \"mvn test\"}";

    private record Command(String name, Path directory, String input, List<String> words) {}

    private ProcessBenchmark() {}

    /** Takes the path of {@code bin/odd}. With no argument, it is the JVM that does nothing. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 0) {
            Timer.timeCommands(arguments[0]);
        }
    }

    private static final class Timer {
        static void timeCommands(String odd) throws IOException {
            Path one = Workloads.createFeatures(1);
            Path thousand = Workloads.createFeatures(1_000);
            List<Command> commands = createCommands(odd, one, thousand);
            double[][] millis = new double[commands.size()][ROUND_COUNT];
            for (int round = -2; round < ROUND_COUNT; round++) {
                for (int index = 0; index < commands.size(); index++) {
                    long start = System.nanoTime();
                    Workloads.runCommand(
                            commands.get(index).directory(),
                            commands.get(index).input(),
                            commands.get(index).words());
                    millis[index][Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
                }
            }
            for (int index = 0; index < commands.size(); index++) {
                Arrays.sort(millis[index]);
                System.out.printf(
                        "%-52s %6.0f ms %6.1f x%n",
                        commands.get(index).name(),
                        millis[index][ROUND_COUNT / 2],
                        millis[index][ROUND_COUNT / 2] / millis[0][ROUND_COUNT / 2]);
            }
            if (new File("/usr/bin/time").exists()) {
                System.out.print(Workloads.runCommand(
                        thousand, "", List.of("/usr/bin/time", "-f", "peak memory: %M KiB", odd, "check")));
            }
        }

        private static List<Command> createCommands(String odd, Path one, Path thousand) throws IOException {
            Path large = Workloads.createRepository(Workloads.FILE_COUNT);
            Path small = Workloads.createRepository(20);
            Files.writeString(
                    Files.createDirectories(small.resolve("odd/tasks")).resolve("orders.md"),
                    Workloads.formatDocument("orders", 10));
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            List<String> hook = List.of(odd, "hook", "claude-code");
            List<Command> commands = new ArrayList<>(List.of(
                    new Command(
                            "a JVM that does nothing",
                            one,
                            "",
                            List.of(
                                    java,
                                    "-cp",
                                    System.getProperty("java.class.path").split(File.pathSeparator, -1)[0],
                                    ProcessBenchmark.class.getName())),
                    new Command("odd check, 1 document", one, "", List.of(odd, "check")),
                    new Command(
                            "odd check --strict --format json, 1 document",
                            one,
                            "",
                            List.of(odd, "check", "--strict", "--format", "json")),
                    new Command("odd check, 1,000 documents", thousand, "", List.of(odd, "check")),
                    new Command(
                            "odd tool, log",
                            small,
                            "{\"op\": \"log\", \"feature\": \"orders\", \"text\": \"x\"}",
                            List.of(odd, "tool", "--session", "s")),
                    new Command(
                            "odd hook, a prompt, with a feature open",
                            small,
                            formatEvent("UserPromptSubmit", "\"prompt\": \"Go on\""),
                            hook),
                    new Command("odd hook, before a read", large, formatEvent("PreToolUse", READ), hook),
                    new Command("odd hook, before an edit", large, formatEvent("PreToolUse", EDIT), hook),
                    new Command("odd hook, after an edit", large, formatEvent("PostToolUse", EDIT), hook),
                    new Command(
                            "odd hook, after a shell command",
                            large,
                            formatEvent("PostToolUse", TEST.replace("mvn test", "ls")),
                            hook),
                    new Command(
                            "odd hook, with a snapshot of 10,000 files", large, formatEvent("PreToolUse", TEST), hook),
                    new Command("odd risk, 20 of 10,000 files", large, "", List.of(odd, "risk"))));
            String openspec = System.getenv("OPENSPEC");
            if (openspec != null) {
                commands.add(new Command(
                        "openspec validate --all, 1 change",
                        Workloads.createOpenSpecChanges(1),
                        "",
                        List.of(openspec, "validate", "--all")));
                commands.add(new Command(
                        "openspec validate --all, 1,000 changes",
                        Workloads.createOpenSpecChanges(1_000),
                        "",
                        List.of(openspec, "validate", "--all")));
            }
            return commands;
        }

        private static String formatEvent(String name, String fields) {
            return "{\"session_id\": \"s\", \"hook_event_name\": \"" + name + "\", " + fields + "}";
        }
    }
}
