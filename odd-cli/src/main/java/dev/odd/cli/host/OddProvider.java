package dev.odd.cli.host;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.Launcher;
import dev.odd.cli.context.OddFactory;
import dev.odd.git.GitOdd;
import dev.odd.intent.Intent;
import dev.odd.intent.IntentJudge;
import dev.odd.session.Odd;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import dev.odd.spi.SettingsStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Builds ODD for a host's projects, and reuses an instance until its mirror is reconfigured. It is thread-safe. */
public final class OddProvider {
    /** A command that was not expanded. Its arguments don't say what it does. */
    private static final Pattern SLASH_COMMAND = Pattern.compile("/[\\w:-]+(?:\\s|$)");

    private record Instance(Odd odd, SettingsStore settings, Map<String, Settings.MirrorEndpoint> mirrors) {}

    private final Console console;
    private final boolean hasSubagents;
    private final boolean canRecordRuns;
    private final Map<Path, Instance> instances = new HashMap<>();

    /** Creates a provider for {@code host}, which is empty for an unknown MCP client. */
    public OddProvider(Console console, Optional<Host> host) {
        this.console = console;
        this.hasSubagents = host.isPresent();
        this.canRecordRuns = host.map(Host::canRecordRuns).orElse(true);
    }

    public synchronized Odd getOdd(Path project) {
        Instance cached = instances.get(project);
        SettingsStore store = cached == null ? GitOdd.settings(project, Settings.FILE_NAME) : cached.settings();
        Settings settings = Settings.readOrFallback(store);
        if (cached != null && cached.mirrors().equals(settings.mirrors())) {
            return cached.odd();
        }
        Odd odd = createOdd(project, settings);
        instances.put(project, new Instance(odd, store, settings.mirrors()));
        return odd;
    }

    /** Returns each invalid setting of {@code project}, and an invalid mirror. */
    List<String> findProblems(Path project) {
        Settings settings = OddFactory.readSettingsOrFallback(project);
        List<String> problems = new ArrayList<>(settings.problems());
        try {
            OddFactory.createMirror(project, settings, console);
        } catch (PortException e) {
            problems.add(String.valueOf(e.getMessage()));
        }
        return problems;
    }

    private Odd createOdd(Path project, Settings settings) {
        Odd.Builder builder = GitOdd.at(project).subagents(hasSubagents).judge(OddProvider::judgeMessage);
        Launcher.findScript().filter(_ -> canRecordRuns).ifPresent(builder::launcher);
        OddFactory.addMirror(builder, project, settings, console);
        return builder.build();
    }

    private static Intent judgeMessage(String message) {
        return SLASH_COMMAND.matcher(message).lookingAt()
                ? Intent.MAY_CHANGE
                : IntentJudge.standard().judge(message);
    }
}
