package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.insertion;
import static dev.odd.risk.Diffs.removal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

final class ContractCases {
    private static final String LONG_ROUTE_LIST = IntStream.range(0, 40)
            .mapToObj(index -> "path('page" + index + "', views.page),")
            .collect(Collectors.joining("", "urlpatterns = [%s", "]"));

    static final List<RuleCase> ALL = List.of(
            RuleCase.strong(
                    "interface-definition",
                    removal("openapi.yaml", "type: string"),
                    removal("openapi.yaml", "description: The name")),
            RuleCase.strong(
                    "serialized-name", removal("A.java", "@JsonIgnore int a;"), removal("A.java", "@Transient int a;")),
            RuleCase.strong(
                    "broken-declaration",
                    modified("A.kt", "class A(@Inject b: B)", "class A(@Inject b: C)"),
                    modified("A.kt", "class A(@Inject b: B)", "class A(@param:Inject b: B)")),
            RuleCase.strong(
                    "broken-declaration",
                    removal("cart.ts", "export let total = 0"),
                    removal("Cart.svelte", "export let total = 0")),
            RuleCase.strong(
                    "route-registration",
                    modified(
                            "urls.py", LONG_ROUTE_LIST.formatted("path('a', views.a),"), LONG_ROUTE_LIST.formatted("")),
                    modified(
                            "urls.py",
                            LONG_ROUTE_LIST.formatted(""),
                            LONG_ROUTE_LIST.formatted("path('a', views.a),"))),
            RuleCase.strong(
                    "commonjs-export",
                    modified("a.js", "module.exports = { a, b }", "module.exports = { a }"),
                    modified("a.js", "module.exports = { a }", "module.exports = { a, b }")),
            RuleCase.strong(
                    "application-setting",
                    modified("application.properties", "server.port=80", "server.port=81"),
                    insertion("application.properties", "server.port=80")),
            RuleCase.strong(
                    "route-registration",
                    removal("a.go", "admin.GET(\"/users\", userHandler.List)"),
                    removal("a.go", "client.GET(\"/users\", query)")),
            RuleCase.strong(
                    "broken-declaration",
                    removal("a.js", "exports.add = (a, b) => a + b"),
                    modified("a.js", "exports.add = (a, b) => a - b", "exports.add = (a, b) => a + b")),
            RuleCase.strong(
                    "broken-declaration",
                    removal("a.js", "module.exports.limit = 3"),
                    modified("a.js", "exports.add = (a, b) => a + b", "exports.add = memoize(sum)")),
            RuleCase.strong(
                    "broken-declaration",
                    modified("a.js", "exports.add = function add(a) {}", "exports.add = function add(a, b) {}"),
                    modified("a.js", "exports.add = function (a) {}", "exports.add = (a) => {}")),
            RuleCase.strong(
                    "broken-declaration",
                    removal("A.kt", "class A { companion object { fun b() = 1 } }"),
                    modified("A.kt", "class A { private companion object { fun b() = 1 } }", "class A")),
            RuleCase.strong(
                    "setting-field",
                    modified(
                            "config/Keys.java",
                            "public class Keys { public static Key A = key(false); }",
                            "public class Keys { public static Key A = key(true); }"),
                    modified(
                            "config/Keys.java",
                            "public class Keys { static Key A = key(false); }",
                            "public class Keys { static Key A = key(true); }")),
            RuleCase.strong(
                    "moved-type",
                    modified("A.java", "package a; public class A {}", "package b; public class A {}"),
                    modified("A.java", "package a; class A {}", "package b; class A {}")),
            RuleCase.strong(
                    "route-annotation",
                    removal("A.java", "@GetMapping(\"/a\") void a() {}"),
                    removal("A.java", "@Override void a() {}")),
            RuleCase.strong(
                    "route-annotation",
                    modified("A.java", "@GetMapping(\"/a\") void a() {}", "@PostMapping(\"/a\") void a() {}"),
                    modified(
                            "A.java",
                            "@RequestMapping(value = \"/a\", method = RequestMethod.GET) void a() {}",
                            "@GetMapping(\"/a\") void a() {}")),
            RuleCase.strong(
                    "route-registration",
                    removal("a.js", "app.get(\"/users\", list)"),
                    removal("a.js", "cache.get(\"/users\")")),
            RuleCase.strong(
                    "request-parameter",
                    modified("a.py", "page = request.args.get(\"page\")", "page = request.args.get(\"p\")"),
                    modified("a.py", "page = request.args.get(\"page\")", "_at = request.args.get(\"page\")")),
            RuleCase.strong(
                    "request-parameter",
                    modified(
                            "A.java",
                            "class A { void a(@RequestParam String query) {} }",
                            "class A { void a(@RequestParam String q) {} }"),
                    modified(
                            "A.java",
                            "class A { void a(@RequestParam String query) {} }",
                            "class A { void a(@RequestParam(\"query\") String query) {} }")),
            RuleCase.strong(
                    "response",
                    modified("a.py", "return jsonify({\"a\": 1})", "return jsonify({\"b\": 1})"),
                    modified("a.py", "return jsonify({\"a\": a})", "return jsonify({\"a\": a, \"b\": b})")),
            RuleCase.strong("response-field", modified("a.ts", """
                        res.json({
                          a: x,
                        })
                        """, """
                        res.json({
                          b: x,
                        })
                        """), modified("a.ts", """
                        res.json({
                          a: x,
                        })
                        """, """
                        res.json({
                          a: y,
                        })
                        """)),
            RuleCase.strong("response-field", modified("a.js", """
                        function a() {
                          const b = load()
                          res.json({ b, d: 3 })
                        }
                        """, """
                        function a() {
                          const c = load()
                          res.json({ c, d: 3 })
                        }
                        """), modified("a.js", """
                        function a() {
                          res.json({ b, d: 3 })
                        }
                        """, """
                        function a() {
                          res.json({ b, c, d: 3 })
                        }
                        """)),
            RuleCase.strong("serializer-field", modified("a.py", """
                        class _ASerializer(ModelSerializer):
                          class Meta:
                            fields = ["a", "b"]
                        """, """
                        class _ASerializer(ModelSerializer):
                          class Meta:
                            fields = ["a"]
                        """), modified("a.py", """
                        class _ASerializer(ModelSerializer):
                          class Meta:
                            fields = ["a"]
                        """, """
                        class _ASerializer(ModelSerializer):
                          class Meta:
                            fields = ["a", "b"]
                        """)),
            RuleCase.strong("model-field", modified("a.py", """
                        class _A(BaseModel):
                          b: bool = Field(default=True)
                        """, """
                        class _A(BaseModel):
                          b: bool = Field(default=False)
                        """), modified("a.py", """
                        class _A(BaseModel):
                          b: bool = Field(default=True)
                        """, """
                        class _A(BaseModel):
                          b: bool = Field(default=True, title=title)
                        """)),
            RuleCase.strong(
                    "serialization-option",
                    insertion("A.java", "mapper.setPropertyNamingStrategy(SNAKE_CASE);"),
                    insertion("A.java", "mapper.registerModule(times);")),
            RuleCase.strong("flag-property", modified("a.go", """
                        _ = cli.StringFlag{
                          Name: "out",
                        }
                        """, """
                        _ = cli.StringFlag{
                          Name: "output",
                        }
                        """), modified("a.go", """
                        _ = cli.StringFlag{
                          Name: "out",

                        }
                        """, """
                        _ = cli.StringFlag{
                          Name: "out",
                          Value: "a",
                        }
                        """)),
            RuleCase.strong("configuration-schema", modified("a.ts", """
                        const configSchema = z.object({
                          ignore: z.string(),
                        })
                        """, """
                        const configSchema = z.object({
                          exclude: z.string(),
                        })
                        """), modified("a.ts", """
                        const configSchema = z.object({

                        })
                        """, """
                        const configSchema = z.object({
                          exclude: z.string(),
                        })
                        """)),
            RuleCase.strong(
                    "flag",
                    removal("a.py", "parser.add_argument(\"--force\")"),
                    removal("a.py", "parser.parse_args()")),
            RuleCase.strong(
                    "flag",
                    modified("a.py", "p.add_argument(\"--size\", default=1)", "p.add_argument(\"--size\", default=2)"),
                    modified(
                            "a.py",
                            "p.add_argument(\"--size\", default=1, help=\"its size\")",
                            "p.add_argument(\"-s\", \"--size\", default=1, help=\"the size\")")),
            RuleCase.strong(
                    "flag",
                    modified(
                            "a.go",
                            "flags.Bool(\"quiet\", false, \"say less\")",
                            "flags.Bool(\"silent\", false, \"say less\")"),
                    modified(
                            "a.go",
                            "flags.Bool(\"quiet\", false, \"say less\")",
                            "flags.BoolVar(&q, \"quiet\", false, \"no output\")")),
            RuleCase.strong(
                    "flag",
                    modified(
                            "a.go",
                            "port := flag.Int(\"port\", 80, \"port\")",
                            "port := flag.Int(\"port\", 81, \"port\")"),
                    modified(
                            "a.go",
                            "port := flag.Int(\"port\", 80, \"the port\")",
                            "flag.IntVar(&port, \"port\", 80, \"the port\")")),
            RuleCase.strong(
                    "configuration-key",
                    removal("A.java", "@Value(\"${a.b}\") int b;"),
                    removal("A.java", "@Inject int b;")),
            RuleCase.strong("serialized-name", removal("a.go", """
                        type a struct {
                          b int `json:"b"`
                        }
                        """), removal("a.go", """
                        type a struct {
                          b int `json:"-"`
                        }
                        """)),
            RuleCase.strong(
                    "javascript-export",
                    removal("a.ts", "export * from \"./b\""),
                    removal("a.ts", "import * as b from \"./b\"")),
            RuleCase.strong(
                    "union-member",
                    modified("a.ts", "export type A = \"a\" | \"b\"", "export type A = \"a\""),
                    modified("a.ts", "export type A = \"a\"", "export type A = \"a\" | \"b\"")),
            RuleCase.strong(
                    "python-export",
                    modified("a.py", "__all__ = [\"a\", \"b\"]", "__all__ = [\"a\"]"),
                    modified("a.py", "__all__ = [\"a\"]", "__all__ = [\"a\", \"b\"]")),
            RuleCase.strong("default-value", modified("a.go", """
                        const (
                        defaultPort = 80
                        )
                        """, """
                        const (
                        defaultPort = 8080
                        )
                        """), modified("a.go", """
                        const (
                        bufferSize = 80
                        )
                        """, """
                        const (
                        bufferSize = 8080
                        )
                        """)),
            RuleCase.strong("wire-format", modified("a.go", """
                        func (a a) MarshalJSON() {
                          write(a)
                        }
                        """, """
                        func (a a) MarshalJSON() {
                          write(b)
                        }
                        """), modified("a.go", """
                        func (a a) String() {
                          write(a)
                        }
                        """, """
                        func (a a) String() {
                          write(b)
                        }
                        """)),
            RuleCase.strong(
                    "module-export",
                    removal("module-info.java", "exports a.b;"),
                    removal("module-info.java", "requires a.b;")),
            RuleCase.strong(
                    "interface-definition",
                    removal("api/openapi.yaml", "/users:"),
                    removal("api/notes.yaml", "/users:")),
            RuleCase.strong(
                    "broken-declaration",
                    removal("a.ts", "export function a() {}"),
                    removal("a.ts", "function a() {}")),
            RuleCase.strong("broken-declaration", removal("a.py", "def a(): pass"), removal("a.py", "def _a(): pass")),
            RuleCase.strong(
                    "broken-declaration", removal("a.go", "func A() {}"), removal("internal/a.go", "func A() {}")),
            RuleCase.strong(
                    "broken-declaration", removal("a.rs", "pub fn a() {}"), removal("a.rs", "pub(crate) fn a() {}")),
            RuleCase.strong(
                    "broken-declaration", removal("A.kt", "fun a() = 1"), removal("A.kt", "internal fun a() = 1")),
            RuleCase.strong(
                    "removed-reexport",
                    modified("index.ts", "export { a, b } from \"./a\"", "export { a } from \"./a\""),
                    modified("index.ts", "export { a, b } from \"./a\"", "export { a, b } from \"./c\"")),
            RuleCase.strong(
                    "removed-reexport",
                    modified("__init__.py", "from .a import b, c", "from .a import b"),
                    modified("__init__.py", "from typing import b, c", "from typing import b")),
            RuleCase.strong(
                    "message-field",
                    modified("OrderDto.java", "class OrderDto { private int a; }", "class OrderDto { private int b; }"),
                    modified(
                            "OrderDto.java",
                            "class OrderDto { private int a;  }",
                            "class OrderDto { private int a; private int b; }")),
            RuleCase.strong(
                    "broken-declaration",
                    removal("A.java", "public class A { public void a() {} }"),
                    removal("A.java", "class A { public void a() {} }")));

    private ContractCases() {}
}
