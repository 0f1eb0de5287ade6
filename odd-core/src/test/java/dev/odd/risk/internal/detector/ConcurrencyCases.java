package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.insertion;
import static dev.odd.risk.Diffs.removal;

import java.util.List;

final class ConcurrencyCases {
    static final List<RuleCase> ALL = List.of(
            RuleCase.strong(
                    "concurrency-term",
                    insertion("a.go", "db.SetMaxOpenConns(10)"),
                    insertion("a.go", "db.SetLogMode(10)")),
            RuleCase.strong(
                    "jvm-async-chain",
                    insertion("A.java", "load().thenCompose(next);"),
                    insertion("A.java", "load().thenReturn(next);")),
            RuleCase.strong("reordered-synchronization", modified("a.go", """
                        func a() {
                          mu.Lock()
                          x()
                          y()
                          z()
                          mu.Unlock()
                        }
                        """, """
                        func a() {
                          mu.Lock()
                          x()
                          mu.Unlock()
                          y()
                          z()
                        }
                        """), modified("a.go", """
                        func a() {
                          begin()
                          x()
                          y()
                          z()
                          end()
                        }
                        """, """
                        func a() {
                          begin()
                          x()
                          end()
                          y()
                          z()
                        }
                        """)),
            RuleCase.strong(
                    "lock-implementation",
                    insertion("A.java", "class FileLock { void a() { b(); } }"),
                    insertion("A.java", "class FileBlock { void a() { b(); } }")),
            RuleCase.strong(
                    "concurrency-term", insertion("a.ts", "inFlight.add(id)"), insertion("a.ts", "flight.add(id)")),
            RuleCase.strong("lock", insertion("A.java", "lock.lock();"), insertion("A.java", "block.unblock(clock);")),
            RuleCase.strong("lock", insertion("a.py", """
                        with self._lock:
                          pass
                        """), insertion("a.py", """
                        with self._block:
                          pass
                        """)),
            RuleCase.strong(
                    "lock",
                    modified("a.rs", "fn a() { let _guard = m.lock(); }", "fn a() { let _ = m.lock(); }"),
                    modified("a.rs", "fn a() { let _guard = m.lock(); }", "fn a() { let _held = m.lock(); }")),
            RuleCase.weak("around-lock", modified("a.py", """
                        def _a():
                          x = 1
                          mutex.lock()
                        """, """
                        def _a():
                          x = 2
                          mutex.lock()
                        """), modified("a.py", """
                        def _a():
                          x = 1
                        def _b():
                          mutex.lock()
                        """, """
                        def _a():
                          x = 2
                        def _b():
                          mutex.lock()
                        """)),
            RuleCase.strong(
                    "atomic-update",
                    insertion("a.py", "rows.update(hits=F(\"hits\") + 1)"),
                    insertion("a.py", "rows.update(hits=0)")),
            RuleCase.strong(
                    "database-lock",
                    insertion("a.py", "run(\"SELECT 1 FROM a FOR UPDATE\")"),
                    insertion("a.py", "show(\"Check for update\")")),
            RuleCase.strong(
                    "jvm-shared-state",
                    removal("A.java", "synchronized (this) { a(); }"),
                    removal("A.java", "show(\"synchronized\");")),
            RuleCase.strong(
                    "jvm-threads",
                    insertion("A.kt", "val x = Executors.newCachedThreadPool()"),
                    insertion("A.kt", "val x = executors.size")),
            RuleCase.strong("goroutines", insertion("a.go", "go work()"), insertion("a.go", "goal := work()")),
            RuleCase.strong(
                    "python-threads",
                    insertion("a.py", "await asyncio.gather(a, b)"),
                    insertion("a.py", "await fetch(a)")),
            RuleCase.strong(
                    "async-ordering", insertion("a.ts", "await Promise.all(jobs)"), insertion("a.ts", "await job")),
            RuleCase.strong(
                    "shared-promise",
                    insertion("a.ts", "this.infoPromise = load()"),
                    insertion("a.ts", "this.info = load()")),
            RuleCase.strong(
                    "stale-result-guard",
                    insertion("a.ts", "let cancelled = false"),
                    insertion("a.ts", "let expanded = false")),
            RuleCase.strong(
                    "rust-threads",
                    insertion("a.rs", "thread::spawn(work);"),
                    insertion("a.rs", "respawn_point(work);")),
            RuleCase.weak("timing", insertion("a.go", "time.Sleep(delay)"), insertion("a.go", "time.Since(start)")),
            RuleCase.strong(
                    "await-change",
                    modified("a.ts", "save()", "await save()"),
                    modified("a.ts", "await save()", "await save(1)")),
            RuleCase.strong(
                    "lock-scope",
                    modified("A.java", "synchronized (this) { a(); b(); }", "synchronized (this) { a(); } b();"),
                    modified("A.java", "if (ready) { a(); b(); }", "if (ready) { a(); } b();")),
            RuleCase.strong("lock-scope", modified("a.py", """
                        with self._mutex:
                          a()
                          b()
                        """, """
                        with self._mutex:
                          a()
                        b()
                        """), modified("a.py", """
                        with open(path):
                          a()
                          b()
                        """, """
                        with open(path):
                          a()
                        b()
                        """)),
            RuleCase.strong(
                    "lock-scope",
                    modified("A.java", "a(); permits.release();", "try { a(); } finally { permits.release(); }"),
                    modified("A.java", "a(); stream.close();", "try { a(); } finally { stream.close(); }")),
            RuleCase.strong(
                    "lock-scope",
                    modified(
                            "A.java",
                            "lock.lock(); try { a(); } finally { lock.unlock(); } ",
                            "lock.lock(); try {  } finally { lock.unlock(); } a();"),
                    modified(
                            "A.java",
                            "begin(); try { a(); } finally { end(); } ",
                            "begin(); try {  } finally { end(); } a();")));

    private ConcurrencyCases() {}
}
