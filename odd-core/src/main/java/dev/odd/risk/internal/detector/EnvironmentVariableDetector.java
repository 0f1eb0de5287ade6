package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Regex;
import dev.odd.risk.internal.source.Statement;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds an environment variable that a file starts or stops reading. */
final class EnvironmentVariableDetector implements RiskDetector {
    private static final SignalType SIGNAL = new SignalType(RiskItem.DELIVERY, "environment-variable");
    private static final String ACCESSOR = Regex.anyOf(
            "(?:[eE]nv|ENV|environ\\.get|env::var)\\( ?[\"'](?=[A-Z_])",
            "\\b(?:environ|process\\.env)\\[[\"']",
            "\\b(?:process|import\\.meta)\\.env\\.");
    private static final Pattern VARIABLE_READ = Pattern.compile(ACCESSOR + "(\\w++)");
    /** No deployment has to set these. */
    private static final Set<String> STANDARD_VARIABLES =
            Set.of("NODE_ENV", "DEBUG", "DEV", "PROD", "HOME", "PATH", "TERM");

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        List<Statement> changed = file.listChanged();
        if (!file.getSyntax().hasDeclarations() || collectVariables(changed).isEmpty()) {
            return List.of();
        }
        Set<String> before = collectVariables(file.getBefore().statements());
        Set<String> after = collectVariables(file.getAfter().statements());
        return changed.stream()
                .flatMap(statement -> streamVariables(statement)
                        .filter(name -> before.contains(name) != after.contains(name))
                        .map(name -> SIGNAL.createStrong(
                                file,
                                statement,
                                "the environment variable " + ReasonFormatter.formatName(name) + " is "
                                        + (after.contains(name) ? "newly" : "no longer") + " read")))
                .limit(1)
                .toList();
    }

    private static Set<String> collectVariables(List<Statement> statements) {
        return statements.stream()
                .flatMap(EnvironmentVariableDetector::streamVariables)
                .collect(Collectors.toSet());
    }

    private static Stream<String> streamVariables(Statement statement) {
        String text = statement.getFullText();
        if (!text.contains("env") && !text.contains("Env") && !text.contains("ENV")) {
            return Stream.empty();
        }
        return VARIABLE_READ
                .matcher(text)
                .results()
                .map(read -> read.group(1))
                .filter(name -> !STANDARD_VARIABLES.contains(name));
    }
}
