package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.LogEntry;
import dev.odd.fixture.SessionFixture;
import dev.odd.operation.Operation;
import dev.odd.spi.Event;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SessionLifecycleTest extends SessionFixture {
    private static final int SESSION_COUNT = 1_000;

    @Test
    void deletedSessionIsNotListedAndHasNoMessages() {
        createFeature();
        odd.session("second").startTurn("Hello.");

        session.delete();

        assertThat(odd.sessionIds()).containsExactly("second");
        assertThat(sessionStore.entries(SESSION_ID, "words")).isEmpty();
    }

    @Test
    void reusedIdContinuesRunNumbersOfFeature() {
        createFeature();
        runFailingTests();
        session.delete();

        session.startTurn("Continue the export.");
        execute(new Operation.Resume());
        editSource();

        assertThat(runCommand("mvn test", 0, PASSING_OUTPUT)).contains("E2");
        assertThat(execute(new Operation.Done("T1")).evidence()).startsWith("RED: 1/3 failed; GREEN: 3/3");
    }

    @Test
    void runEventHasTimeWorkerAndRunId() {
        createFeature();

        runFailingTests(session.worker("tester"));

        assertThat(events.getLast())
                .isEqualTo(new Event(
                        Event.Type.RUN_RECORDED,
                        SESSION_ID,
                        FEATURE,
                        "FAILED",
                        clock.instant(),
                        Optional.of("tester"),
                        Optional.of("E1")));
    }

    @Test
    void doneEventNamesPassingRun() {
        createFeature();

        finishTask("T1");

        assertThat(events)
                .filteredOn(event -> event.type() == Event.Type.TASK_DONE)
                .extracting(Event::runId)
                .containsExactly(Optional.of("E2"));
    }

    @Test
    @Tag("concurrent")
    void concurrentSessionsLoseNoEntryOfSharedDocument() throws Exception {
        createFeature();

        runConcurrently(index -> {
            Session caller = odd.session("session-" + index);
            caller.startTurn("Record finding " + index + ".");
            runPassingTests(caller);
            return caller.execute(FEATURE, new Operation.Log("finding " + index, LogEntry.Kind.FINDING))
                    .orThrow();
        });

        assertThat(getLogTexts().stream()
                        .filter(text -> text.startsWith("finding "))
                        .distinct())
                .hasSize(SESSION_COUNT);
        assertThat(events)
                .extracting(Event::type)
                .doesNotContain(Event.Type.FAULT)
                .filteredOn(Event.Type.RUN_RECORDED::equals)
                .hasSize(SESSION_COUNT);
        assertThat(odd.sessionIds()).hasSize(SESSION_COUNT + 1);
    }

    /** Every reference to a session's state is keyed by its id, so an unreachable id shows that nothing is retained. */
    @Test
    @Tag("concurrent")
    void deletedSessionsAreGarbageCollected() throws Exception {
        List<WeakReference<String>> ids = runConcurrently(index -> {
            String id = "session-" + index;
            Session caller = odd.session(id);
            caller.startTurn("Run the tests.");
            runPassingTests(caller);
            caller.endTurn("They pass.");
            return new WeakReference<>(id);
        });
        events.clear();
        System.gc();
        assertThat(ids).noneMatch(id -> id.refersTo(null));

        odd.sessionIds().forEach(id -> odd.session(id).delete());
        System.gc();

        assertThat(ids).allMatch(id -> id.refersTo(null));
    }

    private static <T> List<T> runConcurrently(IntFunction<T> action) throws Exception {
        CyclicBarrier start = new CyclicBarrier(SESSION_COUNT);
        List<Callable<T>> tasks = IntStream.range(0, SESSION_COUNT)
                .<Callable<T>>mapToObj(index -> () -> {
                    start.await();
                    return action.apply(index);
                })
                .toList();
        try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
            return executor.invokeAll(tasks).stream().map(Future::resultNow).toList();
        }
    }
}
