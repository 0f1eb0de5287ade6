package dev.odd.risk.internal.detector;

import static dev.odd.change.FileChange.modified;
import static dev.odd.risk.Diffs.insertion;

import java.util.List;

final class DeliveryCases {
    static final List<RuleCase> ALL = List.of(
            RuleCase.strong(
                    "deployment-file",
                    insertion("WEB-INF/web.xml", "<servlet/>"),
                    insertion("WEB-INF/views.xml", "<servlet/>")),
            RuleCase.strong(
                    "ci-file",
                    insertion(".github/workflows/ci.yml", "on: push"),
                    insertion(".github/ISSUE_TEMPLATE/bug.yml", "on: push")),
            RuleCase.strong(
                    "deployment-file", insertion("Dockerfile", "USER app"), insertion("Dockerfile", "# USER app")),
            RuleCase.strong(
                    "release-file", insertion("scripts/install.sh", "make"), insertion("scripts/lint.sh", "make")),
            RuleCase.strong(
                    "build-file",
                    insertion("build.gradle.kts", "implementation(\"a:b:1\")"),
                    insertion("build.gradle.kts", "// implementation(\"a:b:1\")")),
            RuleCase.strong(
                    "build-file", insertion("go.mod", "require a v1.0.0"), insertion("go.mod", "// require a v1.0.0")),
            RuleCase.strong(
                    "build-file", insertion("vite.config.ts", "build(a)"), insertion("vite.plugin.ts", "build(a)")),
            RuleCase.strong(
                    "build-file",
                    insertion("dependencies.gradle", "alias(\"a\")"),
                    insertion("dependencies.txt", "alias(\"a\")")),
            RuleCase.strong("lockfile", insertion("yarn.lock", "a@1"), insertion("yarn.log", "a@1")),
            RuleCase.strong("environment-file", insertion(".env.production", "A=1"), insertion("env.py", "A=1")),
            RuleCase.strong(
                    "pom",
                    insertion("pom.xml", "<version>2</version>"),
                    insertion("pom.xml", "<description>2</description>")),
            RuleCase.strong(
                    "pom",
                    insertion("pom.xml", "<scope>test</scope>"),
                    insertion("pom.xml", "<connection>scm:git:x</connection>")),
            RuleCase.strong(
                    "json-manifest",
                    insertion("package.json", "\"left-pad\": \"^1.0.0\""),
                    insertion("package.json", "\"description\": \"pads\"")),
            RuleCase.strong(
                    "json-manifest",
                    modified("package.json", "\"version\": \"1.0.0\"", "\"version\": \"1.1.0\""),
                    modified("package.json", "\"name\": \"a\"", "\"name\": \"b\"")),
            RuleCase.strong(
                    "toml-manifest",
                    insertion("pyproject.toml", "\"httpx>=0.27\","),
                    insertion("pyproject.toml", "line-length = 100")),
            RuleCase.strong(
                    "version-constant",
                    modified("a.py", "__version__ = \"1.0\"", "__version__ = \"1.1\""),
                    modified("a.py", "_ratio = \"1.0\"", "_ratio = \"1.1\"")),
            RuleCase.strong(
                    "environment-placeholder",
                    insertion("application.yml", "url: ${DATABASE_URL}"),
                    insertion("application.yml", "title: ${app.name}")),
            RuleCase.strong(
                    "service-installation",
                    insertion("a.go", "run(\"systemctl\", \"enable\")"),
                    insertion("a.go", "run(\"ls\", \"enable\")")),
            RuleCase.weak(
                    "manifest-file",
                    insertion("tsconfig.json", "\"strict\": true"),
                    insertion("labels.json", "\"strict\": true")),
            RuleCase.weak(
                    "environment-access",
                    insertion("a.go", "use(os.Getenv(name))"),
                    insertion("a.go", "use(os.Getpid())")),
            RuleCase.strong(
                    "environment-variable",
                    insertion("a.ts", "listen(process.env.PORT)"),
                    insertion("a.ts", "if (process.env.NODE_ENV) go()")),
            RuleCase.strong(
                    "environment-variable",
                    modified("a.py", "a = os.environ[\"A\"]", "a = os.environ[\"B\"]"),
                    modified("a.py", "a = os.environ[\"A\"]", "a = os.getenv(\"A\")")),
            RuleCase.strong(
                    "environment-variable",
                    insertion("a.ts", "if (flagFromEnv(\"SKIP_DOWNLOAD\")) go()"),
                    insertion("a.ts", "if (parseEnv(\"a=b\")) go()")));

    private DeliveryCases() {}
}
