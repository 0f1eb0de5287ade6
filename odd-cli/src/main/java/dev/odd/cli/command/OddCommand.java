package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.OddFactory;
import dev.odd.cli.context.Version;
import dev.odd.cli.host.Host;
import dev.odd.cli.mcp.McpServer;
import dev.odd.cli.setup.HookEntries;
import dev.odd.session.Session;
import dev.odd.spi.PortException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.ParseException;

/** Parses the command line, and dispatches to the class of each subcommand. */
public final class OddCommand {
    private static final int USAGE_ERROR_STATUS = 2;

    private final Console console;

    private OddCommand(Console console) {
        this.console = console;
    }

    /** Parses and runs {@code arguments}, and returns the exit status. */
    public static int execute(List<String> arguments, Console console) {
        String name = arguments.isEmpty() ? "" : arguments.getFirst();
        Optional<Subcommand> subcommand = Subcommand.find(name);
        OddCommand command = new OddCommand(console);
        int exitStatus;
        try {
            exitStatus = subcommand.isPresent()
                    ? command.parseAndRun(subcommand.get(), arguments.subList(1, arguments.size()))
                    : command.runGlobalOption(name);
        } catch (UsageException | ParseException e) {
            console.printError(String.valueOf(e.getMessage()));
            console.err().print(subcommand.map(Subcommand::formatHelp).orElseGet(Subcommand::formatOverview));
            exitStatus = USAGE_ERROR_STATUS;
        } catch (IOException | PortException | InvalidPathException e) {
            console.printError(String.valueOf(e.getMessage()));
            exitStatus = 1;
        } catch (InterruptedException | RuntimeException e) {
            console.printError(e.toString());
            exitStatus = 1;
        }
        // To Claude Code, a hook's exit status 2 denies the tool call.
        return name.equals("hook") ? 0 : exitStatus;
    }

    private int runGlobalOption(String option) {
        console.out()
                .print(
                        switch (option) {
                            case "-h", "--help" -> Subcommand.formatOverview();
                            case "-V", "--version" -> "odd " + Version.get() + "\n";
                            case "" -> throw new UsageException("Missing command");
                            default -> throw new UsageException("Unknown command: " + option);
                        });
        return 0;
    }

    private int parseAndRun(Subcommand subcommand, List<String> arguments)
            throws ParseException, IOException, InterruptedException {
        CommandLine line = DefaultParser.builder()
                .setAllowPartialMatching(false)
                .setStripLeadingAndTrailingQuotes(false)
                .get()
                .parse(subcommand.createOptions(), arguments.toArray(String[]::new), subcommand == Subcommand.RUN);
        if (line.hasOption("help")) {
            console.out().print(subcommand.formatHelp());
            return 0;
        }
        if (line.hasOption("version")) {
            return runGlobalOption("--version");
        }
        subcommand.requireOperands(line.getArgList());
        return run(subcommand, line);
    }

    private int run(Subcommand subcommand, CommandLine line) throws IOException, InterruptedException {
        List<String> operands = line.getArgList();
        Optional<String> sessionId = findValue(line, "session");
        return switch (subcommand) {
            case CHECK ->
                new CheckCommand(console)
                        .run(
                                operands,
                                line.hasOption("strict"),
                                parseFormat(line.getOptionValue("format", "text")),
                                findValue(line, "base"));
            case MERGE -> new MergeCommand(console).run(operands.get(0), operands.get(1), operands.get(2));
            case SHOW -> new ShowCommand(console).run(operands.getFirst(), line.hasOption("json"));
            case STATUS ->
                line.hasOption("line")
                        ? new StatusLineCommand(console).run()
                        : new StatusCommand(console).run(line.hasOption("json"));
            case RISK ->
                new RiskCommand(console)
                        .run(
                                findValue(line, "base"),
                                findValue(line, "head"),
                                findValue(line, "line"),
                                line.hasOption("json"));
            case TOOL ->
                new ToolCommand(console).run(openSession(sessionId.orElseThrow(OddCommand::createMissingSessionError)));
            case RUN ->
                new RunCommand(console)
                        .run(
                                requireSessionId(sessionId
                                        .or(() -> Hosts.findSessionId(console))
                                        .orElseThrow(OddCommand::createMissingSessionError)),
                                operands);
            case FLOW -> new FlowCommand(console).run(openSession("flow"), operands);
            case HOOK ->
                new HookCommand(console)
                        .run(requireHost(operands.getFirst()), line.hasOption(HookEntries.SERVER_OPTION));
            case MCP ->
                new McpServer(console, Hosts.list(console), sessionId.map(OddCommand::requireSessionId)).serve();
            case INIT ->
                operands.getFirst().equalsIgnoreCase("git")
                        ? new SetupCommand(console).installMergeDriver()
                        : new SetupCommand(console).install(requireHost(operands.getFirst()));
            case UNINSTALL -> new SetupCommand(console).uninstall(requireHost(operands.getFirst()));
            case DOCTOR -> new DoctorCommand(console).run();
        };
    }

    private static Optional<String> findValue(CommandLine line, String option) {
        return Optional.ofNullable(line.getOptionValue(option));
    }

    private static CheckCommand.Format parseFormat(String name) {
        return Arrays.stream(CheckCommand.Format.values())
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new UsageException("Unknown --format " + name + ": expected text, json, sarif or markdown"));
    }

    private Session openSession(String id) {
        return OddFactory.createBuilder(Hosts.findProject(requireSessionId(id), console.workingDirectory()), console)
                .build()
                .session(id)
                .inDirectory(console.workingDirectory().toString());
    }

    private static String requireSessionId(String id) {
        if (id.isBlank()) {
            throw new UsageException("--session needs an id that is not blank");
        }
        return id;
    }

    private static UsageException createMissingSessionError() {
        return new UsageException("Missing option: --session ID, with any text that names the conversation");
    }

    private Host requireHost(String name) {
        return Hosts.find(name, console)
                .orElseThrow(() -> new UsageException("Unknown host " + name + ": expected " + Hosts.NAMES));
    }
}
