package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Regex;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Tokens;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a name that a package's entry file no longer re-exports. */
final class RemovedExportDetector implements RiskDetector {
    private static final SignalType SIGNAL = new SignalType(RiskItem.CONTRACTS, "removed-reexport");
    private static final Pattern EXPORT_LIST = Regex.compile("export (type )?\\{", "from \\.[\\w.]* import ");

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        if (!FileFilters.isEntryFile(file.getPath())) {
            return List.of();
        }
        // A name that the file itself used was an ordinary import.
        Set<String> keptOrUsedNames = Stream.concat(
                        file.getAfter().statements().stream(),
                        file.getBefore().statements().stream().filter(statement -> !statement.isIncidental()))
                .flatMap(statement -> Tokens.of(statement.getFullText()).stream())
                .collect(Collectors.toSet());
        return file.getBefore().statements().stream()
                .flatMap(statement -> streamExportedNames(statement)
                        .filter(name -> !keptOrUsedNames.contains(name))
                        .map(name -> SIGNAL.createStrong(
                                file, statement, ReasonFormatter.formatName(name) + " is no longer exported")))
                .limit(1)
                .toList();
    }

    private static Stream<String> streamExportedNames(Statement statement) {
        if (!EXPORT_LIST.matcher(statement.getFullText()).lookingAt()) {
            return Stream.empty();
        }
        List<String> tokens = Tokens.of(statement.getFullText());
        return IntStream.range(0, tokens.size())
                .filter(index -> index + 1 == tokens.size() || ",})".contains(tokens.get(index + 1)))
                .mapToObj(tokens::get)
                .filter(token -> Character.isLetter(token.charAt(0)));
    }
}
