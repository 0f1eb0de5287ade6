package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.insertion;
import static dev.odd.risk.Diffs.removal;

import java.util.List;

final class SecurityCases {
    static final List<RuleCase> ALL = List.of(
            RuleCase.strong("nested-sanitizer", insertion("a.py", """
                        def _name():
                          def sanitize_char(c):
                            return c
                        """), insertion("a.py", """
                        def _name():
                          def lower_char(c):
                            return c
                        """)),
            RuleCase.strong(
                    "sql-interpolation",
                    removal("A.java", "run(\"select a from b where c = '\" + c + \"'\");"),
                    removal("A.java", "run(\"select a from b where c = ?\", c);")),
            RuleCase.strong(
                    "sql-interpolation",
                    insertion("a.ts", "run(`SELECT * FROM archive('${name}')`)"),
                    insertion("a.ts", "run(`SELECT * FROM archive(${literal(name)})`)")),
            RuleCase.strong("guard-options", modified("a.ts", """
                        app.use(cors({
                          origin: site,
                        }))
                        """, """
                        app.use(cors({
                          origin: true,
                        }))
                        """), modified("a.ts", """
                        app.use(zip({
                          origin: site,
                        }))
                        """, """
                        app.use(zip({
                          origin: true,
                        }))
                        """)),
            RuleCase.strong(
                    "cryptography",
                    insertion("a.py", "requests.get(url, verify=False)"),
                    insertion("a.py", "requests.get(url, stream=False)")),
            RuleCase.strong(
                    "input-guard",
                    insertion("a.ts", "el.innerHTML = sanitize(x)"),
                    insertion("a.ts", "el.title = summarize(x)")),
            RuleCase.strong(
                    "hostile-literal",
                    insertion("a.js", "if (key === \"__proto__\") return"),
                    insertion("a.js", "if (key === \"proto\") return")),
            RuleCase.strong(
                    "untrusted-value-check",
                    insertion("a.go", "ok := validateRedirect(next)"),
                    insertion("a.go", "ok := validateAge(next)")),
            RuleCase.strong(
                    "path-containment",
                    insertion("A.java", "if (!f.getCanonicalPath().startsWith(root)) fail();"),
                    insertion("A.java", "if (!name.startsWith(prefix)) fail();")),
            RuleCase.strong(
                    "path-rejection",
                    insertion("A.java", "if (!file.startsWith(root)) { throw new Missing(); }"),
                    insertion("A.java", "if (!file.startsWith(root)) { continue; }")),
            RuleCase.strong(
                    "input-limit",
                    insertion("A.java", "if (depth > MAX_DEPTH) fail();"),
                    insertion("A.java", "if (width > MAX_WIDTH) wrap();")),
            RuleCase.strong(
                    "raw-html", removal("a.ts", "node.innerHTML = text"), removal("a.ts", "node.innerText = text")),
            RuleCase.strong(
                    "file-permissions", insertion("a.py", "os.chmod(path, 0o777)"), insertion("a.py", "os.stat(path)")),
            RuleCase.strong("trust", insertion("a.ts", "cell.trusted = true"), insertion("a.ts", "cell.rusted = true")),
            RuleCase.strong(
                    "dynamic-loading",
                    insertion("A.java", "Class.forName(name);"),
                    insertion("A.java", "Type.forName(name);")));

    private SecurityCases() {}
}
