package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.Result;
import dev.odd.document.Task;
import dev.odd.fixture.SessionFixture;
import dev.odd.guard.Closing;
import dev.odd.operation.Operation;
import dev.odd.operation.Reply;
import dev.odd.risk.RiskAssessment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Random actions of two sessions, their workers and a person in two worktrees, checked against a simple model. */
class SessionProperties {
    private static final String WORKTREE = "/worktrees/topic";

    enum Kind {
        /** A request for a change. If the turn has not closed, this is an interrupt. */
        REQUEST,
        QUESTION,
        MID_TURN_QUESTION,
        CANCEL,
        EDIT,
        SCRIPT,
        INTERRUPTED_SCRIPT,
        PERSON_EDIT,
        COMMIT,
        TEST_RUN,
        LAUNCH_WORKER,
        WORKER_EDIT,
        END_WORKER,
        STOP
    }

    record Action(Kind kind, boolean isSecondSession, boolean isInWorktree) {}

    enum Step {
        EDIT,
        PERSON_EDIT,
        FAILING_RUN,
        PASSING_RUN,
        UNREADABLE_RUN,
        INTERRUPT,
        NEW_SESSION,
        DONE
    }

    @Provide
    Arbitrary<List<Action>> actions() {
        return Combinators.combine(Arbitraries.of(Kind.class), Arbitraries.of(true, false), Arbitraries.of(true, false))
                .as(Action::new)
                .list()
                .ofMinSize(10)
                .ofMaxSize(50);
    }

    @Provide
    Arbitrary<List<Step>> steps() {
        return Arbitraries.of(Step.class).list().ofMinSize(10).ofMaxSize(40);
    }

    @Property(seed = "1", tries = 150)
    void randomActionsAssessExactlyTheAgentsOwnChanges(@ForAll("actions") List<Action> actions) {
        ChangeSimulation simulation = new ChangeSimulation();
        actions.forEach(simulation::perform);
        simulation.finish();
    }

    @Property(seed = "1", tries = 150)
    void doneIsAcceptedExactlyAfterRedChangeAndGreen(@ForAll("steps") List<Step> steps) {
        EvidenceSimulation simulation = new EvidenceSimulation();
        steps.forEach(simulation::perform);
    }

    /** What the model expects of one session. */
    private static final class Agent {
        private final Session session;
        private final Set<String> pendingPaths = new HashSet<>();
        private final Set<String> unauthorizedPaths = new HashSet<>();
        private boolean isTurnOpen;
        private boolean isReadOnly;
        private boolean hasWorker;
        private boolean isWorkerReadOnly;

        Agent(Session session) {
            this.session = session;
        }
    }

    private static final class ChangeSimulation extends SessionFixture {
        private final Set<String> assessedPaths = new HashSet<>();
        private final List<Agent> agents;
        private int fileCount;

        ChangeSimulation() {
            workspace.addCheckout(WORKTREE);
            configure(builder -> builder.evaluator((changes, declared) -> {
                changes.files().forEach(file -> assessedPaths.add(file.path()));
                return new RiskAssessment(List.of(), List.of(), declared);
            }));
            agents = List.of(new Agent(odd.session("first")), new Agent(odd.session("second")));
        }

        void perform(Action action) {
            Agent agent = agents.get(action.isSecondSession() ? 1 : 0);
            String directory = action.isInWorktree() ? WORKTREE : "";
            String name = "File" + ++fileCount + ".java";
            String path = action.isInWorktree() ? WORKTREE + "/" + name : name;
            Session caller = agent.session.inDirectory(directory);
            if (!agent.isTurnOpen && action.kind() != Kind.QUESTION && action.kind() != Kind.WORKER_EDIT) {
                startTurn(agent, false);
            }
            switch (action.kind()) {
                case REQUEST -> startTurn(agent, false);
                case QUESTION -> startTurn(agent, true);
                case MID_TURN_QUESTION -> agent.session.userSaid("What time is it?");
                case CANCEL -> {
                    agent.session.endTurn(new TurnEnd("", true, List.of()));
                    agent.isTurnOpen = false;
                    agent.hasWorker = false;
                }
                case EDIT -> edit(agent, agent.session, agent.isReadOnly, path, name);
                case SCRIPT -> {
                    runCommand(caller, "python gen.py", 0, "", () -> saveFile(path, name));
                    (agent.isReadOnly ? agent.unauthorizedPaths : agent.pendingPaths).add(name);
                }
                case INTERRUPTED_SCRIPT -> {
                    caller.beforeTool(ToolCall.shell("python gen.py " + name));
                    saveFile(path, name);
                    agent.pendingPaths.add(name);
                    startTurn(agent, false);
                }
                case PERSON_EDIT -> saveFile(path, name);
                case COMMIT ->
                    workspace.forCheckout(workspace.findCheckout(directory)).commitAll();
                case TEST_RUN -> runCommand(caller, "mvn test", 0, PASSING_OUTPUT, () -> saveFile(path + ".log", name));
                case LAUNCH_WORKER -> {
                    agent.isWorkerReadOnly = agent.hasWorker ? agent.isWorkerReadOnly : agent.isReadOnly;
                    agent.session.worker("worker").startTurn("Work on it");
                    agent.hasWorker = true;
                }
                case WORKER_EDIT -> {
                    if (agent.hasWorker) {
                        edit(agent, agent.session.worker("worker"), agent.isWorkerReadOnly, path, name);
                    }
                }
                case END_WORKER -> endWorker(agent);
                case STOP -> stop(agent);
            }
        }

        /** Checks that a last turn of each session settles all that it has changed. */
        void finish() {
            for (Agent agent : agents) {
                endWorker(agent);
                startTurn(agent, false);
                stop(agent);
            }
        }

        private void startTurn(Agent agent, boolean isQuestion) {
            agent.session.startTurn(isQuestion ? "Why is it slow?" : "Fix it");
            agent.pendingPaths.addAll(agent.unauthorizedPaths);
            agent.unauthorizedPaths.clear();
            agent.isReadOnly = isQuestion && !agent.hasWorker;
            agent.isTurnOpen = true;
        }

        private void edit(Agent agent, Session caller, boolean isReadOnly, String path, String name) {
            assertThat(writeFile(caller, path, name) instanceof Gate.Deny)
                    .as("denied")
                    .isEqualTo(isReadOnly);
            if (!isReadOnly) {
                agent.pendingPaths.add(name);
            }
        }

        private static void endWorker(Agent agent) {
            agent.session.worker("worker").endTurn("Finished.");
            agent.hasWorker = false;
        }

        private void stop(Agent agent) {
            List<ToolCall> running = agent.hasWorker ? List.of(ToolCall.delegate()) : List.of();
            Closing withoutRiskLine = agent.session.endTurn(new TurnEnd("Done.", false, running));
            agent.isTurnOpen = false;
            boolean owesRiskLine = !agent.hasWorker && !agent.isReadOnly && !agent.pendingPaths.isEmpty();
            assertThat(withoutRiskLine instanceof Closing.SendBack)
                    .as("sent back")
                    .isEqualTo(owesRiskLine);
            if (owesRiskLine) {
                assessedPaths.clear();
                assertThat(agent.session.endTurn(new TurnEnd("Risk: none", false, running)))
                        .isInstanceOf(Closing.Close.class);
                assertThat(assessedPaths).isEqualTo(agent.pendingPaths);
                agent.pendingPaths.clear();
            } else if (!agent.hasWorker) {
                assertThat(withoutRiskLine.text().lines().skip(1).map(line -> line.substring(line.indexOf("File"))))
                        .containsExactlyInAnyOrderElementsOf(agent.unauthorizedPaths);
                agent.unauthorizedPaths.clear();
            }
        }
    }

    private static final class EvidenceSimulation extends SessionFixture {
        private boolean failedOnCurrentSource;
        private boolean hasRed;
        private boolean isGreen;
        private int stepCount;

        EvidenceSimulation() {
            createFeature();
        }

        void perform(Step step) {
            stepCount++;
            switch (step) {
                case EDIT -> changeSource(this::editSource);
                case PERSON_EDIT -> changeSource(() -> saveFile("pom.xml", "version " + stepCount));
                case FAILING_RUN, PASSING_RUN -> {
                    isGreen = step == Step.PASSING_RUN;
                    failedOnCurrentSource = !isGreen;
                    runPytest(session, "", isGreen ? "test_a.py::test_a PASSED" : "test_a.py::test_a FAILED");
                }
                case UNREADABLE_RUN -> runCommand("npm test | tail -1", 0, "");
                case INTERRUPT -> session.startTurn("continue");
                case NEW_SESSION -> {
                    switchSession("session-" + stepCount);
                    session.execute(FEATURE, new Operation.Resume()).orThrow();
                }
                case DONE -> finish();
            }
        }

        private void changeSource(Runnable change) {
            change.run();
            hasRed |= failedOnCurrentSource;
            failedOnCurrentSource = false;
            isGreen = false;
        }

        private void finish() {
            Result<Reply<Task>> result = session.execute(new Operation.Done("T1"));
            assertThat(result instanceof Result.Accepted).as("%s", result).isEqualTo(hasRed && isGreen);
            if (result instanceof Result.Accepted) {
                execute(new Operation.Reopen("T1", "one more round"));
                hasRed = false;
            }
        }
    }
}
