package dev.odd.examples;

import dev.odd.git.GitOdd;
import dev.odd.guard.Closing;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.session.ToolResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The smallest agent loop under ODD. */
record Harness(Path project, Session session) {
    sealed interface Action {}

    record WriteFile(String path, String text) implements Action {}

    record RunCommand(String command) implements Action {}

    record CallOdd(Map<String, ?> arguments) implements Action {}

    record Answer(String text) implements Action {}

    /** Your model client. Its system prompt has {@code session.instructions()}, and its tools {@code session.tool()}. */
    interface Model {
        Action chooseAction(String input);
    }

    /** Runs one turn, and returns the model's answer and ODD's report. */
    String runTurn(Model model, String userMessage) {
        String input = userMessage + "\n" + session.startTurn(userMessage);
        while (true) {
            switch (model.chooseAction(input)) {
                case WriteFile write -> input = session.runTool(ToolCall.write(write.path()), () -> writeFile(write));
                case RunCommand(String command) ->
                    input = session.runTool(ToolCall.shell(command), () -> runCommand(command));
                case CallOdd(var arguments) ->
                    input = session.callTool(arguments).text();
                case Answer(String text) -> {
                    Closing closing = session.endTurn(text);
                    if (closing instanceof Closing.Close) {
                        return removeRiskLine(text) + "\n\n" + closing.text();
                    }
                    input = closing.text(); // a send-back: the model continues
                }
            }
        }
    }

    /** The report already has the Risk line. */
    private static String removeRiskLine(String answer) {
        return answer.replaceFirst("(^|\\R+)Risk: .*\\s*\\z", "");
    }

    private ToolResult writeFile(WriteFile write) throws IOException {
        Path file = project.resolve(write.path());
        Files.createDirectories(file.getParent());
        Files.writeString(file, write.text());
        return ToolResult.succeeded("Written.");
    }

    private ToolResult runCommand(String command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", "-c", command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .start();
        String output = process.inputReader().readAllAsString();
        return ToolResult.exited(process.waitFor(), output);
    }

    /** Plays a model that forgets its Risk line. The argument is a git repository. */
    static void main(String[] arguments) {
        Path project = Path.of(arguments[0]).toAbsolutePath();
        Iterator<Action> script = List.<Action>of(
                        new WriteFile("app.ini", "timeout=30\n"), new Answer("Done."), new Answer("Done.\nRisk: none"))
                .iterator();
        Model model = input -> {
            IO.println("To the model: " + input.strip());
            return script.next();
        };
        Harness harness = new Harness(project, GitOdd.at(project).build().session("conversation-1"));
        IO.println("To the user: " + harness.runTurn(model, "Raise the timeout to 30 seconds"));
    }
}
