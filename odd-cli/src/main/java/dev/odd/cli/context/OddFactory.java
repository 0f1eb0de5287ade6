package dev.odd.cli.context;

import dev.odd.engram.EngramMirror;
import dev.odd.git.GitOdd;
import dev.odd.session.Odd;
import dev.odd.spi.Mirror;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/** Configures ODD from {@code odd.toml} and the environment. */
public final class OddFactory {
    private OddFactory() {}

    /** Returns a builder for {@code project} with its mirror. Invalid settings are reported on standard error. */
    public static Odd.Builder createBuilder(Path project, Console console) {
        Settings settings = readSettingsOrFallback(project);
        settings.problems().forEach(console::printError);
        Odd.Builder builder = GitOdd.at(project);
        addMirror(builder, project, settings, console);
        Launcher.findScript().ifPresent(builder::launcher);
        return builder;
    }

    /**
     * Returns the settings of {@code project}.
     *
     * @throws PortException if the file is unreadable or has an invalid setting
     */
    public static Settings readSettings(Path project) {
        return GitOdd.settings(project, Settings.FILE_NAME).read();
    }

    /** Like {@link #readSettings}, but failures are in {@link Settings#problems}. */
    public static Settings readSettingsOrFallback(Path project) {
        return Settings.readOrFallback(GitOdd.settings(project, Settings.FILE_NAME));
    }

    /** Gives {@code builder} the configured mirror, if there is one. An invalid one is reported on standard error. */
    public static void addMirror(Odd.Builder builder, Path project, Settings settings, Console console) {
        try {
            createMirror(project, settings, console).ifPresent(builder::mirror);
        } catch (PortException e) {
            console.printError(String.valueOf(e.getMessage()));
        }
        findEngram(settings).flatMap(Settings.MirrorEndpoint::timeout).ifPresent(builder::mirrorTimeout);
    }

    private static Optional<Settings.MirrorEndpoint> findEngram(Settings settings) {
        return Optional.ofNullable(settings.mirrors().get("engram"));
    }

    /**
     * Returns the mirror that the environment or {@code settings} configure.
     *
     * @throws PortException if that configuration is invalid
     */
    public static Optional<Mirror> createMirror(Path project, Settings settings, Console console) {
        Optional<Settings.MirrorEndpoint> endpoint = findEngram(settings);
        try {
            return console.findVariable("ODD_ENGRAM_URL")
                    .map(URI::create)
                    .or(() -> endpoint.flatMap(Settings.MirrorEndpoint::url))
                    .map(url -> EngramMirror.at(
                            url,
                            endpoint.flatMap(Settings.MirrorEndpoint::project)
                                    .or(() -> console.findVariable("ENGRAM_PROJECT"))
                                    .orElseGet(() -> GitOdd.projectName(project)),
                            project));
        } catch (IllegalArgumentException e) {
            throw new PortException("Invalid Engram configuration: " + e.getMessage(), e);
        }
    }
}
