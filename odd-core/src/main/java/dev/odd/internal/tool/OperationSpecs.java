package dev.odd.internal.tool;

import static dev.odd.internal.tool.ParameterSpec.ofObjects;
import static dev.odd.internal.tool.ParameterSpec.ofString;

import dev.odd.classify.Work;
import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.RefusalCode;
import dev.odd.document.Verdict;
import dev.odd.internal.edit.TaskCompletion;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.tool.ParameterSpec.ValueType;
import dev.odd.operation.HeaderEdit;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.text.internal.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The table of the tool's operations and parameters. */
final class OperationSpecs {
    static final ParameterSpec FEATURE = ofString("feature");
    private static final ParameterSpec TASK = ofString("task");
    private static final ParameterSpec REASON = ofString("reason");
    private static final ParameterSpec QUOTE = ofString("quote");
    private static final ParameterSpec TEXT = ofString("text");
    private static final ParameterSpec UNDERSTOOD = ParameterSpec.of("understood", ValueType.BOOLEAN);
    private static final ParameterSpec RESUMABLE = ParameterSpec.of("resumable", ValueType.BOOLEAN);
    private static final ParameterSpec RISKS = ParameterSpec.of("risks", ValueType.INTEGER_LIST);
    private static final ParameterSpec WHY = ofString("why").asOptional();
    private static final ParameterSpec QUESTION = ofString("question");
    private static final ParameterSpec OBJECTIVE = ofString("objective");
    private static final ParameterSpec TITLE = ofString("title").asOptional();
    private static final ParameterSpec RUNNER = ofString("runner").asOptional();
    private static final ParameterSpec DELIVERY = ofString("delivery").asOptional();
    private static final ParameterSpec REQUEST = ofString("request").asOptional();
    private static final ParameterSpec ID = ofString("id").asOptional();
    private static final ParameterSpec SOURCE = ofString("source").asOptional();
    private static final ParameterSpec SPEC_IDS = ParameterSpec.of("specs", ValueType.STRING_LIST);
    private static final ParameterSpec AFTER =
            ParameterSpec.of("after", ValueType.STRING_LIST).asOptional();
    private static final ParameterSpec SPECS = ofObjects("specs", TEXT, SOURCE, ID);
    private static final ParameterSpec TASKS = ofObjects("tasks", TEXT, SPEC_IDS, AFTER, ID);
    private static final ParameterSpec SCOPE =
            ParameterSpec.of("scope", ValueType.STRING_LIST).asOptional();
    private static final ParameterSpec EVIDENCE = ofString("evidence").asOptional();
    private static final ParameterSpec RED = ofString("red").asOptional();
    private static final ParameterSpec EXCEPTION = ofString("exception").asOptional();
    private static final ParameterSpec COVERED =
            ParameterSpec.of("covered", ValueType.STRING_LIST).asOptional();
    private static final ParameterSpec COMMIT = ofString("commit").asOptional();
    private static final ParameterSpec RISK = ofString("risk").asOptional();
    private static final ParameterSpec KIND =
            ofString("kind").asOptional().withChoices(List.of("decision", "finding", "unverified", "next"));
    private static final ParameterSpec VERDICTS =
            ParameterSpec.of("verdicts", ValueType.STRING_MAP).withChoices(List.of("PASS", "FAIL", "PARTIAL"));
    private static final ParameterSpec NOTE = ofString("note").asOptional();
    private static final ParameterSpec KEEP = ofString("keep").withChoices(List.of("file", "mirror"));

    static final List<OperationSpec> ALL = List.of(
            new OperationSpec(
                    "authorize",
                    "lift a read-only denial with the user's words that ask for a change",
                    List.of(QUOTE),
                    arguments -> new Operation.Authorize(arguments.getString(QUOTE))),
            new OperationSpec(
                    "classify",
                    "small or large? risks are item numbers",
                    List.of(UNDERSTOOD, RESUMABLE, RISKS, WHY),
                    OperationSpecs::parseClassify),
            new OperationSpec(
                    "ask",
                    "one product decision; then end the turn",
                    List.of(QUESTION),
                    arguments -> new Operation.Ask(arguments.getString(QUESTION))),
            new OperationSpec(
                    "create",
                    "track large work. Specs become S1.., tasks T1.. A spec quotes the user's exact words in \"\", or names its"
                            + " source (assumption). runner is the test command. Give request only if asked for",
                    List.of(FEATURE, OBJECTIVE, SPECS, TASKS, TITLE, RUNNER, DELIVERY, REQUEST),
                    OperationSpecs::parseCreate),
            new OperationSpec(
                    "revise",
                    "when requirements change. An item with an id replaces that one; others are added",
                    List.of(REASON, SPECS.asOptional(), TASKS.asOptional(), RUNNER),
                    arguments -> new Operation.Revise(
                            arguments.getString(REASON),
                            parseSpecs(arguments),
                            parseTasks(arguments),
                            arguments
                                    .findString(RUNNER)
                                    .map(HeaderEdit.NONE::withRunner)
                                    .orElse(HeaderEdit.NONE))),
            new OperationSpec(
                    "read",
                    "the document, or a worker's view of it",
                    List.of(TASK.asOptional()),
                    arguments -> new Operation.Read(arguments.findString(TASK))),
            new OperationSpec(
                    "start",
                    "begin a task. To delegate, give reason (mapping, parallel or verification) and scope (paths); it returns the handoff",
                    List.of(TASK, REASON.asOptional(), SCOPE),
                    OperationSpecs::parseStart),
            new OperationSpec(
                    "done",
                    "finish a task. ODD finds the failing and passing runs it saw (or name ids such as E2). exception: why no"
                            + " failing test applies. covered: the specs a worker reports",
                    List.of(TASK, EVIDENCE, RED, EXCEPTION, COVERED, COMMIT, RISK),
                    OperationSpecs::parseDone),
            new OperationSpec(
                    "block",
                    "something outside the list stops it; say what would unblock it",
                    List.of(TASK, REASON),
                    arguments -> new Operation.Block(arguments.getString(TASK), arguments.getString(REASON))),
            new OperationSpec(
                    "drop",
                    "it is no longer needed",
                    List.of(TASK, REASON),
                    arguments -> new Operation.Drop(arguments.getString(TASK), arguments.getString(REASON))),
            new OperationSpec(
                    "reopen",
                    "undo done, block or drop",
                    List.of(TASK, REASON),
                    arguments -> new Operation.Reopen(arguments.getString(TASK), arguments.getString(REASON))),
            new OperationSpec("log", "add to the Log", List.of(TEXT, KIND), OperationSpecs::parseLog),
            new OperationSpec(
                    "pause",
                    "the user limited the work; quote them",
                    List.of(QUOTE),
                    arguments -> new Operation.Pause(arguments.getString(QUOTE))),
            new OperationSpec(
                    "verify",
                    "a verifier's verdict for each spec id; for untracked work the key is \"change\"",
                    List.of(VERDICTS, NOTE),
                    OperationSpecs::parseVerify),
            new OperationSpec("resume", "continue a tracked feature", List.of(), _ -> new Operation.Resume()),
            new OperationSpec(
                    "resolve",
                    "end a conflict with the memory mirror",
                    List.of(KEEP),
                    arguments -> new Operation.Resolve(
                            arguments.getString(KEEP).equals("file")
                                    ? Operation.Resolve.Side.FILE
                                    : Operation.Resolve.Side.MIRROR)));

    static final ParameterSpec OP =
            ofString("op").withChoices(ALL.stream().map(OperationSpec::name).toList());

    private OperationSpecs() {}

    private static Operation<?> parseClassify(Arguments arguments) {
        Set<RiskItem> risks = arguments.getIntegers(RISKS).stream()
                .map(number -> RiskItem.of(number)
                        .orElseThrow(() ->
                                Arguments.createRefusal("`risks` holds item numbers from 1 to 6, not " + number + ".")))
                .collect(Collectors.toSet());
        return new Operation.Classify(
                new Work(arguments.getBoolean(UNDERSTOOD), risks, arguments.getBoolean(RESUMABLE)),
                arguments.findString(WHY));
    }

    private static Operation<?> parseCreate(Arguments arguments) {
        Header header = new Header(
                arguments.getString(TITLE),
                arguments.getString(OBJECTIVE),
                "",
                arguments.getString(DELIVERY),
                arguments.getString(RUNNER));
        return new Operation.Create(
                arguments.getString(FEATURE),
                header,
                parseSpecs(arguments),
                parseTasks(arguments),
                arguments.findString(REQUEST));
    }

    private static List<SpecDraft> parseSpecs(Arguments arguments) {
        return arguments.getObjects(SPECS).stream()
                .map(spec -> new SpecDraft(spec.findString(ID), spec.getString(TEXT), spec.findString(SOURCE)))
                .toList();
    }

    private static List<TaskDraft> parseTasks(Arguments arguments) {
        return arguments.getObjects(TASKS).stream()
                .map(task -> new TaskDraft(
                        task.findString(ID), task.getString(TEXT), task.getStrings(SPEC_IDS), task.findStrings(AFTER)))
                .toList();
    }

    private static Operation<?> parseStart(Arguments arguments) {
        Scope scope = new Scope(arguments.getStrings(SCOPE));
        return arguments.findString(REASON).isEmpty() && scope.paths().isEmpty()
                ? new Operation.Start(arguments.getString(TASK))
                : new Operation.Delegate(arguments.getString(TASK), parseReason(arguments.getString(REASON)), scope);
    }

    private static Reason parseReason(String text) {
        for (String word : Texts.splitWords(text)) {
            switch (word) {
                case "parallel", "paralelo", "paralela", "paralelos" -> {
                    return Reason.PARALLEL_WRITERS;
                }
                case "mapping", "mapeo" -> {
                    return Reason.MAPPING;
                }
                case "verification", "verify", "verifier", "verificacion" -> {
                    return Reason.VERIFICATION;
                }
                default -> {}
            }
        }
        throw new RefusalException(
                RefusalCode.BAD_REASON,
                "Work is delegated only for one `reason`: mapping, parallel or verification. Size is not a reason. To work inline, give only `task`.");
    }

    private static Operation<?> parseDone(Arguments arguments) {
        Optional<RiskLine> risk = arguments
                .findString(RISK)
                .map(text -> RiskLine.parse(text).orElseThrow(TaskCompletion::createRiskRefusal));
        return new Operation.Done(
                arguments.getString(TASK),
                arguments.findString(EVIDENCE),
                arguments.findString(RED),
                arguments.findString(EXCEPTION),
                arguments.getStrings(COVERED),
                arguments.findString(COMMIT),
                risk);
    }

    private static Operation<?> parseLog(Arguments arguments) {
        LogEntry.Kind kind = switch (arguments.getString(KIND)) {
            case "decision" -> LogEntry.Kind.DECISION;
            case "finding" -> LogEntry.Kind.FINDING;
            case "unverified" -> LogEntry.Kind.UNVERIFIED;
            case "next" -> LogEntry.Kind.NEXT;
            default -> LogEntry.Kind.AGENT;
        };
        return new Operation.Log(arguments.getString(TEXT), kind);
    }

    private static Operation<?> parseVerify(Arguments arguments) {
        Map<String, Verdict> verdicts = new HashMap<>();
        arguments.getStringMap(VERDICTS).forEach((id, verdict) -> verdicts.put(id, Verdict.valueOf(verdict)));
        return new Operation.Verify(verdicts, arguments.getString(NOTE));
    }
}
