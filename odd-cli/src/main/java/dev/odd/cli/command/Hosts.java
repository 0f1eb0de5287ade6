package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.host.Host;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.claudecode.ClaudeCodeHost;
import dev.odd.cli.host.codex.CodexHost;
import dev.odd.cli.host.copilot.CopilotHost;
import dev.odd.cli.host.gemini.GeminiHost;
import dev.odd.git.GitOdd;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The supported agent hosts. */
public final class Hosts {
    static final String NAMES = "claude-code, codex, gemini or copilot";

    private Hosts() {}

    public static List<Host> list(Console console) {
        return List.of(
                new ClaudeCodeHost(console), new CodexHost(console), new GeminiHost(console), new CopilotHost(console));
    }

    public static Optional<Host> find(String name, Console console) {
        return list(console).stream()
                .filter(host -> host.getName().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Returns the session id that a host has put in the environment of its shell. */
    static Optional<String> findSessionId(Console console) {
        return list(console).stream()
                .flatMap(host -> host.getMcpProfile().sessionVariable().flatMap(console::findVariable).stream())
                .findFirst();
    }

    /** Returns the project of a session, which may have started in another worktree than the working directory's. */
    static Path findProject(String sessionId, Path workingDirectory) {
        return GitOdd.findProject(workingDirectory)
                .map(project -> HostState.open(project, sessionId).findProject().orElse(project))
                .orElse(workingDirectory);
    }
}
