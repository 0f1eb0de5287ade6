package dev.odd.evidence;

import dev.odd.evidence.Invocation.Trait;
import dev.odd.evidence.Run.Kind;
import dev.odd.internal.shell.CheckPattern;
import dev.odd.internal.shell.Command;
import dev.odd.internal.shell.CommandClassifier;
import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.shell.ExitStatusFlow;
import dev.odd.internal.shell.InlineScripts;
import dev.odd.internal.shell.ShellScope;
import dev.odd.internal.shell.StandardChecks;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the command that matters in a line: its last test, else its last check, else its last other command. */
final class CheckRecognizer {
    /** The analysis of each test command reads the whole line, so only so many are analyzed. */
    private static final int MAX_TEST_COMMAND_COUNT = 50;

    private static final Set<String> PROGRAMS_WITH_SUBCOMMANDS =
            Set.of("git", "npm", "pnpm", "yarn", "make", "cargo", "go", "docker", "mkdocs", "terraform");
    private static final Set<String> NON_CHECKING_PROGRAMS =
            Set.of("source", ".", "tee", "wait", "kill", "awk", "sed", "find");
    /** Programs that print the results of tests that ran somewhere else, or at another time. */
    private static final Set<String> LOG_VIEWERS = Set.of(
            "gh", "glab", "curl", "wget", "ssh", "tmux", "kubectl", "journalctl", "zcat", "unzip", "bat", "perl");

    private static final Pattern TEST_SCRIPT_FILE = Pattern.compile("(run[_-]?)?tests?(\\.(sh|ps1))?");

    private record Match(Kind kind, String label) {}

    private final List<CheckPattern> patterns;
    private final Optional<List<String>> runnerWords;
    private final CommandLine line;
    private final List<Command> commands;
    private final List<Match> matches;

    /** Prepares to recognize {@code line}; {@code runner} is the feature document's own test command, or empty. */
    CheckRecognizer(List<CheckPattern> patterns, String runner, CommandLine line) {
        this.patterns = patterns;
        this.runnerWords = CommandLine.parse(runner).commands().reversed().stream()
                .filter(command -> !checksNothing(command))
                .findFirst()
                .map(CommandKeys::findSignificantWords);
        this.line = line.commands().isEmpty() ? CommandLine.parse(":") : line;
        this.commands = this.line.commands();
        this.matches = commands.stream().map(this::match).toList();
    }

    Invocation recognize(List<SummaryLine> hostLines, Sanitizer sanitizer) {
        int checkIndex = 0;
        for (int index = 0; index < matches.size(); index++) {
            if (!commands.get(index).isBlockEnd()
                    && matches.get(index)
                                    .kind()
                                    .compareTo(matches.get(checkIndex).kind())
                            <= 0) {
                checkIndex = index;
            }
        }
        Match match = matches.get(checkIndex);
        List<Integer> testIndexes = IntStream.range(0, commands.size())
                .filter(index -> match.kind() == Kind.TEST ? getKind(index) == Kind.TEST : getKind(index) != Kind.INERT)
                .boxed()
                .toList();
        List<String> directories = line.trackDirectories("");
        List<TestCommand> tests = new ArrayList<>();
        for (int index :
                testIndexes.subList(Math.max(0, testIndexes.size() - MAX_TEST_COMMAND_COUNT), testIndexes.size())) {
            tests.add(toTestCommand(index, directories.get(index)));
        }
        Set<String> echoedLines = commands.stream()
                .filter(command ->
                        command.program().equals("echo") || command.program().equals("printf"))
                .flatMap(command -> String.join(" ", command.operands())
                        .replace("\\n", "\n")
                        .lines()
                        .map(String::strip))
                .collect(Collectors.toSet());
        TestCommand check = toTestCommand(checkIndex, directories.get(checkIndex));
        return new Invocation(
                match.kind(), match.label(), check, tests, findTraits(checkIndex), echoedLines, hostLines, sanitizer);
    }

    private TestCommand toTestCommand(int index, String directory) {
        return new TestCommand(
                commands.get(index),
                directory,
                new ExitStatusFlow(line, index).provesSuccess(),
                new PipelineReader(commands).findFilters(index),
                commands.get(index).scope().isInside(ShellScope.Kind.LOOP));
    }

    private Match match(Command command) {
        if (checksNothing(command) || command.hasArgument("--help", "-h", "--version", "--dry-run")) {
            return new Match(Kind.INERT, command.program());
        }
        for (CheckPattern pattern : patterns) {
            Optional<String> label = pattern.findLabel(command);
            if (label.isPresent()) {
                return new Match(
                        pattern.runsTests() && !StandardChecks.skipsTests(command) ? Kind.TEST : Kind.CHECK,
                        label.get());
            }
        }
        if (!CommandClassifier.findProgramWrites(command).isEmpty()) {
            return new Match(Kind.INERT, command.program());
        }
        String subcommand =
                command.arguments().isEmpty() ? "" : command.arguments().getFirst();
        boolean hasSubcommand =
                PROGRAMS_WITH_SUBCOMMANDS.contains(command.program()) && subcommand.matches("[a-z][a-z-]{0,19}");
        return new Match(
                isTestScript(command) ? Kind.TEST : Kind.OTHER,
                command.program() + (hasSubcommand ? " " + subcommand : ""));
    }

    private static boolean checksNothing(Command command) {
        if (command.program().equals("git")) {
            return !command.hasArgument("--check", "fsck");
        }
        return CommandClassifier.isInertProgram(command) || NON_CHECKING_PROGRAMS.contains(command.program());
    }

    /** Whether {@code command} is the document's runner, or a script with a name such as {@code run-tests.sh}. */
    private boolean isTestScript(Command command) {
        List<String> words = CommandKeys.findSignificantWords(command);
        if (runnerWords.isPresent()
                && runnerWords.get().getFirst().equals(command.program())
                && words.containsAll(runnerWords.get())) {
            return true;
        }
        return TEST_SCRIPT_FILE.matcher(command.program()).matches();
    }

    private Set<Trait> findTraits(int checkIndex) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        ExitStatusFlow flow = new ExitStatusFlow(line, checkIndex);
        if (flow.provesFailure()) {
            traits.add(Trait.FAILURE_VISIBLE);
        }
        if (flow.isBackground()) {
            traits.add(Trait.BACKGROUND);
        }
        if (getKind(checkIndex) != Kind.INERT
                && IntStream.range(0, commands.size()).noneMatch(this::printsOtherResults)) {
            traits.add(Trait.MAY_RUN_TESTS);
        }
        boolean writesBefore = false;
        for (int index = 0; index < commands.size(); index++) {
            Command command = commands.get(index);
            if (index != checkIndex && getKind(index) != Kind.INERT) {
                traits.add(Trait.HAS_OTHER_COMMANDS);
            }
            boolean isInert = CommandClassifier.isInert(command) || CommandClassifier.isBookkeeping(command);
            boolean writes =
                    !isInert && !CommandClassifier.findWrittenPaths(command).isEmpty();
            boolean isPlainCheck = getKind(index).isCheck()
                    && CommandClassifier.findProgramWrites(command).isEmpty();
            if (index == checkIndex || isInert || isPlainCheck || (index > checkIndex && isPiped(index))) {
                continue;
            }
            traits.add(index < checkIndex ? Trait.MODIFIES_BEFORE_CHECK : Trait.MODIFIES_AFTER_CHECK);
            if (writes && writesBefore && index > checkIndex) {
                traits.add(Trait.SWAPS_SOURCE);
            }
            writesBefore |= writes && index < checkIndex && !command.program().equals("mkdir");
        }
        return traits;
    }

    /** Whether the command may print a summary that no test of this line produced. */
    private boolean printsOtherResults(int index) {
        Command command = commands.get(index);
        return LOG_VIEWERS.contains(command.program())
                || command.hasArgument("logs", "log", "capture")
                || StandardChecks.skipsTests(command)
                || (InlineScripts.findScript(command).isPresent()
                        && CommandClassifier.findProgramWrites(command).isEmpty())
                || (CommandClassifier.readsFiles(command) && !isPiped(index));
    }

    private boolean isPiped(int index) {
        return index > 0 && commands.get(index - 1).next() == Command.Join.PIPE;
    }

    private Kind getKind(int index) {
        return matches.get(index).kind();
    }
}
