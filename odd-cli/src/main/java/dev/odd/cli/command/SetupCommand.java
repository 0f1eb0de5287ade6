package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.Launcher;
import dev.odd.cli.host.HookHandler;
import dev.odd.cli.host.Host;
import dev.odd.cli.setup.ConfigFile;
import dev.odd.cli.setup.HookEntries;
import dev.odd.cli.setup.Installer;
import dev.odd.markdown.MergeDriver;
import dev.odd.spi.PortException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code odd init} and {@code odd uninstall}. */
record SetupCommand(Console console) {
    /** Returns the hosts whose hooks in {@code project} run ODD. */
    static List<Host> listInstalledHosts(Path project, Console console) {
        return Hosts.list(console).stream()
                .filter(host ->
                        HookEntries.isInstalled(project.resolve(host.getSetup().getHooksPath()), host.getName()))
                .toList();
    }

    int install(Host host) throws IOException {
        Path project = requireProject(host);
        List<String> launcher = Launcher.getPortableCommand(console);
        List<String> changes = new Installer(project).install(host.getSetup().listFiles(project, launcher));
        PrintStream out = console.out();
        changes.forEach(out::println);
        if (changes.isEmpty()) {
            out.println("ODD is already set up here; nothing changed.");
        } else if (launcher.equals(Launcher.getCommand())) {
            out.println("The commands hold a path on this machine. To share the files with a team, link bin/odd into a"
                    + " directory on the PATH and run this again.");
        }
        out.println(host.getSetup().describeTrustStep());
        out.println("Try it: ask for a small fix. The reply ends with a Risk line.");
        return 0;
    }

    int installMergeDriver() throws IOException {
        boolean changedAttributes = MergeDriver.install(console.findProject(), Launcher.getCommand());
        console.out().println("Set merge.odd.driver in the git configuration. Each clone needs `odd init git` once.");
        if (changedAttributes) {
            console.out().println("Added merge=odd to .gitattributes. Commit that file.");
        }
        return 0;
    }

    /** A file that another installed host also needs is left alone. */
    int uninstall(Host host) throws IOException {
        Path project = requireProject(host);
        List<String> launcher = Launcher.getPortableCommand(console);
        Set<String> sharedPaths = listInstalledHosts(project, console).stream()
                .filter(other -> !other.getName().equals(host.getName()))
                .flatMap(other -> other.getSetup().listFiles(project, launcher).stream())
                .map(ConfigFile::path)
                .collect(Collectors.toSet());
        List<String> changes = new Installer(project)
                .uninstall(host.getSetup().listFiles(project, launcher).stream()
                        .filter(file -> !sharedPaths.contains(file.path()))
                        .toList());
        changes.forEach(console.out()::println);
        if (changes.isEmpty()) {
            console.out().println("ODD is not set up for " + host.getName() + " here; nothing changed.");
        }
        return 0;
    }

    private Path requireProject(Host host) {
        return HookHandler.findProject(host, console.workingDirectory())
                .orElseThrow(() -> new PortException(
                        console.workingDirectory() + " is not in a git repository. Run `git init` there first."));
    }
}
