package dev.odd.evidence;

import dev.odd.internal.shell.CheckPattern;
import dev.odd.internal.shell.Command;
import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.shell.StandardChecks;
import dev.odd.internal.util.Lists;
import dev.odd.text.Redactor;
import java.util.List;
import java.util.Set;

/**
 * The tables by which commands are recognized as checks and their summaries are read. Immutable.
 *
 * <p>A host's own rows are tried before the standard ones.
 */
public final class Checks {
    private final List<CheckPattern> commands;
    private final List<SummaryLine> summaries;
    private final Sanitizer sanitizer;

    private Checks(List<CheckPattern> commands, List<SummaryLine> summaries, Sanitizer sanitizer) {
        this.commands = commands;
        this.summaries = summaries;
        this.sanitizer = sanitizer;
    }

    /** Returns the tables for the common JVM, JavaScript, Python, Go, Rust, .NET, Ruby and PHP tools. */
    public static Checks standard() {
        return new Checks(List.of(), List.of(), new Sanitizer(Redactor.standard()));
    }

    /** Returns these tables with one more command. */
    public Checks with(KnownCheck command) {
        return new Checks(
                Lists.append(commands, new CheckPattern(command.programs(), command.subcommand(), command.runsTests())),
                summaries,
                sanitizer);
    }

    /** Returns these tables with one more kind of summary line. */
    public Checks with(SummaryLine summary) {
        return new Checks(commands, Lists.append(summaries, summary), sanitizer);
    }

    /**
     * Returns these tables with the redactor that removes credentials from each {@link Observation}. The default is
     * {@link Redactor#standard()}. A session uses its builder's redactor instead.
     */
    public Checks withRedactor(Redactor redactor) {
        return new Checks(commands, summaries, new Sanitizer(redactor));
    }

    /**
     * Works out what a command line runs.
     *
     * @param commandLine the line as a shell would get it
     * @param runner the feature document's own test command, or empty
     */
    public Invocation recognize(String commandLine, String runner) {
        return new CheckRecognizer(
                        Lists.concat(commands, StandardChecks.PATTERNS), runner, CommandLine.parse(commandLine))
                .recognize(summaries, sanitizer);
    }

    /**
     * Works out what a command showed, with no session and no file access.
     *
     * @param command the line as a shell got it, started in the repository's root
     * @param exitStatus the line's exit status
     * @param output all that the line printed
     */
    public Observation observe(String command, int exitStatus, String output) {
        Invocation invocation = recognize(command, "");
        return invocation.observe(CommandResult.of(exitStatus, output), invocation.directory());
    }

    /** Returns a check that a host ran through a tool of its own, with no shell. */
    public Invocation reported(String name, boolean runsTests) {
        Run.Kind kind = runsTests ? Run.Kind.TEST : Run.Kind.CHECK;
        Command command = Command.of(List.of(name));
        TestCommand check = new TestCommand(command, "", true, List.of(), false);
        return new Invocation(
                kind,
                name,
                check,
                List.of(check),
                Set.of(Invocation.Trait.FAILURE_VISIBLE),
                Set.of(),
                summaries,
                sanitizer);
    }
}
