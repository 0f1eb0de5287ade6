package dev.odd.session;

import dev.odd.change.Checkout;
import dev.odd.evidence.Checks;
import dev.odd.evidence.Invocation;
import dev.odd.evidence.Run;
import dev.odd.internal.feature.FeatureLocator;
import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.PreCallSnapshot.Attribution;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.WriteAccess;
import dev.odd.phase.Phase;
import dev.odd.spi.Workspace;
import dev.odd.spi.Workspace.Location;
import dev.odd.text.internal.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Creates the {@link ToolCallAnalysis} of a call. */
final class ToolCallAnalyzer {
    /** Each path costs a file system lookup. A snapshot finds the changes to the rest. */
    private static final int MAX_PATH_COUNT = 200;

    private final Checks checks;
    private final Workspace workspace;
    private final FeatureLocator locator;

    ToolCallAnalyzer(Checks checks, Workspace workspace, FeatureLocator locator) {
        this.checks = checks;
        this.workspace = workspace;
        this.locator = locator;
    }

    ToolCallAnalysis analyze(CallContext context, SessionState state, ToolCall call) {
        return switch (call) {
            case ToolCall.Shell shell -> analyzeShell(context, state, shell);
            case ToolCall.Write(List<String> paths) -> analyzeWrite(context, paths);
            case ToolCall.Check check -> analyzeCheck(context, check);
            case ToolCall.Other _ -> analyzePathless(context, Set.of(locator.findCheckout(context)), Optional.empty());
            case ToolCall.Read _ -> analyzePathless(context, Set.of(), Optional.of(Phase.EXPLORING));
            case ToolCall.Ask _ -> analyzePathless(context, Set.of(), Optional.of(Phase.DECIDING));
            case ToolCall.Delegate _ -> analyzePathless(context, Set.of(), Optional.empty());
        };
    }

    private static ToolCallAnalysis analyzePathless(
            CallContext context, Set<Checkout> checkouts, Optional<Phase> phase) {
        return new ToolCallAnalysis(
                computeKey(context, List.of()),
                List.of(),
                List.of(),
                Set.of(),
                checkouts,
                Attribution.ALL,
                Optional.empty(),
                phase);
    }

    private ToolCallAnalysis analyzeWrite(CallContext context, List<String> givenPaths) {
        List<String> paths = givenPaths.stream()
                .map(path -> context.directory().isEmpty() ? path : CommandLine.resolve(context.directory(), path))
                .toList();
        List<Location> files = locateSourceCandidates(paths);
        Set<FeatureId> features = findFeatures(paths);
        return new ToolCallAnalysis(
                computeKey(context, paths),
                files,
                files,
                features,
                Set.of(),
                Attribution.ALL,
                Optional.empty(),
                Optional.of(features.isEmpty() ? Phase.IMPLEMENTING : Phase.PLANNING));
    }

    private ToolCallAnalysis analyzeCheck(CallContext context, ToolCall.Check check) {
        Location directory = workspace.findLocation(context.directory()).orElse(new Location(Checkout.OWN, ""));
        return new ToolCallAnalysis(
                computeKey(context, List.of(check.name())),
                List.of(),
                List.of(),
                Set.of(),
                Set.of(directory.checkout()),
                check.runsTests() ? Attribution.EXCEPT_TEST_OUTPUT : Attribution.EXCEPT_BUILD_OUTPUT,
                Optional.of(new ToolCallAnalysis.Command(
                        checks.reported(check.name(), check.runsTests()), Optional.of(directory), false, false)),
                Optional.of(Phase.CHECKING));
    }

    private ToolCallAnalysis analyzeShell(CallContext context, SessionState state, ToolCall.Shell shell) {
        CommandLine line = CommandLine.parse(shell.command());
        String startDirectory = CommandLine.resolve(context.directory(), shell.directory());
        Invocation invocation = checks.recognize(
                shell.command(), state.feature().map(FeatureState::runner).orElse(""));
        List<String> writtenPaths = line.findWrittenPaths(startDirectory).stream()
                .limit(MAX_PATH_COUNT)
                .toList();
        List<String> editedPaths = line.findEditedPaths(startDirectory).stream()
                .limit(MAX_PATH_COUNT)
                .toList();
        List<Location> writtenFiles = locateSourceCandidates(writtenPaths);
        Optional<Location> checkDirectory = locateDirectory(startDirectory, invocation.directory());
        Set<FeatureId> features = findFeatures(writtenPaths);
        Set<Checkout> checkouts = new HashSet<>();
        if (!line.isInert() || invocation.kind().isCheck()) {
            checkouts.add(workspace.findCheckout(startDirectory));
            Stream.of(
                            checkDirectory.stream(),
                            writtenFiles.stream(),
                            line.findWorkingDirectories(startDirectory).stream()
                                    .limit(MAX_PATH_COUNT)
                                    .flatMap(path -> workspace.findLocation(path).stream()))
                    .flatMap(Function.identity())
                    .forEach(location -> checkouts.add(location.checkout()));
        }
        Set<FeatureId> editedFeatures = new HashSet<>(features);
        // A script may edit the session's document without any plain write.
        locator.findSessionFeature(state)
                .filter(id -> !line.isInert()
                        && !line.invokes("odd")
                        && shell.command().contains(id.name() + ".md"))
                .filter(_ -> state.getWriteAccess(context) == WriteAccess.ALLOWED
                        && context.worker().isEmpty())
                .ifPresent(editedFeatures::add);
        return new ToolCallAnalysis(
                shell.id().isEmpty() ? computeKey(context, List.of(shell.command())) : shell.id(),
                writtenFiles,
                locateSourceCandidates(editedPaths),
                editedFeatures,
                checkouts,
                selectAttribution(line, invocation, !writtenPaths.equals(editedPaths)),
                Optional.of(new ToolCallAnalysis.Command(
                        invocation, checkDirectory, line.movesFiles(), line.isLongRunning())),
                selectPhase(line, invocation, writtenPaths, features));
    }

    /**
     * Selects which of a line's changes are the agent's.
     *
     * @param recordsChanges whether the line stages or commits files, so that the agent's change may be committed at its end
     */
    private static Attribution selectAttribution(CommandLine line, Invocation invocation, boolean recordsChanges) {
        if (invocation.kind().isCheck()
                && !line.appliesFixes()
                && !invocation.modifiesBeforeCheck()
                && !invocation.modifiesAfterCheck()) {
            return invocation.kind() == Run.Kind.TEST
                    ? Attribution.EXCEPT_TEST_OUTPUT
                    : Attribution.EXCEPT_BUILD_OUTPUT;
        }
        return switch (line.getContentOrigin()) {
            case AGENT -> Attribution.ALL;
            case GIT -> Attribution.NONE;
            case MIXED -> recordsChanges ? Attribution.ALL : Attribution.UNCOMMITTED;
        };
    }

    private static Optional<Phase> selectPhase(
            CommandLine line, Invocation invocation, List<String> writtenPaths, Set<FeatureId> features) {
        if (invocation.kind().isCheck()) {
            return Optional.of(Phase.CHECKING);
        }
        if (!writtenPaths.isEmpty()) {
            return Optional.of(features.isEmpty() ? Phase.IMPLEMENTING : Phase.PLANNING);
        }
        return line.readsFiles() ? Optional.of(Phase.EXPLORING) : Optional.empty();
    }

    /** A directory behind a shell variable is assumed to be in the checkout in which the line starts. */
    private Optional<Location> locateDirectory(String startDirectory, String relativeDirectory) {
        String directory = CommandLine.resolve(startDirectory, relativeDirectory);
        return CommandLine.startsWithVariable(directory)
                ? workspace.findLocation(startDirectory).map(start -> new Location(start.checkout(), directory))
                : workspace.findLocation(directory);
    }

    private List<Location> locateSourceCandidates(List<String> paths) {
        return paths.stream()
                .filter(path -> locator.findByPath(path).isEmpty())
                .flatMap(path -> workspace.findLocation(path).stream())
                .toList();
    }

    private Set<FeatureId> findFeatures(List<String> paths) {
        return paths.stream().flatMap(path -> locator.findByPath(path).stream()).collect(Collectors.toSet());
    }

    private static String computeKey(CallContext context, List<String> arguments) {
        return Long.toHexString(Texts.computeHash(context.worker().orElse("") + "\0" + String.join("\0", arguments)));
    }
}
