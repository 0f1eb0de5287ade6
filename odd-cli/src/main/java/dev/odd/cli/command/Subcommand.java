package dev.odd.cli.command;

import dev.odd.cli.setup.HookEntries;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** The grammar and the help text of each subcommand. */
enum Subcommand {
    CHECK(
            "[PATH...]",
            0,
            Integer.MAX_VALUE,
            "Validate files or directories; by default the project's feature documents."),
    MERGE("BASE OURS THEIRS", 3, 3, "Merge a feature document item by item, into OURS."),
    SHOW("FILE", 1, 1, "Print one document as ODD reads it."),
    STATUS("", 0, 0, "List every feature with its progress."),
    RISK("", 0, 0, "List the risk signals in the working tree, or between two commits."),
    TOOL("", 0, 0, "Make one call of the odd tool, with its JSON arguments on standard input."),
    RUN("COMMAND...", 1, Integer.MAX_VALUE, "Run a command, and record it as evidence."),
    FLOW("[odd on|off]", 0, 2, "Show whether ODD is on, or switch it."),
    HOOK("HOST", 1, 1, "Handle one hook event from standard input."),
    MCP("", 0, 0, "Serve the odd tool and hook events over MCP, on standard input and output."),
    INIT("git|HOST", 1, 1, "Add ODD's merge driver to git, or its hooks and MCP server to " + Hosts.NAMES + "."),
    UNINSTALL("HOST", 1, 1, "Remove what init added to a host's settings."),
    DOCTOR("", 0, 0, "Check the installation, the repository, each host's settings and the mirror.");

    private final String operands;
    private final int minOperandCount;
    private final int maxOperandCount;
    private final String description;

    Subcommand(String operands, int minOperandCount, int maxOperandCount, String description) {
        this.operands = operands;
        this.minOperandCount = minOperandCount;
        this.maxOperandCount = maxOperandCount;
        this.description = description;
    }

    static Optional<Subcommand> find(String name) {
        return Arrays.stream(values())
                .filter(command -> command.getName().equals(name))
                .findFirst();
    }

    static String formatOverview() {
        return "Usage: odd COMMAND [--help]\n"
                + "Organic Driven Development: feature documents, evidence and the Risk line.\n\n"
                + Arrays.stream(values())
                        .map(command -> "  %-10s %s\n".formatted(command.getName(), command.description))
                        .collect(Collectors.joining());
    }

    String formatHelp() {
        return ("Usage: odd " + getName() + " [OPTION...] " + operands).strip() + "\n" + description + "\n\n"
                + createOptions().getOptions().stream()
                        .map(option -> "  --%-15s %s\n"
                                .formatted(
                                        option.getLongOpt() + (option.hasArg() ? " " + option.getArgName() : ""),
                                        option.getDescription()))
                        .collect(Collectors.joining());
    }

    /** @throws UsageException if the subcommand takes fewer or more operands than {@code actual} has */
    void requireOperands(List<String> actual) {
        if (actual.size() < minOperandCount) {
            throw new UsageException("Missing argument: expected " + operands);
        }
        if (actual.size() > maxOperandCount) {
            throw new UsageException("Unexpected argument: " + actual.get(maxOperandCount));
        }
    }

    Options createOptions() {
        Options options = new Options();
        listOwnOptions().forEach(options::addOption);
        return options.addOption("h", "help", false, "Show this help.")
                .addOption("V", "version", false, "Show the version.");
    }

    private String getName() {
        return name().toLowerCase(Locale.ROOT);
    }

    private List<Option> listOwnOptions() {
        return switch (this) {
            case CHECK ->
                List.of(
                        createFlag("strict", "Fail on warnings too."),
                        createOption("format", "FORMAT", "text, json, sarif or markdown."),
                        createOption("base", "REV", "Report only what is new since the merge base with REV."));
            case SHOW -> List.of(createFlag("json", "Print JSON."));
            case STATUS ->
                List.of(
                        createFlag("json", "Print JSON."),
                        createFlag("line", "Print only the label, for a status line."));
            case RISK ->
                List.of(
                        createOption(
                                "base",
                                "REV",
                                "Compare from the merge base with REV, and check the Risk lines since then."),
                        createOption("head", "REV", "By default the working tree."),
                        createOption("line", "TEXT", "A Risk line; fail if it omits a strong item."),
                        createFlag("json", "Print JSON."));
            case TOOL -> List.of(createOption("session", "ID", "Required: any text that names the conversation."));
            case RUN -> List.of(createOption("session", "ID", "The session; by default, the host's."));
            case MCP -> List.of(createOption("session", "ID", "The session of calls whose host names none."));
            case HOOK ->
                List.of(createFlag(
                        HookEntries.SERVER_OPTION.substring("--".length()),
                        "Tool events go to odd mcp; report a turn that it missed."));
            case MERGE, FLOW, INIT, UNINSTALL, DOCTOR -> List.of();
        };
    }

    private static Option createFlag(String name, String description) {
        return Option.builder().longOpt(name).desc(description).get();
    }

    private static Option createOption(String name, String valueName, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(valueName)
                .desc(description)
                .get();
    }
}
