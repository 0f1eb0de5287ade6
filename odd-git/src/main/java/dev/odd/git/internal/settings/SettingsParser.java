package dev.odd.git.internal.settings;

import dev.odd.change.Glob;
import dev.odd.change.PathClassifier;
import dev.odd.delegation.Advisor;
import dev.odd.markdown.internal.settings.CheckSettings;
import dev.odd.markdown.internal.settings.TomlTable;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskPaths;
import dev.odd.spi.Settings;
import dev.odd.text.Language;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Maps the keys of a settings file to {@link Settings}. Tables other than ODD's are ignored. */
final class SettingsParser {
    private static final String LOOPBACK_URL =
            "(?i)https?://(localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[::1])(:\\d{1,5})?(/[\\w./-]*)?";

    private SettingsParser() {}

    /** Returns the settings in {@code text}. An invalid one has its default value, and is in {@link Settings#problems}. */
    static Settings parse(String fileName, String text) {
        List<String> problems = new ArrayList<>();
        TomlTable root = TomlTable.parse(fileName, text, problems);
        return parseFlow(root.getTable("flows").getTable("odd"))
                .withRiskPaths(parseRiskPaths(root.getTable("risk")))
                .withAdvisor(parseAdvisor(root.getTable("delegation")))
                .withValidator(CheckSettings.parseValidator(root))
                .withTestReportPaths(parseTestReportPaths(root.getTable("evidence")))
                .withMirrors(parseMirrors(root.getTable("mirror")))
                .withProblems(problems);
    }

    private static Settings parseFlow(TomlTable flow) {
        PathClassifier paths = Settings.DEFAULT.paths();
        Settings settings = Settings.DEFAULT
                .withEnabled(flow.findBoolean("enabled").orElse(true))
                .withLanguage(flow.findChoice("language", "en", "es")
                        .map(code -> code.equals("es") ? Language.SPANISH : Language.ENGLISH))
                .withPaths(flow.findGlobs("passive_docs")
                        .map(paths::withPassiveDocs)
                        .orElse(paths));
        flow.reportUnknownKeys();
        return settings;
    }

    private static List<Glob> parseTestReportPaths(TomlTable evidence) {
        List<Glob> paths = evidence.findGlobs("reports").orElse(List.of());
        evidence.reportUnknownKeys();
        return paths;
    }

    private static RiskPaths parseRiskPaths(TomlTable risk) {
        RiskPaths paths = new RiskPaths(
                parseItemGlobs(risk.getTable("always")),
                parseItemGlobs(risk.getTable("never")),
                risk.findGlobs("coverage").orElse(List.of()));
        risk.reportUnknownKeys();
        return paths;
    }

    private static Map<RiskItem, List<Glob>> parseItemGlobs(TomlTable table) {
        Map<RiskItem, List<Glob>> globsByItem = new EnumMap<>(RiskItem.class);
        for (String key : table.listKeys()) {
            Optional<RiskItem> item = key.matches("\\d") ? RiskItem.of(Integer.parseInt(key)) : Optional.empty();
            if (item.isEmpty()) {
                table.reportProblem(key, "must be named for a risk item, from 1 to 6");
            } else {
                table.findGlobs(key).ifPresent(globs -> globsByItem.put(item.get(), globs));
            }
        }
        return globsByItem;
    }

    private static Advisor parseAdvisor(TomlTable delegation) {
        Advisor defaults = Advisor.standard();
        Advisor advisor = new Advisor(
                delegation.findInt("reads", 0).orElse(defaults.reads()),
                delegation.findInt("tokens", 0).orElse(defaults.tokens()),
                delegation.findInt("lookups", 0).orElse(defaults.lookups()),
                delegation.findInt("minutes", 0).map(Duration::ofMinutes).orElse(defaults.effort()));
        delegation.reportUnknownKeys();
        return advisor;
    }

    /** A cloned repository can bring this file, so it may not send documents to another machine. */
    private static Map<String, Settings.MirrorEndpoint> parseMirrors(TomlTable mirrors) {
        TomlTable engram = mirrors.getTable("engram");
        Optional<String> url = engram.findString("url");
        Optional<String> project = engram.findString("project");
        Optional<Duration> timeout = engram.findInt("timeout_ms", 1).map(Duration::ofMillis);
        engram.reportUnknownKeys();
        if (url.isPresent() && !url.get().matches(LOOPBACK_URL)) {
            engram.reportProblem(
                    "url",
                    "must be a loopback address, such as http://127.0.0.1:7437. Give any other in ODD_ENGRAM_URL or the host's code");
            return Map.of();
        }
        return engram.listKeys().isEmpty()
                ? Map.of()
                : Map.of("engram", new Settings.MirrorEndpoint(url.map(URI::create), project, timeout));
    }
}
