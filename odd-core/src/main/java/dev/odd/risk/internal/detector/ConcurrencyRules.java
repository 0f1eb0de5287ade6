package dev.odd.risk.internal.detector;

import static dev.odd.risk.RiskRule.Side.AROUND;
import static dev.odd.risk.RiskRule.Side.EITHER;
import static dev.odd.risk.RiskRule.Side.REORDERED;
import static dev.odd.risk.RiskRule.View.CODE;
import static dev.odd.risk.RiskRule.View.EDITED_WORDS;
import static dev.odd.risk.RiskRule.View.FUNCTION;
import static dev.odd.risk.RiskRule.View.TEXT;
import static dev.odd.risk.RiskRule.View.WORDS;
import static dev.odd.risk.internal.detector.FileFilters.GO;
import static dev.odd.risk.internal.detector.FileFilters.JAVASCRIPT;
import static dev.odd.risk.internal.detector.FileFilters.JVM;
import static dev.odd.risk.internal.detector.FileFilters.PROGRAM_OR_SQL;
import static dev.odd.risk.internal.detector.FileFilters.PYTHON;
import static dev.odd.risk.internal.detector.FileFilters.RUST;
import static dev.odd.risk.internal.source.Regex.annotations;
import static dev.odd.risk.internal.source.Regex.calls;
import static dev.odd.risk.internal.source.Regex.ignoreCase;
import static dev.odd.risk.internal.source.Regex.methodCalls;
import static dev.odd.risk.internal.source.Regex.words;

import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskRule;
import java.util.List;

/** The rules for item 4. A plain {@code await} is not a risk, because it rarely orders concurrent work. */
final class ConcurrencyRules {
    private static final RuleFactory RULES = new RuleFactory(RiskItem.CONCURRENCY, EITHER);

    private static final String WITH_STATEMENT = "^(async )?with [a-z_. ]*";

    static final List<RiskRule> TABLE = List.of(
            RULES.create(
                            "reordered-synchronization",
                            "a lock or a wait is reordered",
                            WORDS,
                            methodCalls(
                                            "(r |try )?(un)?lock",
                                            "acquire|release|wait|notify|notify all|signal|count down")
                                    + "\\)",
                            "^(go |close\\(|await |synchronized)")
                    .on(REORDERED),
            RULES.create(
                    "lock-implementation",
                    "the code of a lock or a work queue",
                    FUNCTION,
                    "\\b(lock|mutex|semaphore|latch|barrier)\\.",
                    "\\b(thread pool|worker pool|(run|work|task|job) queue[a-z ]*)\\.",
                    "\\.(try )?(un)?lock$"),
            RULES.create(
                    "concurrency-term",
                    "concurrent work",
                    EDITED_WORDS,
                    words("deadlock|race|optimistic lock\\w*|write conflict|concurrent modification"),
                    words("thread ?(safe|local)|in ?flight|concurren(cy|tly)|reentrant|rlock|wait group|mu\\."),
                    words("(max|num) (workers|threads|concurrent)", "lock (key|timeout|owner|ttl|expir\\w+)"),
                    words("leader election|retry on conflict", "max open conns|(max|maximum|core) pool size")),
            RULES.create(
                    "lock",
                    "a lock",
                    WORDS,
                    words("mutex|semaphore", "(reentrant|read write|stamped|rw|file|advisory|advisory xact|spin) lock"),
                    words("(acquire|release|try|with) lock", "lock mode type"),
                    words("(select|with) for update|pessimistic|clause\\.locking|set ?nx"),
                    methodCalls("(r |try |read |write )?(un)?lock") + "\\)",
                    calls("lock\\.(acquire|release|locked)"),
                    WITH_STATEMENT + words("lock|cond|condition"),
                    "\\b(r ?)?lock\\(\\)$"),
            RULES.create(
                            "around-lock",
                            "code that runs under a lock",
                            WORDS,
                            "\\.(r |try )?lock\\(\\)",
                            words("synchronized"),
                            WITH_STATEMENT + words("lock|mutex|cond"))
                    .on(AROUND)
                    .weak(),
            RULES.create("atomic-update", "an update that must not be lost", TEXT, "\\.update\\(\\w+=F\\(", "^\\$inc:"),
            RULES.create(
                            "database-lock",
                            "a database lock",
                            TEXT,
                            "\\b(FOR UPDATE|SKIP LOCKED|LOCK TABLES?|ISOLATION LEVEL|GET_LOCK\\()",
                            ignoreCase("select .* from .* for update", "pg_(try_)?advisory_"))
                    .in(PROGRAM_OR_SQL),
            RULES.create(
                            "jvm-shared-state",
                            "shared state between threads",
                            CODE,
                            words("[sS]ynchronized|[vV]olatile|synchronized(Map|List|Set)|notifyAll|LockSupport"),
                            words("Atomic(Integer|Long|Boolean|Reference)\\w*|compareAndSet|ThreadLocal"),
                            words("Concurrent\\w*(Map|Queue|Deque|Set)|CopyOnWrite\\w+|\\w*BlockingQueue"),
                            words("CountDownLatch|CyclicBarrier"))
                    .in(JVM),
            RULES.create(
                            "jvm-threads",
                            "work on other threads",
                            CODE,
                            "\\b(Executors\\.|\\w*ExecutorService|ThreadPool\\w*Executor|ForkJoinPool|Schedulers\\.)",
                            "\\b(Thread\\.(of|start)|CompletableFuture\\.(all|any)Of)",
                            "\\b(Dispatchers\\.|GlobalScope|runBlocking|runOnUiThread)",
                            calls(
                                    "new Thread|parallelStream|(supply|run)Async|awaitAll|awaitTermination|invokeLater|setDaemon"),
                            calls(
                                    "\\w*[tT]hread\\.(join|start|interrupt)",
                                    "[eE]xecutor\\w*\\.(submit|execute|schedule\\w*)"),
                            annotations("Async|Version|GuardedBy|Lock"),
                            "[jJ]ob\\??" + methodCalls("(cancel|join)\\w*"),
                            methodCalls("concatMap|switchMap|subscribeOn|publishOn"))
                    .in(JVM),
            RULES.create(
                            "jvm-async-chain",
                            "async ordering",
                            CODE,
                            "\\." + words("then(Apply|Accept|Compose|Combine|Run)(Async)?", "whenComplete"),
                            words("(get|update)And(Set|Update|Get)"),
                            "\\b(launch|async)$",
                            calls("withContext"))
                    .in(JVM),
            RULES.create(
                            "goroutines",
                            "goroutines or channels",
                            CODE,
                            "^(go |select$|close\\()",
                            "\\bchan |<-",
                            "\\b(sync|atomic|errgroup|singleflight)\\.[A-Z]",
                            calls("wg\\.(Add|Done|Wait|Go)", "context\\.WithCancel"),
                            "[oO]nce\\.Do\\(")
                    .in(GO),
            RULES.create(
                            "python-threads",
                            "threads or tasks",
                            CODE,
                            "\\b(threading|multiprocessing|concurrent\\.futures)\\.[A-Za-z]",
                            "\\b(Thread|Process)PoolExecutor",
                            calls("Thread|create_task|ensure_future|\\w+_threadsafe|run_in_executor|flock"),
                            words("asyncio\\.(gather|wait|wait_for|shield|to_thread)"),
                            words("asyncio\\.(Lock|Event|Queue|Condition|TaskGroup|CancelledError)"),
                            words("queue\\.(Queue|Empty|Full)"),
                            methodCalls("get_nowait|put_nowait|task_done|join_thread|on_commit"),
                            "(thread|worker|task)" + methodCalls("join|cancel"))
                    .in(PYTHON),
            RULES.create(
                            "async-ordering",
                            "async ordering",
                            CODE,
                            calls(
                                    "Promise\\.(all|allSettled|race|any)",
                                    "new (Worker|SharedArrayBuffer)",
                                    "process\\.nextTick"),
                            "\\bAtomics\\.",
                            words("pLimit|PQueue|queueMicrotask|setImmediate"),
                            calls("switchMap|concatMap|mergeMap|exhaustMap|forkJoin"),
                            "\\.forEach\\(async\\b",
                            calls("async\\.(parallel|series|waterfall|queue|\\w+(Series|Limit))"))
                    .in(JAVASCRIPT),
            RULES.create(
                            "shared-promise",
                            "a promise that callers share",
                            CODE,
                            "^(this\\.)?#?\\w+Promise ?(\\?\\?|\\|\\|)?= ",
                            "^(let|private) \\w+\\??: Promise<")
                    .in(JAVASCRIPT),
            RULES.create(
                            "stale-result-guard",
                            "a guard against a stale result",
                            CODE,
                            "^let (active|ignore|cancell?ed|(is)?[mM]ounted|isCurrent) = (true|false)")
                    .in(JAVASCRIPT),
            RULES.create(
                            "rust-threads",
                            "threads or tasks",
                            CODE,
                            calls("spawn(_blocking)?", "par_iter"),
                            "\\b(Atomic[A-Z]\\w+|Ordering::(Relaxed|SeqCst|Acq|Rel)|mpsc::|Condvar|(select|join)!)",
                            "unsafe impl.* (Send|Sync) ")
                    .in(RUST),
            RULES.create("timing", "timing", CODE, calls("setTimeout", "(time|Thread)\\.[sS]leep"), "^@Transactional")
                    .weak());

    private ConcurrencyRules() {}
}
