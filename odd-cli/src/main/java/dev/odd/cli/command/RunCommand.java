package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.OddFactory;
import dev.odd.evidence.Outcome;
import dev.odd.session.Gate;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import dev.odd.spi.Event;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** {@code odd run}. */
record RunCommand(Console console) {
    private static final int COMMAND_NOT_FOUND_STATUS = 127;

    int run(String sessionId, List<String> command) throws InterruptedException {
        List<String> failures = new CopyOnWriteArrayList<>();
        String directory = console.workingDirectory().toString();
        Session session = OddFactory.createBuilder(Hosts.findProject(sessionId, console.workingDirectory()), console)
                .listener(event -> {
                    if (event.type() == Event.Type.FAULT) {
                        failures.add(event.detail());
                    }
                })
                .build()
                .session(sessionId)
                .inDirectory(directory);
        ToolCall call = ToolCall.process(command, directory);
        if (session.beforeTool(call) instanceof Gate.Deny denied) {
            console.err().println(denied.reason());
            return 1;
        }
        try (SignalForwarder signals = new SignalForwarder()) {
            OutputCapture output = new OutputCapture();
            int exitStatus = runProcess(command, output, signals);
            // A command may handle the signal and exit with 0, which is no pass.
            ToolResult result = signals.hasReceivedSignal()
                    ? new ToolResult(Outcome.INTERRUPTED, output.getText())
                    : ToolResult.exited(exitStatus, output.getText());
            Optional<String> note =
                    session.afterTool(call, output.isComplete() ? result : result.withIncompleteOutput());
            note.ifPresent(console.err()::println);
            if (note.isEmpty() && !failures.isEmpty()) {
                console.printError("this run was not recorded: " + failures.getLast()
                        + " If a sandbox makes the git directory read-only, run the command outside it, or set up ODD's hooks,"
                        + " which record runs from outside the sandbox.");
            }
            return exitStatus;
        }
    }

    private int runProcess(List<String> command, OutputCapture output, SignalForwarder signals)
            throws InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(console.workingDirectory().toFile())
                .redirectInput(ProcessBuilder.Redirect.INHERIT);
        // bin/odd overrides LC_ALL for the JVM. The child process gets the original value.
        String locale = System.getProperty("odd.locale");
        if (locale != null) {
            builder.environment().compute("LC_ALL", (_, _) -> locale.isEmpty() ? null : locale);
        }
        Process process;
        try {
            process = signals.startProcess(builder);
        } catch (IOException e) {
            console.printError(
                    "can't run " + command.getFirst() + ". Check its name; for a pipe or &&, run it through sh -c.");
            return COMMAND_NOT_FOUND_STATUS;
        }
        output.startCopying(process.getInputStream(), console.out());
        output.startCopying(process.getErrorStream(), console.err());
        int exitStatus = process.waitFor();
        output.awaitEndOfOutput();
        return exitStatus;
    }
}
