package dev.odd.examples;

import dev.odd.delegation.BatchPlan;
import dev.odd.delegation.Handoff;
import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.delegation.VerdictReport;
import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Task;
import dev.odd.document.Verdict;
import dev.odd.evidence.Outcome;
import dev.odd.git.GitOdd;
import dev.odd.guard.Closing;
import dev.odd.markdown.FeatureMerge;
import dev.odd.operation.HeaderEdit;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskLine;
import dev.odd.session.Odd;
import dev.odd.session.Session;
import dev.odd.session.ToolCall;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/**
 * An orchestrator that uses only typed calls. It plans three tasks, runs the independent ones in worktrees on virtual
 * threads, merges their documents, verifies and closes.
 */
public final class ParallelOrchestrator {
    private static final String FEATURE = "export";
    private static final String DOCUMENT_PATH = "odd/tasks/export.md";
    private static final String TEST_COMMAND = "mvn -B test";

    /** The test and the code that a scripted writer produces. */
    private record Solution(String className, String expectedFor1250, String expression) {
        Scope getScope() {
            return Scope.of(Shop.getSourcePath(className), Shop.getTestPath(className));
        }
    }

    private static final Map<String, Solution> SOLUTIONS = Map.of(
            "T1", new Solution("Amount", "12.50", "java.math.BigDecimal.valueOf(value, 2).toString()"),
            "T2", new Solution("Serial", "INV1250", "\"INV\" + value"),
            "T3", new Solution("Row", "INV1250,12.50", "Serial.of(value) + \",\" + Amount.of(value)"));

    private final Shop shop;
    private final Path worktreesDirectory;
    private final Odd odd;
    private final Session session;
    private final PrintStream out;

    private ParallelOrchestrator(Path directory, PrintStream out) throws IOException {
        this.shop = Shop.create(Files.createDirectory(directory.resolve("shop")), "Amount", "Serial", "Row");
        this.worktreesDirectory = shop.root().resolveSibling("worktrees");
        this.odd = GitOdd.at(shop.root()).subagents(true).build();
        this.session = odd.session("orchestrator");
        this.out = out;
    }

    /** Runs the scenario in a temporary repository. */
    public static void main(String[] arguments) throws IOException {
        ScriptedAgent.runInTemporaryDirectory(ParallelOrchestrator::run);
    }

    static void run(Path directory, PrintStream out) throws IOException {
        new ParallelOrchestrator(directory, out).runFeature();
    }

    private void runFeature() throws IOException {
        FeatureDocument document = createFeature();
        Map<String, Scope> scopes = SOLUTIONS.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().getScope()));
        BatchPlan plan = BatchPlan.of(document, scopes, 2).orThrow();
        for (List<BatchPlan.Assignment> batch : plan.batches()) {
            out.println("Batch: "
                    + batch.stream().map(assignment -> assignment.task().id()).toList());
            if (batch.size() == 1) {
                implementTask(session, shop, batch.getFirst().task().id());
            } else {
                runInWorktrees(batch);
            }
        }
        verifyFeature();
        out.println(
                switch (session.endTurn("The export is finished.\nRisk: none")) {
                    case Closing.Close close -> "Closed:\n" + close.report();
                    case Closing.SendBack sendBack -> "Sent back:\n" + sendBack.message();
                });
        out.println(shop.read(DOCUMENT_PATH).output());
    }

    private FeatureDocument createFeature() {
        session.startTurn("Export invoices. Amounts have two decimals. Numbers start with INV.");
        Operation.Create create = new Operation.Create(
                FEATURE,
                "export invoices as CSV rows.",
                List.of(SpecDraft.of("\"Amounts have two decimals.\""), SpecDraft.of("\"Numbers start with INV.\"")),
                List.of(
                        TaskDraft.of("format amounts", "S1"),
                        TaskDraft.of("format numbers", "S2"),
                        TaskDraft.of("format rows", "S1", "S2").withAfter("T1", "T2")));
        FeatureDocument document = session.execute(create).orThrow().value();
        out.println("Planned " + document.tasks().size() + " tasks.");
        return session.execute(new Operation.Revise("the project uses Maven", HeaderEdit.NONE.withRunner("mvn test")))
                .orThrow()
                .value();
    }

    private void runInWorktrees(List<BatchPlan.Assignment> batch) throws IOException {
        shop.commitAll("Plan the next batch");
        DocumentText base = readDocument(session);
        List<CompletableFuture<DocumentText>> results = new ArrayList<>();
        try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (BatchPlan.Assignment assignment : batch) {
                String taskId = assignment.task().id();
                shop.runGit("worktree", "add", "-q", "-b", taskId, "../worktrees/" + taskId);
                results.add(CompletableFuture.supplyAsync(() -> runWorker(taskId), executor));
            }
        }
        for (int index = 0; index < batch.size(); index++) {
            shop.runGit("merge", "-q", "--no-edit", batch.get(index).task().id());
            mergeDocument(base, results.get(index).join());
        }
        shop.commitAll("Record the batch");
    }

    /** A worker has its own session, and finishes its task in its worktree's copy of the document. It commits only source. */
    private DocumentText runWorker(String taskId) {
        Shop worktree = new Shop(worktreesDirectory.resolve(taskId));
        Session worker =
                odd.session("worker-" + taskId).inDirectory(worktree.root().toString());
        worker.execute(FEATURE, new Operation.Resume()).orThrow();
        implementTask(worker, worktree, taskId);
        try {
            worktree.runGit("add", "src");
            worktree.runGit("commit", "-qm", "Implement " + taskId);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        DocumentText document = readDocument(worker);
        worker.delete();
        return document;
    }

    private void implementTask(Session caller, Shop checkout, String taskId) {
        Solution solution = Objects.requireNonNull(SOLUTIONS.get(taskId));
        String name = solution.className();
        caller.execute(new Operation.Start(taskId)).orThrow();
        writeFile(caller, checkout, Shop.getTestPath(name), Shop.formatTest(name, 1250, solution.expectedFor1250()));
        caller.runTool(ToolCall.shell(TEST_COMMAND), () -> checkout.run(TEST_COMMAND));
        writeFile(caller, checkout, Shop.getSourcePath(name), Shop.formatSource(name, solution.expression()));
        caller.runTool(ToolCall.shell(TEST_COMMAND), () -> checkout.run(TEST_COMMAND));
        Task task = caller.execute(new Operation.Done(taskId).withRisk(RiskLine.NONE))
                .orThrow()
                .value();
        out.println(task.id() + " is done: " + task.evidence());
    }

    private void mergeDocument(DocumentText base, DocumentText theirs) throws IOException {
        FeatureMerge merge = FeatureMerge.of(base, readDocument(session), theirs);
        if (!merge.isClean()) {
            throw new IllegalStateException("The documents conflict: " + merge.conflicts());
        }
        shop.write(DOCUMENT_PATH, merge.text());
    }

    /** The scripted verifier passes each spec if the tests pass. */
    private void verifyFeature() throws IOException {
        Handoff handoff = session.execute(new Operation.Delegate("T3", Reason.VERIFICATION, Scope.of("src")))
                .orThrow()
                .value();
        Session verifier = session.worker("verifier");
        verifier.startTurn(handoff.write());
        Verdict verdict = shop.run(TEST_COMMAND).outcome() == Outcome.SUCCEEDED ? Verdict.PASS : Verdict.FAIL;
        String report = handoff.specs().stream().map(id -> id + " " + verdict).collect(Collectors.joining("\n"));
        verifier.endTurn(report);
        session.execute(new Operation.Verify(VerdictReport.parse(report).bySpec()))
                .orThrow();
    }

    private static DocumentText readDocument(Session caller) {
        return caller.execute(new Operation.Read()).orThrow().value();
    }

    private static void writeFile(Session caller, Shop checkout, String path, String text) {
        caller.runTool(ToolCall.write(path), () -> checkout.write(path, text));
    }
}
