package dev.odd.risk.internal.detector;

import dev.odd.change.FilePaths;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Identifiers;
import dev.odd.risk.internal.source.Regex;
import dev.odd.risk.internal.source.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a function or constant whose body changes, and that unchanged source files use. */
final class SharedHelperDetector implements RiskDetector {
    private static final SignalType SIGNAL = new SignalType(RiskItem.CONTRACTS, "shared-helper");
    private static final int MAX_SIGNALS_PER_FILE = 20;
    private static final int MAX_HELPER_STATEMENTS = 10;
    private static final Pattern GENERIC_NAME = Pattern.compile(Regex.ignoreCase(
            "main|init|constructor|__\\w+__|toString|string|new",
            "run|do|get|set|add|load|close|error|execute|index|parse|handle|add_parser"));
    private static final Pattern HELPER_PATH =
            Pattern.compile(Regex.words("utils?|utilities|helpers?|common|shared|support"));
    private static final Pattern HELPER_NAME = Regex.compile("^pars(e|er|ing)\\b", Regex.words("utils?|helpers?"));
    private static final Pattern EXPRESSION_BODY = Pattern.compile("\\)[^()=]*=>? \\S");
    private static final Pattern ERROR_EXIT =
            Regex.compile("(throw|raise) ", "return .*" + Regex.calls("Errorf|errors\\.\\w+"));

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        Set<String> rewrittenScopes = file.getRemoved().stream()
                .filter(SharedHelperDetector::isBehaviour)
                .map(Statement::getScopeName)
                .collect(Collectors.toCollection(HashSet::new));
        List<Statement> changed = new ArrayList<>(file.listChangedInExistingCode());
        Set<String> editedScopes = changed.stream().map(Statement::getScopeName).collect(Collectors.toSet());
        // Reordering its statements also rewrites a function.
        for (Statement reordered : file.listReordered()) {
            if (!editedScopes.contains(reordered.getScopeName())) {
                changed.add(reordered);
                rewrittenScopes.add(reordered.getScopeName());
            }
        }
        Map<String, Long> statementCounts = file.getAfter().statements().stream()
                .collect(Collectors.groupingBy(Statement::getScopeName, Collectors.counting()));
        Set<String> visitedScopes = new HashSet<>();
        List<Signal> signals = new ArrayList<>();
        for (Statement statement : changed) {
            String scope = statement.getScopeName();
            Long statementCount = statementCounts.get(scope);
            if (statementCount == null
                    || signals.size() == MAX_SIGNALS_PER_FILE
                    || !isBehaviour(statement)
                    || !visitedScopes.add(scope)) {
                continue;
            }
            Declaration helper = statement.findOwner().orElseThrow();
            List<String> userPaths = repository.findUsers(file, helper);
            if (!userPaths.isEmpty()) {
                // A change that removes nothing is usually a check or a new case, which existing callers never reach.
                boolean isStrong = findMinUserCount(file, helper, statementCount > MAX_HELPER_STATEMENTS)
                        .map(count -> rewrittenScopes.contains(scope) ? count : 2 * count + 1)
                        .filter(count -> userPaths.size() >= count)
                        .isPresent();
                signals.add(SIGNAL.create(
                        isStrong,
                        file,
                        statement,
                        "shared `" + scope + "` changes" + ReasonFormatter.formatUsers(userPaths)));
            }
        }
        return signals;
    }

    /** A field's value, and the body of an expression function, are part of the declaring statement. */
    private static boolean isBehaviour(Statement statement) {
        if (ERROR_EXIT.matcher(statement.getCode()).lookingAt()) {
            return false;
        }
        return statement.isOwnedBy(Declaration.Kind.FIELD)
                || (statement.isInFunction()
                        && (!statement.isDeclaration()
                                || EXPRESSION_BODY.matcher(statement.getCode()).find()));
    }

    /** Returns how many users make the signal strong. Users are found by name, so for a common name no count does. */
    private static Optional<Integer> findMinUserCount(FileDiff file, Declaration helper, boolean isLong) {
        boolean isComponent = FileFilters.COMPONENT.test(file.getPath())
                && Character.isUpperCase(helper.name().charAt(0));
        if (helper.isConstructor()
                || helper.isInstanceField()
                || isComponent
                || GENERIC_NAME.matcher(helper.name()).matches()) {
            return Optional.empty();
        }
        String directoryName = FilePaths.getFileName(FilePaths.getDirectory(file.getPath()));
        if (HELPER_PATH
                        .matcher(Identifiers.splitWords(directoryName + "/" + FilePaths.getFileName(file.getPath())))
                        .find()
                || HELPER_NAME.matcher(Identifiers.splitWords(helper.name())).find()) {
            return Optional.of(helper.isStatic() ? 1 : 2);
        }
        // A long function is more often the control flow of one feature than a helper.
        if (isLong) {
            return Optional.empty();
        }
        if (helper.isStatic() && helper.kind() == Declaration.Kind.FUNCTION) {
            return Optional.of(2);
        }
        boolean hasDistinctName =
                helper.visibility() == Declaration.Visibility.PUBLIC && Identifiers.hasSeveralWords(helper.name());
        return hasDistinctName ? Optional.of(5) : Optional.empty();
    }
}
