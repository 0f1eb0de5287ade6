package dev.odd.examples;

import dev.odd.git.GitOdd;
import dev.odd.guard.Closing;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import dev.odd.testkit.ScriptedModel;
import dev.odd.testkit.Step;
import dev.odd.testkit.contract.HostContract;
import java.nio.file.Path;

/** The harness that the manual shows, under the contract of every host. */
class OwnHarnessTest extends HostContract {
    @Override
    protected Host start(Path project) {
        Shop tools = new Shop(project);
        Session session = GitOdd.at(project).build().session("conversation");
        return new Host() {
            @Override
            public String turn(String userMessage, ScriptedModel model) {
                return OwnHarnessTest.this.turn(session, model, tools, userMessage);
            }

            @Override
            public void sendMidTurnMessage(String userMessage) {
                session.userSaid(userMessage);
            }
        };
    }

    String turn(Session session, ScriptedModel model, Shop tools, String userMessage) {
        String modelInput = userMessage + "\n" + session.startTurn(userMessage);
        while (true) {
            switch (model.next(modelInput)) {
                case Step.Read(String path) -> modelInput = session.runTool(ToolCall.read(), () -> tools.read(path));
                case Step.Write(String path, String text) ->
                    modelInput = session.runTool(ToolCall.write(path), () -> tools.write(path, text));
                case Step.Shell(String command) ->
                    modelInput = session.runTool(ToolCall.shell(command), () -> tools.run(command));
                case Step.CallOdd(var arguments) ->
                    modelInput = session.callTool(arguments).text();
                case Step.Delegate _ -> throw new UnsupportedOperationException("This harness has no subagents");
                case Step.Say(String message) -> {
                    Closing closing = session.endTurn(message);
                    if (closing instanceof Closing.Close) {
                        return closing.text(); // the report, for the user
                    }
                    modelInput = closing.text(); // a send-back, for the model
                }
            }
        }
    }
}
