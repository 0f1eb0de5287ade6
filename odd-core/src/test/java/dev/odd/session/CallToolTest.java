package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.odd.classify.Work;
import dev.odd.delegation.Reason;
import dev.odd.delegation.Scope;
import dev.odd.document.Header;
import dev.odd.document.LogEntry;
import dev.odd.document.Task;
import dev.odd.document.Verdict;
import dev.odd.fixture.SessionFixture;
import dev.odd.internal.tool.ArgumentParser;
import dev.odd.operation.HeaderEdit;
import dev.odd.operation.Operation;
import dev.odd.operation.SpecDraft;
import dev.odd.operation.TaskDraft;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Parsing of the model's JSON arguments. */
class CallToolTest extends SessionFixture {

    static Stream<Arguments> listCalls() {
        Map<String, Object> spec = Map.of("id", "S1", "text", "a", "source", "assumption");
        Map<String, Object> task = Map.of("id", "T2", "text", "b", "specs", List.of("S1"), "after", List.of("T1"));
        List<SpecDraft> specs = List.of(SpecDraft.of("a").withId("S1").withSource("assumption"));
        List<TaskDraft> tasks = List.of(TaskDraft.of("b", "S1").withId("T2").withAfter("T1"));
        return Stream.of(
                arguments(Map.of("op", "authorize", "quote", " a\r\nb "), new Operation.Authorize("a\nb")),
                arguments(
                        Map.of(
                                "op",
                                "classify",
                                "understood",
                                true,
                                "resumable",
                                false,
                                "risks",
                                List.of(2.0),
                                "why",
                                "w"),
                        new Operation.Classify(new Work(true, Set.of(RiskItem.SECURITY), false), Optional.of("w"))),
                arguments(Map.of("op", "ask", "question", "q"), new Operation.Ask("q")),
                arguments(
                        Map.of(
                                "op",
                                "create",
                                "feature",
                                "f",
                                "objective",
                                "o",
                                "specs",
                                List.of(spec),
                                "tasks",
                                List.of(task),
                                "title",
                                "t",
                                "runner",
                                "r",
                                "delivery",
                                "d",
                                "request",
                                "w"),
                        new Operation.Create("f", new Header("t", "o", "", "d", "r"), specs, tasks, Optional.of("w"))),
                arguments(
                        Map.of(
                                "op",
                                "revise",
                                "reason",
                                "x",
                                "tasks",
                                List.of(Map.of("text", "b", "specs", List.of())),
                                "runner",
                                "r"),
                        new Operation.Revise(
                                "x", List.of(), List.of(TaskDraft.of("b")), HeaderEdit.NONE.withRunner("r"))),
                arguments(Map.of("op", "read"), new Operation.Read()),
                arguments(Map.of("op", "start", "task", "T1"), new Operation.Start("T1")),
                arguments(
                        Map.of(
                                "op",
                                "start",
                                "task",
                                "T1",
                                "reason",
                                "",
                                "scope",
                                List.of(),
                                "understood",
                                false,
                                "specs",
                                List.of(),
                                "verdicts",
                                Map.of(),
                                "note",
                                " "),
                        new Operation.Start("T1")),
                arguments(
                        Map.of("op", "start", "task", "T1", "reason", "Parallel writers", "scope", List.of("src")),
                        new Operation.Delegate("T1", Reason.PARALLEL_WRITERS, Scope.of("src"))),
                arguments(
                        Map.of("op", "start", "task", "T1", "reason", "mapping"),
                        new Operation.Delegate("T1", Reason.MAPPING, Scope.of())),
                arguments(
                        Map.of("op", "start", "task", "T1", "reason", "verificación"),
                        new Operation.Delegate("T1", Reason.VERIFICATION, Scope.of())),
                arguments(
                        Map.of(
                                "op",
                                "done",
                                "task",
                                "T1",
                                "evidence",
                                "E2",
                                "red",
                                "E1",
                                "exception",
                                "e",
                                "covered",
                                List.of("S1"),
                                "commit",
                                "HEAD",
                                "risk",
                                "Risk: none"),
                        new Operation.Done("T1")
                                .withEvidence("E2")
                                .withRed("E1")
                                .withException("e")
                                .withCovered("S1")
                                .withCommit("HEAD")
                                .withRisk(RiskLine.NONE)),
                arguments(Map.of("op", "block", "task", "T1", "reason", "x"), new Operation.Block("T1", "x")),
                arguments(Map.of("op", "drop", "task", "T1", "reason", "x"), new Operation.Drop("T1", "x")),
                arguments(Map.of("op", "reopen", "task", "T1", "reason", "x"), new Operation.Reopen("T1", "x")),
                arguments(Map.of("op", "log", "text", "x"), new Operation.Log("x")),
                arguments(
                        Map.of("op", "log", "text", "x", "kind", "Decision"),
                        new Operation.Log("x", LogEntry.Kind.DECISION)),
                arguments(
                        Map.of("op", "log", "text", "x", "kind", "finding"),
                        new Operation.Log("x", LogEntry.Kind.FINDING)),
                arguments(
                        Map.of("op", "log", "text", "x", "kind", "unverified"),
                        new Operation.Log("x", LogEntry.Kind.UNVERIFIED)),
                arguments(Map.of("op", "log", "text", "x", "kind", "next"), new Operation.Log("x", LogEntry.Kind.NEXT)),
                arguments(Map.of("op", "pause", "quote", "x"), new Operation.Pause("x")),
                arguments(
                        Map.of("op", "verify", "verdicts", Map.of("S1", "pass"), "note", "n"),
                        new Operation.Verify(Map.of("S1", Verdict.PASS), "n")),
                arguments(Map.of("op", "resume"), new Operation.Resume()),
                arguments(Map.of("op", "resolve", "keep", "file"), new Operation.Resolve(Operation.Resolve.Side.FILE)),
                arguments(
                        Map.of("op", "resolve", "keep", "mirror"),
                        new Operation.Resolve(Operation.Resolve.Side.MIRROR)));
    }

    @ParameterizedTest
    @MethodSource("listCalls")
    void argumentsParseToTypedOperation(Map<String, ?> json, Operation<?> expected) {
        assertThat(ArgumentParser.parse(json).orThrow().operation()).isEqualTo(expected);
    }

    static Stream<Arguments> listInvalidCalls() {
        return Stream.of(
                arguments(Map.of(), "bad-arguments", "`op` must be a string: authorize"),
                arguments(Map.of("op", "finish"), "unknown-op", "done"),
                arguments(
                        Map.of("op", "block", "task", "T1"),
                        "bad-arguments",
                        "`reason` is missing; give a string. block takes: task, reason, feature?."),
                arguments(Map.of("op", "done", "task", 1), "bad-arguments", "`task` must be a string."),
                arguments(
                        Map.of("op", "done", "task", "T1", "excepton", "x"),
                        "bad-arguments",
                        "`excepton` is not a field"),
                arguments(Map.of("op", "read", "force", true), "bad-arguments", "`force` is not a field"),
                arguments(Map.of("op", "read", "limit", 0), "bad-arguments", "`limit` is not a field"),
                arguments(Map.of("op", "done", "task", "T1", "risk", "high"), "bad-arguments", "items from 1 to 6"),
                arguments(
                        Map.of("op", "revise", "reason", "x", "specs", List.of("a")),
                        "bad-arguments",
                        "each with text, source?, id?"),
                arguments(
                        Map.of("op", "classify", "understood", "yes", "resumable", true, "risks", List.of()),
                        "bad-arguments",
                        "true or false"),
                arguments(
                        Map.of("op", "classify", "understood", true, "resumable", true, "risks", List.of(7)),
                        "bad-arguments",
                        "not 7"),
                arguments(
                        Map.of("op", "classify", "understood", true, "resumable", true, "risks", List.of(1.5)),
                        "bad-arguments",
                        "whole numbers"),
                arguments(
                        Map.of("op", "verify", "verdicts", Map.of("S1", "MAYBE")),
                        "bad-arguments",
                        "PASS, FAIL, PARTIAL"),
                arguments(
                        Map.of("op", "start", "task", "T1", "reason", "it is a big roadmap item"),
                        "bad-reason",
                        "Size is not a reason"),
                arguments(
                        Map.of("op", "start", "task", "T1", "scope", List.of("src")),
                        "bad-reason",
                        "mapping, parallel or verification"));
    }

    @ParameterizedTest
    @MethodSource("listInvalidCalls")
    void invalidArgumentsAreRefusedWithCause(Map<String, ?> json, String code, String cause) {
        assertThat(session.callTool(json)).isInstanceOfSatisfying(ToolReply.Refused.class, refused -> {
            assertThat(refused.ok()).isFalse();
            assertThat(refused.code()).isEqualTo(code);
            assertThat(refused.text()).contains(cause);
        });
    }

    @Test
    void oversizedTextIsRefusedWithLimitAndActualSize() {
        assertThat(session.callTool(Map.of("op", "log", "text", "x".repeat(16 * 1024 * 1024)))
                        .text())
                .contains("16777220", "16777216");
    }

    @Test
    void oversizedListIsRefusedWithLimitAndActualSize() {
        assertThat(session.callTool(Map.of("op", "start", "task", "T1", "scope", Collections.nCopies(20_001, "a")))
                        .text())
                .contains("20001", "20000");
    }

    @Test
    void cyclicArgumentsAreRefused() {
        List<Object> cycle = new ArrayList<>();
        cycle.add(Collections.singletonMap("self", cycle));

        assertThat(session.callTool(Map.of("op", "log", "text", cycle)).text())
                .contains("nested 9 or more levels deep; the limit is 8");
    }

    @Test
    void callAppliesToNamedFeature() {
        saveDocument(FEATURE, createDocument("", Task.open("T1", "a", List.of())));

        assertThat(session.callTool(Map.of("op", "start", "task", "T1", "feature", FEATURE)))
                .isEqualTo(new ToolReply.Accepted(
                        "T1 is in progress.\nNext: T1: a. See a test fail, make it pass, then call done."))
                .matches(ToolReply::ok);
    }

    @Test
    void definitionIsWithinItsBudget() {
        ToolDefinition tool = session.tool().orElseThrow();

        assertThat(tool).isEqualTo(odd.tool());
        assertThat(tool.name() + tool.description() + tool.schema()).hasSizeLessThanOrEqualTo(3_500);
    }

    @Test
    void descriptionListsEachOperationWithItsParameters() {
        assertThat(odd.tool().description())
                .contains("\nrevise(reason,specs?,tasks?,runner?): when requirements change", "\nresume(): ");
    }

    @Test
    void schemaRequiresOnlyOpAndTypesEachParameter() {
        assertThat(odd.tool().schema().replace('"', '\''))
                .startsWith("{'type':'object','properties':{'op':{'type':'string','enum':['authorize','classify',")
                .contains(
                        "'understood':{'type':'boolean'}",
                        "'risks':{'type':'array','items':{'type':'integer'}}",
                        "'scope':{'type':'array','items':{'type':'string'}}",
                        "'specs':{'type':'array','items':{'type':'object','properties':{'text':{'type':'string'},",
                        "'verdicts':{'type':'object','additionalProperties':{'type':'string','enum':['PASS','FAIL','PARTIAL']}}")
                .endsWith("'required':['op']}");
    }
}
