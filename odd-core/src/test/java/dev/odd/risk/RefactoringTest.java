package dev.odd.risk;

import static dev.odd.change.FileChange.added;
import static dev.odd.change.FileChange.deleted;
import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.evaluate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.FileChange;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RefactoringTest {
    static List<FileChange> listMovesAndReformats() {
        return List.of(
                modified(
                        "A.java",
                        "public class A { @Secured(\"a\") public synchronized void a(int x, int y) { b(); } }",
                        """
                        public class A
                        {
                          @Secured( "a" )
                          public synchronized void a(int x,
                          int y)
                          {
                            b();
                          }
                        }
                        """),
                modified(
                        "A.java",
                        "class A { void a() { mu.lock(); x(); } void b() { y(); } }",
                        "class A { void b() { y(); } void a() { mu.lock(); x(); } }"),
                modified("a.ts", "export const auth = {a: 'x', password: p};", """
                        export const auth = {
                          a: "x",
                          password: p,
                        }
                        """),
                modified("a.py", """
                        def login(a, b):
                          check(a, b)
                        """, """
                        def login(
                            a,
                            b,
                        ):
                            '''Takes the lock.'''
                            check(a, b)
                        """),
                modified("a.rs", "pub fn a<'x>(s: &'x str) {}", """
                        pub fn a<'x>(s: &'x str) {}
                        #[cfg(test)]
                        mod tests { fn t() { m.lock(); } }
                        """),
                modified("a.js", "let r = /[\"`]/;", "let r = /[\"`]/; // the password lock"));
    }

    static List<FileChange> listRestylings() {
        return List.of(
                modified(
                        "auth/A.java",
                        "public class A { public void login(User u) { String t = sign(u); keep(t); } }",
                        "public class A { public void login(final User user) { String token = sign(user); this.keep(token); } }"),
                modified(
                        "auth/A.java",
                        "class A { void a() { list = new ArrayList<Password>(); } }",
                        "class A { @Override void a() { list = new ArrayList<>(); } }"),
                modified(
                        "auth/A.java",
                        "class A {  }",
                        "class A { public boolean equals(Object o) { return secret.equals(o); } }"),
                modified("auth/a.go", "func Login(c interface{}) {}", "func Login(c any) {}"),
                modified("auth/a.ts", """
                        function a() {
                          var p = read() as Secret
                          use(p)
                        }
                        """, """
                        function a() {
                          const password = read()
                          use(password)
                        }
                        """),
                modified("auth/a.py", """
                        def login(self):
                          super(A, self).login(u"a")
                          flash("Bye")
                        """, """
                        def login(self):
                          super().login("a")
                          flash("Signed out")
                        """),
                modified("auth/a.py", """
                        def login(self):
                          if a and (b or c):
                            d = e()
                        """, """
                        def login(self):
                          if (
                        a and (b or c)
                        ):
                            d: str = e()
                        """),
                modified("auth/a.ts", """
                        function a() {
                          rows.map(r => r.password)
                        }
                        """, """
                        function a() {
                          rows.map((r) => r.password)
                        }
                        """),
                modified(
                        "auth/A.java",
                        "class A { void a() { String b = run(\"DELETE FROM c WHERE d\"); } }",
                        "class A { void a() { var b = run(\"DELETE FROM c\" + \" WHERE d\"); } }"),
                modified("auth/a.ts", """
                        function a() {
                          use(r => r)
                          res.json({ b, c: 3 })
                        }
                        """, """
                        function a() {
                          use((r) => r)
                          res.json({ b,
                          c: 3,
                        })
                        }
                        """),
                modified("a.rs", "pub struct A { pub b: Map<C, D>, pub e: u8 }", """
                        pub struct A { pub b: Map<C, D>,
                         pub e: u8,
                         }
                        """),
                modified("auth/a.go", """
                        func (s *S) a() {
                          s.mu.Lock()
                        }
                        """, """
                        func (st *S) a() {
                          st.mu.Lock()
                        }
                        """),
                modified("auth/a.py", """
                        def login(self):
                          raise Denied("Wrong password")
                        """, """
                        def login(self):
                          raise Denied("Please try again")
                        """));
    }

    static List<FileChange> listBehaviourChanges() {
        return List.of(
                modified("auth/a.ts", """
                        function a() {
                          const b = user.b
                        }
                        """, """
                        function a() {
                          const c = user.c
                        }
                        """),
                modified("auth/a.ts", """
                        function a() {
                          const b = 1
                          const c = 2
                          use(b)
                        }
                        """, """
                        function a() {
                          const b = 1
                          const c = 2
                          use(c)
                        }
                        """),
                modified("auth/a.py", """
                        def _a():
                          return (b or c) and (d)
                        """, """
                        def _a():
                          return b or c and (d)
                        """),
                modified("auth/a.ts", """
                        function a() {
                          strict(b)
                        }
                        """, """
                        function a() {
                          loose(b)
                        }
                        """));
    }

    @ParameterizedTest
    @MethodSource({"listMovesAndReformats", "listRestylings"})
    void refactoringRaisesNothing(FileChange change) {
        assertThat(evaluate(change).signals()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("listBehaviourChanges")
    void useOfAnotherValueIsNotARename(FileChange change) {
        assertThat(evaluate(change).items()).containsExactly(RiskItem.SECURITY);
    }

    @Test
    void functionMovedToAnotherFileRaisesNothing() {
        String function = "export function check(password) { return mutex.run(password) }\n";
        assertThat(evaluate(deleted("a.ts", function), added("b.ts", function)).signals())
                .isEmpty();
    }

    @Test
    void addedTypeHintsRaiseNothing() {
        FileChange change = modified("a.py", """
                class Auth(object):
                  token = 1
                  def login(self, x=1):
                    pass
                """, """
                class Auth:
                  token: int = 1
                  def login(self, x: int = 1) -> None:
                    pass
                """);
        assertThat(evaluate(change).signals()).isEmpty();
    }

    @Test
    void pythonFieldThatGainsATypeHintAndANewValueIsAChange() {
        FileChange change = modified("a.py", "SECRET_KEY = load(1)", "SECRET_KEY: str = load(2)");
        assertThat(evaluate(change).signals()).extracting(Signal::item).contains(RiskItem.SECURITY);
    }

    @Test
    void pythonParameterThatGainsATypeHintAndANewDefaultIsAChange() {
        FileChange change = modified("a.py", """
                def fetch(verify=True):
                  pass
                """, """
                def fetch(verify: bool = False):
                  pass
                """);
        assertThat(evaluate(change).signals()).anyMatch(Signal::isStrong);
    }
}
