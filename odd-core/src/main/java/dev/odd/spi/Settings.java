package dev.odd.spi;

import dev.odd.change.Glob;
import dev.odd.change.PathClassifier;
import dev.odd.delegation.Advisor;
import dev.odd.risk.RiskPaths;
import dev.odd.text.Language;
import dev.odd.validation.Validator;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A project's settings. Immutable: start from {@link #DEFAULT}, and each {@code with} method returns a copy. */
public final class Settings {
    /** The name of the settings file in a project's directory. */
    public static final String FILE_NAME = "odd.toml";

    /** The settings of a project that has set nothing. */
    public static final Settings DEFAULT = new Settings(
            true,
            Optional.empty(),
            PathClassifier.standard(),
            RiskPaths.NONE,
            Advisor.standard(),
            Validator.standard(),
            List.of(),
            Map.of(),
            List.of());

    /**
     * The settings of a mirror.
     *
     * @param url the server, unless the host supplies it
     * @param project the project's name there, unless it is to be derived from the repository
     * @param timeout how long one call may wait for the server, unless the default applies
     */
    public record MirrorEndpoint(Optional<URI> url, Optional<String> project, Optional<Duration> timeout) {}

    private final boolean enabled;
    private final Optional<Language> language;
    private final PathClassifier paths;
    private final RiskPaths riskPaths;
    private final Advisor advisor;
    private final Validator validator;
    private final List<Glob> testReportPaths;
    private final Map<String, MirrorEndpoint> mirrors;
    private final List<String> problems;

    private Settings(
            boolean enabled,
            Optional<Language> language,
            PathClassifier paths,
            RiskPaths riskPaths,
            Advisor advisor,
            Validator validator,
            List<Glob> testReportPaths,
            Map<String, MirrorEndpoint> mirrors,
            List<String> problems) {
        this.enabled = enabled;
        this.language = language;
        this.paths = paths;
        this.riskPaths = riskPaths;
        this.advisor = advisor;
        this.validator = validator;
        this.testReportPaths = List.copyOf(testReportPaths);
        this.mirrors = Map.copyOf(mirrors);
        this.problems = List.copyOf(problems);
    }

    /**
     * Reads {@code store} without failing, so that a bad setting can't turn the rules off. Whatever is invalid or
     * unreadable has its default value, and is named in {@link #problems}.
     */
    public static Settings readOrFallback(SettingsStore store) {
        try {
            return store.read();
        } catch (InvalidSettingsException e) {
            return e.getFallback();
        } catch (PortException e) {
            return DEFAULT.withProblems(List.of(String.valueOf(e.getMessage())));
        }
    }

    /** Whether ODD is on. */
    public boolean enabled() {
        return enabled;
    }

    /** Returns the language for users; if empty, that of their own messages. */
    public Optional<Language> language() {
        return language;
    }

    /** Returns the classifier that decides which files are passive docs. */
    public PathClassifier paths() {
        return paths;
    }

    /** Returns the paths that are always or never a risk item. */
    public RiskPaths riskPaths() {
        return riskPaths;
    }

    /** Returns the thresholds for delegating. */
    public Advisor advisor() {
        return advisor;
    }

    /** Returns the validator for the project's documents. */
    public Validator validator() {
        return validator;
    }

    /** Returns the patterns of JUnit XML reports outside the default directories, for {@link TestReportSource}. */
    public List<Glob> testReportPaths() {
        return testReportPaths;
    }

    /** Returns the mirrors that the project requests, by adapter name. Connecting to one is up to the host. */
    public Map<String, MirrorEndpoint> mirrors() {
        return mirrors;
    }

    /** Returns a message for each invalid setting that was replaced by its default. Show them to the user. */
    public List<String> problems() {
        return problems;
    }

    /** Returns a copy with another value for {@link #enabled()}. */
    public Settings withEnabled(boolean enabled) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    /** Returns a copy with another value for {@link #language()}. */
    public Settings withLanguage(Optional<Language> language) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    /** Returns a copy with another value for {@link #paths()}. */
    public Settings withPaths(PathClassifier paths) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    /** Returns a copy with another value for {@link #riskPaths()}. */
    public Settings withRiskPaths(RiskPaths riskPaths) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    /** Returns a copy with another value for {@link #advisor()}. */
    public Settings withAdvisor(Advisor advisor) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    /** Returns a copy with another value for {@link #validator()}. */
    public Settings withValidator(Validator validator) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    /** Returns a copy with another value for {@link #testReportPaths()}. */
    public Settings withTestReportPaths(List<Glob> testReportPaths) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    /** Returns a copy with another value for {@link #mirrors()}. */
    public Settings withMirrors(Map<String, MirrorEndpoint> mirrors) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    /** Returns a copy with another value for {@link #problems()}. */
    public Settings withProblems(List<String> problems) {
        return new Settings(
                enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && listValues().equals(settings.listValues());
    }

    @Override
    public int hashCode() {
        return listValues().hashCode();
    }

    private List<Object> listValues() {
        return List.of(enabled, language, paths, riskPaths, advisor, validator, testReportPaths, mirrors, problems);
    }
}
