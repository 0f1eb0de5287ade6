package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.evidence.Outcome;
import dev.odd.fixture.SessionFixture;
import dev.odd.spi.Event;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class AsyncToolTest extends SessionFixture {
    private static final ToolCall TEST_RUN = ToolCall.shell("mvn test");
    private static final ToolResult PASSED = ToolResult.exited(0, PASSING_OUTPUT);

    private final CompletableFuture<ToolResult> execution = new CompletableFuture<>();

    @Test
    void resultKeepsNoteSeparateFromOutput() {
        CompletableFuture<ToolRun> run = session.runToolAsync(TEST_RUN, () -> execution);
        assertThat(run).isNotDone();

        execution.complete(PASSED);

        assertThat(run)
                .isCompletedWithValue(new ToolRun.Completed(PASSED, Optional.of("ODD: run E1 (`mvn test`): 3/3.")));
    }

    @Test
    void deniedToolDoesNotStart() {
        session.startTurn("Why is the export slow?");

        CompletableFuture<ToolRun> run = session.runToolAsync(ToolCall.write(SOURCE_PATH), () -> {
            throw new AssertionError("The tool started");
        });

        assertThat(run.join()).isInstanceOf(ToolRun.Denied.class);
    }

    @Test
    void failedStageIsInterruptedResult() {
        execution.completeExceptionally(new IllegalStateException("timeout"));

        assertThat(session.runToolAsync(ToolCall.other(), () -> execution))
                .isCompletedWithValue(
                        new ToolRun.Completed(new ToolResult(Outcome.INTERRUPTED, "Error: timeout"), Optional.empty()));
    }

    @Test
    void cancellationDoesNotLoseRun() {
        session.runToolAsync(TEST_RUN, () -> execution).cancel(true);

        execution.complete(PASSED);

        assertThat(events).extracting(Event::type).containsExactly(Event.Type.RUN_RECORDED);
    }
}
