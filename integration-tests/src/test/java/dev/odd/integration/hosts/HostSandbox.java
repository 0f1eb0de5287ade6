package dev.odd.integration.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.json.JsonMapper;

/** A temporary home directory and a Node.js project, in a network namespace that has only the loopback interface. */
final class HostSandbox {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path MODULES = Path.of(System.getProperty("hosts.directory", "target/hosts"), "node_modules")
            .toAbsolutePath();
    static final String LAUNCHER =
            System.getProperty("hosts.launcher", ROOT.resolve("bin/odd").toString());

    private static final Duration PROCESS_TIMEOUT = Duration.ofMinutes(5);

    private final Path directory;
    private final Map<String, String> environment = new HashMap<>();

    HostSandbox(Path directory) throws IOException {
        List<String> interfaceNames = NetworkInterface.networkInterfaces()
                .map(NetworkInterface::getName)
                .toList();
        if (!interfaceNames.equals(List.of("lo"))) {
            throw new IllegalStateException(
                    "Expected only the interface lo, but found " + interfaceNames + ". Use mvn verify -Phosts.");
        }
        this.directory = directory.toRealPath();
        environment.putAll(Map.of(
                "PATH",
                System.getenv("PATH"),
                "JAVA_HOME",
                System.getProperty("java.home"),
                "HOME",
                getHome().toString(),
                "TMPDIR",
                Files.createDirectory(this.directory.resolve("tmp")).toString(),
                "XDG_CACHE_HOME",
                MODULES.resolveSibling("cache").toString(),
                "NODE_COMPILE_CACHE",
                MODULES.resolveSibling("cache/node").toString(),
                "npm_config_update_notifier",
                "false",
                "LANG",
                "C.UTF-8",
                "SHELL",
                "/bin/bash"));
        writeFile(getHome().resolve(".gitconfig"), "[user]\nname = Test\nemail = test@example.invalid\n");
        writeFile(
                getProject().resolve("package.json"),
                "{\"type\": \"module\", \"scripts\": {\"test\": \"node --test\"}}\n");
        writeFile(getProject().resolve("src/cart.js"), "export const LIMIT = 10;\n");
        runCommand("git", "init", "-q", "-b", "main");
    }

    Path getProject() {
        return directory.resolve("project");
    }

    Path getHome() {
        return directory.resolve("home");
    }

    void setVariables(Map<String, String> variables) {
        environment.putAll(variables);
    }

    void writeFile(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    void writeJson(Path file, Map<String, ?> value) throws IOException {
        writeFile(file, JsonMapper.shared().writeValueAsString(value));
    }

    String readFile(String path) throws IOException {
        return Files.readString(getProject().resolve(path));
    }

    void commitAll() throws IOException {
        runCommand("git", "add", "-A");
        runCommand("git", "commit", "-qm", "Set up");
    }

    ProcessBuilder createProcess(List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(getProject().toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder;
    }

    String runCommand(String... command) throws IOException {
        return runCommand(List.of(command));
    }

    /** Runs {@code command} in the project, and returns its output. It throws unless the exit status is 0. */
    String runCommand(List<String> command) throws IOException {
        Path log = Files.createTempFile(directory, "output", ".log");
        Process process = createProcess(command)
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean hasExited = process.onExit()
                .thenApply(_ -> true)
                .completeOnTimeout(false, PROCESS_TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (!hasExited) {
            stopProcess(process);
        }
        String output = new String(Files.readAllBytes(log), UTF_8);
        if (!hasExited || process.exitValue() != 0) {
            throw new IOException(
                    command + (hasExited ? " exited with " + process.exitValue() : " timed out") + ":\n" + output);
        }
        return output;
    }

    static void stopProcess(Process process) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
