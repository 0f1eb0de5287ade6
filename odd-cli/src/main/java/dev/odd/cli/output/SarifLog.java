package dev.odd.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The output of {@code odd check --format sarif}. Names are those of SARIF 2.1.0. */
public record SarifLog(String $schema, String version, List<Run> runs) {
    public record Run(Tool tool, List<Result> results) {}

    public record Tool(Driver driver) {}

    public record Driver(String name, String version, List<Rule> rules) {}

    public record Rule(
            String id,
            Message shortDescription,
            Message fullDescription,
            Message help,
            Configuration defaultConfiguration) {}

    public record Configuration(String level) {}

    public record Result(String ruleId, String level, Message message, List<Location> locations) {}

    public record Message(String text) {}

    public record Location(PhysicalLocation physicalLocation) {}

    public record PhysicalLocation(ArtifactLocation artifactLocation, Region region) {}

    public record ArtifactLocation(String uri) {}

    public record Region(int startLine) {}

    public static SarifLog from(List<FileFinding> findings, String toolVersion) {
        Map<String, Rule> rulesById = new LinkedHashMap<>();
        findings.forEach(
                fileFinding -> rulesById.putIfAbsent(fileFinding.finding().code(), toRule(fileFinding)));
        List<Rule> rules = List.copyOf(rulesById.values());
        Run run = new Run(
                new Tool(new Driver("odd", toolVersion, rules)),
                findings.stream().map(SarifLog::toResult).toList());
        return new SarifLog("https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", List.of(run));
    }

    private static Rule toRule(FileFinding fileFinding) {
        Finding finding = fileFinding.finding();
        String description =
                FindingCode.parse(finding.code()).map(FindingCode::description).orElse(finding.code());
        return new Rule(
                finding.code(),
                new Message(description),
                new Message(description + "."),
                new Message(description + ". Each result states its fix."),
                new Configuration(fileFinding.formatSeverity()));
    }

    private static Result toResult(FileFinding fileFinding) {
        Finding finding = fileFinding.finding();
        PhysicalLocation location =
                new PhysicalLocation(new ArtifactLocation(toUri(fileFinding.path())), new Region(finding.line()));
        return new Result(
                finding.code(),
                fileFinding.formatSeverity(),
                new Message(finding.message() + " " + finding.fix()),
                List.of(new Location(location)));
    }

    private static String toUri(String path) {
        return Path.of(path).isAbsolute()
                ? Path.of(path).toUri().toASCIIString()
                : URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }
}
