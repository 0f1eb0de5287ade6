package dev.odd.risk.internal.detector;

import static dev.odd.risk.RiskRule.Side.EITHER;
import static dev.odd.risk.RiskRule.Side.REMOVED;
import static dev.odd.risk.RiskRule.View.CODE;
import static dev.odd.risk.RiskRule.View.TEXT;
import static dev.odd.risk.internal.detector.FileFilters.CONFIGURATION;
import static dev.odd.risk.internal.source.Regex.anyOf;
import static dev.odd.risk.internal.source.Regex.words;

import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskRule;
import java.util.List;

/** The rules for item 5. */
final class DeliveryRules {
    private static final RuleFactory RULES = new RuleFactory(RiskItem.DELIVERY, EITHER);

    private static final String YAML = "\\.ya?ml";
    private static final String SCRIPT_DIRECTORY = "(scripts?|tools|toolchains|hack|build)/";
    private static final String POM_METADATA = anyOf(
            "name|description|url|email|id|organization(Url)?|inceptionYear",
            "developers?|contributors?|roles?|timezone|licenses?|distribution",
            "scm|(developerC|c)onnection|issueManagement|system");
    private static final String PACKAGING_KEY = anyOf(
            "main|module|types|type|exports|import|require|bin|files|packageManager",
            "(pre|post)?(install|publish\\w*|pack|build)|prepare|build:[\\w:-]+",
            "[\\w:-]*(release|deploy|version|compile)[\\w:-]*");
    private static final String VERSION_RANGE = "[~^<>=]*\\d";
    private static final String CONSTANT_MODIFIERS = "^(export |public |static |final |const |var |String )*";
    private static final String VERSION_NAME = "(__version__|VERSION|\\w*Version|\\w+_(VERSION|IMAGE))";

    static final List<RiskRule> TABLE = List.of(
            RULES.createForFiles(
                    "ci-file",
                    "continuous integration",
                    "\\.github/(workflows|actions)/.*",
                    "\\.(circleci|buildkite|ci|woodpecker|teamcity)/.*",
                    "ci/.*\\.(sh|ya?ml)",
                    "\\.(gitlab-ci|travis|drone|pre-commit-config|readthedocs)" + YAML,
                    "(\\.?appveyor|azure-pipelines.*|bitbucket-pipelines|cloudbuild|buildspec|dependabot)" + YAML,
                    "Jenkinsfile.*|tox\\.ini|noxfile\\.py|\\.?renovate(rc)?\\.json5?"),
            RULES.createForFiles(
                    "deployment-file",
                    "deployment",
                    "(.*\\.)?(Docker|Container)file(\\..*)?|\\.dockerignore",
                    "(docker-)?compose[\\w.-]*" + YAML,
                    ".*\\.(tf|tfvars|bicep|nomad|service)",
                    "(infra|cdk|pulumi)/(.*[/_-])?stack\\.(ts|py)",
                    "fabfile\\.py|Procfile|Caddyfile|nginx.*\\.conf",
                    "WEB-INF/[\\w-]*web\\.xml|META-INF/context\\.xml",
                    "wrangler\\.(toml|jsonc?)|fly\\.toml|vercel\\.json|netlify\\.toml",
                    "(serverless|kustomization|Chart|skaffold)" + YAML,
                    "(k8s|kubernetes|helm|charts|deploy|deployments?|ansible|infra|manifests)/.*\\.(ya?ml|json|sh|tpl|conf)"),
            RULES.createForFiles(
                    "release-file",
                    "release or installation",
                    "\\.goreleaser" + YAML,
                    "\\.releaserc.*",
                    "(.*[_-])?(install|installer|release|deploy|publish|entrypoint|build|package)([_-].*)?\\.(sh|ps1|bat)",
                    SCRIPT_DIRECTORY
                            + "(.*[/_-])?(release|deploy|publish|build|bundle|postinstall)([_-][^/]*)?\\.(py|go|[cm]?[jt]s)",
                    "debian/(control|rules|.*inst)",
                    ".*\\.(nsi|wxs|iss)",
                    "MANIFEST\\.in|\\.npmignore|electron-builder\\.\\w+|snapcraft\\.yaml|(?-i:VERSION)|version\\.txt"),
            RULES.createForFiles(
                    "build-file",
                    "the build or its dependencies",
                    "gradle(-wrapper)?\\.properties|maven-wrapper\\.properties|.*\\.versions\\.toml",
                    "build\\.(sbt|xml|rs)|.*\\.gradle(\\.kts)?|.*\\.csproj",
                    "go\\.(mod|sum|work)|magefile\\.go",
                    "(.*[_-])?(requirements|constraints)[\\w.-]*\\.(txt|in)|requirements/.*\\.(txt|in)",
                    "Pipfile|Gemfile|setup\\.py|environment" + YAML,
                    "Makefile(\\..*)?|.*\\.mk|CMakeLists\\.txt|justfile|Taskfile" + YAML,
                    "\\.gitmodules|(MODULE|WORKSPACE)\\.bazel",
                    "gulpfile\\.\\w+|Gruntfile\\.\\w+|turbo\\.json",
                    "(webpack|rollup|vite|tsup|esbuild|next)\\.config\\.[\\w.]+"),
            RULES.createForFiles(
                    "lockfile",
                    "locked dependencies",
                    ".*\\.lock(file)?",
                    "package-lock\\.json|npm-shrinkwrap\\.json|pnpm-(lock|workspace)\\.yaml|bun\\.lockb"),
            RULES.createForFiles(
                    "environment-file",
                    "the environment",
                    "\\.env(\\..*)?|env\\.m?[jt]s",
                    "\\.(nvmrc|npmrc|tool-versions|(node|python|java|ruby)-version)|rust-toolchain.*",
                    "application-prod\\w*\\.(ya?ml|properties)|settings/prod\\w*\\.py|supervisord\\.conf|uwsgi\\.ini"),
            RULES.create("pom", "the build or its dependencies", TEXT, "^(?!</?" + POM_METADATA + ">)<")
                    .in("(^|/)pom\\.xml$"),
            RULES.create(
                            "json-manifest",
                            "dependencies or packaging",
                            TEXT,
                            "^\"[^\"]+\": ?\"" + anyOf(VERSION_RANGE, "workspace:|npm:|git|latest|\\*"),
                            "^\"" + PACKAGING_KEY + "\":")
                    .in("(^|/)(package|composer)\\.json$"),
            RULES.create(
                            "toml-manifest",
                            "dependencies or packaging",
                            TEXT,
                            "^\"?[\\w.\\[\\],-]+ ?([<>~!=]=|[<>] ?\\d)",
                            "^(?!line.length|target.version|max.)[\\w-]+ ?= ?(\"" + VERSION_RANGE + "|\\{)",
                            "^[\\w-]*(requires|dependencies|build-backend)[\\w-]* ?=")
                    .in("(^|/)(pyproject\\.toml|Cargo\\.toml|setup\\.cfg)$"),
            RULES.create(
                            "version-constant",
                            "the version that is released or installed",
                            TEXT,
                            CONSTANT_MODIFIERS + VERSION_NAME + " ?= ?[\"']([\\w./-]+:)?v?\\d+\\.\\d")
                    .on(REMOVED),
            RULES.create(
                            "environment-placeholder",
                            "a setting that is read from the environment",
                            TEXT,
                            "\\$\\{[A-Z][A-Z0-9_]+[:}]")
                    .in(CONFIGURATION),
            RULES.create(
                    "service-installation",
                    "a service or its installation",
                    TEXT,
                    words("ExecStart|WantedBy|systemctl|launchctl|apt-get|pip install")),
            RULES.createForFiles(
                            "manifest-file",
                            "a package manifest",
                            "package\\.json|pyproject\\.toml|Cargo\\.toml|setup\\.cfg|tsconfig[\\w.]*\\.json")
                    .weak(),
            RULES.create(
                            "environment-access",
                            "an environment variable",
                            CODE,
                            words("[gG]etenv|LookupEnv|os\\.environ|process\\.env|env::var"))
                    .weak());

    private DeliveryRules() {}
}
