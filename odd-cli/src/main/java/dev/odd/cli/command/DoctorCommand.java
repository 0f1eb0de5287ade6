package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.Launcher;
import dev.odd.cli.context.OddFactory;
import dev.odd.cli.context.Version;
import dev.odd.cli.host.HookHandler;
import dev.odd.cli.host.Host;
import dev.odd.cli.host.HostState;
import dev.odd.cli.output.TerminalText;
import dev.odd.cli.setup.HookEntries;
import dev.odd.cli.setup.HostSetup;
import dev.odd.cli.setup.Installer;
import dev.odd.git.GitOdd;
import dev.odd.spi.Mirror;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code odd doctor}. */
record DoctorCommand(Console console) {
    private static final Duration MIRROR_TIMEOUT = Duration.ofSeconds(3);

    /** The result of one check. It failed if it has a {@code fix}. */
    private record Diagnosis(String subject, String finding, Optional<String> fix) {
        static Diagnosis passed(String subject, String finding) {
            return new Diagnosis(subject, finding, Optional.empty());
        }

        static Diagnosis failed(String subject, String finding, String fix) {
            return new Diagnosis(subject, finding, Optional.of(fix));
        }

        String format() {
            return (fix.isEmpty() ? "ok    " : "FAIL  ") + subject + ": " + finding
                    + fix.map(text -> "\n      Fix: " + text).orElse("");
        }
    }

    int run() {
        Path project = console.findProject();
        List<Diagnosis> diagnoses = new ArrayList<>(
                List.of(checkLauncher(), checkJava(), checkRepository(project), checkSettings(project)));
        for (Host host : Hosts.list(console)) {
            diagnoses.add(checkHost(
                    host,
                    HookHandler.findProject(host, console.workingDirectory()).orElse(project)));
        }
        diagnoses.add(checkMirror(project));
        diagnoses.forEach(diagnosis -> console.out().println(TerminalText.sanitize(diagnosis.format())));
        return diagnoses.stream().anyMatch(diagnosis -> diagnosis.fix().isPresent()) ? 1 : 0;
    }

    private Diagnosis checkLauncher() {
        String command = Launcher.formatCommandLine(Launcher.getCommand());
        return Launcher.findScript()
                        .filter(script -> !Files.isExecutable(Path.of(script)))
                        .isPresent()
                ? Diagnosis.failed("launcher", command + " is not executable", "Run `chmod +x " + command + "`.")
                : Diagnosis.passed("launcher", command + ", version " + Version.get());
    }

    /** An older Java can't load this class, and {@code bin/odd} reports that. */
    private static Diagnosis checkJava() {
        return Diagnosis.passed("Java", Runtime.version() + " in " + System.getProperty("java.home"));
    }

    private static Diagnosis checkRepository(Path project) {
        if (GitOdd.findProject(project).isEmpty()) {
            return Diagnosis.failed("repository", project + " is not in a git repository", "Run `git init`.");
        }
        try {
            GitOdd.changes(project, "HEAD");
            HostState.Slot probe = HostState.open(project, "doctor").getSlot("probe");
            probe.set("");
            probe.remove();
            return Diagnosis.passed("repository", project + " is readable, and ODD can store its state");
        } catch (PortException e) {
            return Diagnosis.failed(
                    "repository",
                    String.valueOf(e.getMessage()),
                    "Check that `git status` works, and that you can write to the git directory.");
        }
    }

    private static Diagnosis checkSettings(Path project) {
        Settings settings = OddFactory.readSettingsOrFallback(project);
        return settings.problems().isEmpty()
                ? Diagnosis.passed("settings", settings.enabled() ? "ODD is on" : "ODD is off")
                : Diagnosis.failed("settings", String.join(" ", settings.problems()), "Correct odd.toml.");
    }

    private Diagnosis checkHost(Host host, Path project) {
        String name = host.getName();
        HostSetup setup = host.getSetup();
        String initCommand = Launcher.formatSuggestion(console, "init", name);
        if (!Files.exists(project.resolve(setup.getHooksPath()))) {
            return Diagnosis.passed(name, "not set up");
        }
        List<String> pendingChanges;
        try {
            pendingChanges = new Installer(project)
                    .listPendingChanges(setup.listFiles(project, Launcher.getPortableCommand(console)));
        } catch (PortException e) {
            return Diagnosis.failed(
                    name, String.valueOf(e.getMessage()), "Correct that file, then run " + initCommand + ".");
        }
        if (!HookEntries.isInstalled(project.resolve(setup.getHooksPath()), name)) {
            return Diagnosis.passed(name, "not set up");
        }
        if (!pendingChanges.isEmpty()) {
            return Diagnosis.failed(
                    name,
                    "the configuration is incomplete, outdated or for another installation of odd",
                    "Run " + initCommand + ". It will report: " + String.join(" ", pendingChanges));
        }
        return setup.lacksTrust(project)
                ? Diagnosis.failed(name, "the hooks are not trusted", setup.describeTrustStep())
                : Diagnosis.passed(name, "set up");
    }

    private Diagnosis checkMirror(Path project) {
        try {
            Optional<Mirror> mirror =
                    OddFactory.createMirror(project, OddFactory.readSettingsOrFallback(project), console);
            mirror.ifPresent(configured -> configured.load("doctor", MIRROR_TIMEOUT));
            return Diagnosis.passed("mirror", mirror.isPresent() ? "Engram answers" : "none is configured");
        } catch (PortException e) {
            return Diagnosis.failed(
                    "mirror",
                    String.valueOf(e.getMessage()),
                    "Start Engram with `engram serve`, or correct [mirror.engram] in odd.toml and ODD_ENGRAM_URL.");
        }
    }
}
