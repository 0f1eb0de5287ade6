package dev.odd.cli;

import dev.odd.cli.command.OddCommand;
import dev.odd.cli.context.Console;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;

/** The {@code odd} command. Exit status: 0 for success, 1 for findings or a refusal, 2 for a usage error. */
public final class Main {
    private Main() {}

    /** Runs the command, and exits with its status. */
    public static void main(String[] arguments) {
        // Jackson's parser initializes BigDecimal, which takes 10 ms. Another core can do that meanwhile.
        Thread.ofPlatform().daemon().start(() -> Objects.requireNonNull(BigDecimal.ONE));
        Console console = Console.fromSystem();
        int exitStatus = OddCommand.execute(List.of(arguments), console);
        console.out().flush();
        // System.exit looks for a logger, which opens the jar. Returning does not.
        if (exitStatus != 0) {
            System.exit(exitStatus);
        }
    }
}
