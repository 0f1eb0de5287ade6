package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.insertion;
import static dev.odd.risk.Diffs.removal;

import java.util.List;

final class AccessControlCases {
    static final List<RuleCase> ALL = List.of(
            RuleCase.strong(
                    "origin-check",
                    insertion("a.js", "if (event.origin !== site) return"),
                    insertion("a.js", "if (job.origin !== queue) return")),
            RuleCase.strong("access-annotation", removal("a.py", """
                        @login_required
                        def _a(): pass
                        """), removal("a.py", """
                        @cached
                        def _a(): pass
                        """)),
            RuleCase.strong(
                    "access-annotation",
                    modified(
                            "A.java",
                            "class A { @Secured(\"x\") void a() {} void b() {} }",
                            "class A { void a() {} @Secured(\"x\") void b() {} }"),
                    modified(
                            "A.java",
                            "class A { @Secured(\"x\") void a() {} void b() {} }",
                            "class A { @Secured(\"x\") void c() {} void b() {} }")),
            RuleCase.strong("access-annotation", modified("a.py", """
                        @login_required
                        def _a(): pass
                        def _b(): pass
                        """, """
                        def _a(): pass
                        @login_required
                        def _b(): pass
                        """), modified("a.py", """
                        @cached
                        def _a(): pass
                        def _b(): pass
                        """, """
                        def _a(): pass
                        @cached
                        def _b(): pass
                        """)),
            RuleCase.strong(
                    "access-annotation",
                    removal("Admin.java", "@PreAuthorize(\"hasRole('ADMIN')\") void a() {}"),
                    removal("Admin.java", "@Deprecated void a() {}")),
            RuleCase.strong(
                    "permission-check",
                    insertion("a.ts", "if (user.hasRole(admin)) go()"),
                    insertion("a.ts", "if (node.role === button) go()")),
            RuleCase.strong(
                    "permission-check",
                    insertion("a.go", "w.WriteHeader(http.StatusForbidden)"),
                    insertion("a.go", "w.WriteHeader(http.StatusOK)")),
            RuleCase.strong("permission-check", removal("a.py", """
                        @permissions(ADMIN)
                        def _a(): pass
                        """), removal("a.py", """
                        try: a()
                        except PermissionError: pass
                        """)),
            RuleCase.strong(
                    "permission-check",
                    modified(
                            "A.java",
                            "class A { void a() { checkRole(u); x(); } void b() {  y(); } }",
                            "class A { void a() {  x(); } void b() { checkRole(u); y(); } }"),
                    modified(
                            "A.java",
                            "class A { void a() { checkRole(u); x(); }  }",
                            "class A { void a() { b(); x(); } void b() { checkRole(u); } }")),
            RuleCase.strong("reordered-permission-check", modified("a.ts", """
                        app.use(requireAuth)
                        app.get(admin)
                        """, """
                        app.get(admin)
                        app.use(requireAuth)
                        """), modified("a.ts", """
                        app.use(requireAuth)
                        app.use(zip)
                        app.get(admin)
                        """, """
                        app.use(requireAuth)
                        app.get(admin)
                        app.use(zip)
                        """)),
            RuleCase.strong(
                    "security-middleware",
                    modified("a.py", "_M = [\"django.middleware.csrf.X\", \"b\"]", "_M = [\"b\"]"),
                    modified(
                            "a.py",
                            "_M = [\"django.middleware.csrf.X\"]",
                            "_M = [\"django.middleware.csrf.X\", \"b\"]")),
            RuleCase.strong(
                    "ownership-check",
                    insertion("a.go", "if doc.OwnerID != user.ID {}"),
                    insertion("a.go", "if doc.ParentID != folder.ID {}")),
            RuleCase.strong(
                    "caller-scoped-query",
                    modified("a.py", "find(Invoice, pk=pk)", "find(Invoice, pk=pk, account=request.user.account)"),
                    modified(
                            "a.py",
                            "find(Invoice, account=request.user.account)",
                            "find(Invoice, account=request.user.account, pk=pk)")),
            RuleCase.strong(
                    "authentication",
                    insertion("A.java", "authService.check(x);"),
                    insertion("A.java", "authorService.check(author);")),
            RuleCase.strong(
                    "credentials",
                    insertion("A.java", "save(apiKey);"),
                    insertion("A.java", "show(\"Enter your password\");")),
            RuleCase.strong(
                    "credentials",
                    insertion("a.rs", "let x = refresh_token;"),
                    insertion("a.rs", "let x = lexer.next_token();")),
            RuleCase.strong(
                    "credentials",
                    modified("A.java", "call(a, b);", "call(a, password, b);"),
                    modified("A.java", "call(password, a);", "call(password, a, b);")),
            RuleCase.strong(
                    "credentials",
                    modified("A.java", "if (matches(password, a)) go();", "if (matches(password, b)) go();"),
                    modified(
                            "A.java",
                            "if (matches(name, a)) { go(password); }",
                            "if (matches(name, b)) { go(password); }")),
            RuleCase.strong(
                    "credentials",
                    removal("A.java", "log.info(\"{}\", user.password());"),
                    removal("A.java", "log.info(\"Wrong password for {}\", user.name());")),
            RuleCase.strong(
                    "login-session",
                    insertion("a.py", "response.set_cookie(name, value)"),
                    insertion("a.py", "response.set_status(name, value)")),
            RuleCase.strong(
                    "security-header",
                    insertion("a.ts", "headers.set(\"Authorization\", x)"),
                    insertion("a.ts", "headers.set(\"Accept\", x)")),
            RuleCase.strong(
                    "origin-check",
                    insertion("A.java", "if (url.origin == site) go();"),
                    insertion("A.java", "if (url.path == site) go();")),
            RuleCase.strong("around-permission-check", modified("a.py", """
                        def _a():
                          if x:
                            require_permission(user)
                        """, """
                        def _a():
                          if y:
                            require_permission(user)
                        """), modified("a.py", """
                        def _a():
                          x(1)
                          require_permission(user)
                        """, """
                        def _a():
                          x(2)
                          require_permission(user)
                        """)),
            RuleCase.strong(
                    "database-privilege",
                    insertion("a.sql", "GRANT SELECT ON users TO app;"),
                    insertion("a.sql", "SELECT grant_id FROM grants;")),
            RuleCase.strong("security-function", insertion("a.py", """
                        def login(x):
                          return x
                        """), insertion("a.py", """
                        def logging(x):
                          return x
                        """)),
            RuleCase.strong(
                    "security-function",
                    modified(
                            "A.java",
                            "class LoginFilter { void a() { skip(a); } }",
                            "class LoginFilter { void a() { skip(b); } }"),
                    modified(
                            "A.java",
                            "class NameFilter { void a() { skip(a); } }",
                            "class NameFilter { void a() { skip(b); } }")),
            RuleCase.strong(
                    "security-path", insertion("app/auth/a.go", "x := 1"), insertion("app/author/a.go", "x := 1")),
            RuleCase.strong(
                    "security-setting",
                    insertion("application.yml", "cors: any"),
                    insertion("messages.yml", "cors: any")),
            RuleCase.strong("key-or-policy-file", insertion("keys/server.pem", "x"), insertion("keys/server.csv", "x")),
            RuleCase.strong(
                    "key-or-policy-file",
                    insertion("config/rbac/role.yaml", "- watch"),
                    insertion("config/samples.yaml", "- watch")));

    private AccessControlCases() {}
}
