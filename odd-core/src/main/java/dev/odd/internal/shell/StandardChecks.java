package dev.odd.internal.shell;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The test, build, lint and type-check commands that ODD knows. */
public final class StandardChecks {
    private static final String PROGRAM_ALONE = "";
    /** A script such as test, test:unit or test-e2e, but not one that only prepares tests. */
    private static final String TEST_SCRIPT =
            "tests?(?!.*[:_-](setup|install|build|clean|seed|up|down|list|lint|types?|typecheck|report)$)([:_-][\\w:-]+)?"
                    + "|(unit|integration|e2e)[:_-]tests?|e2e";

    private static final String CHECK_SCRIPT =
            "(build|lint|typecheck|type-check|check|tsc)([:_-][\\w:-]+)?|[\\w-]+:check";

    /** The first row that matches decides. */
    public static final List<CheckPattern> PATTERNS = List.of(
            test(
                    "test|verify|package|install|integration-test|surefire:test|failsafe:(verify|integration-test)",
                    "mvn",
                    "mvnw",
                    "mvnd"),
            check("compile|test-compile|validate|[\\w-]+:(check|analyze)", "mvn", "mvnw", "mvnd"),
            test("([\\w:-]*:)?(test(?!Classes)\\w*|(?!clean)\\w+Test|check|build)", "gradle", "gradlew"),
            check(
                    "([\\w:-]*:)?(assemble\\w*|compile\\w*|\\w*[cC]lasses|\\w+Check|lint\\w*|detekt|checkstyle\\w*)",
                    "gradle",
                    "gradlew"),
            test("t|jest|vitest|mocha|" + TEST_SCRIPT, "npm", "pnpm", "yarn", "bun"),
            check("eslint|biome|" + CHECK_SCRIPT, "npm", "pnpm", "yarn", "bun"),
            test("--test|" + TEST_SCRIPT, "node", "tsx"),
            test(
                    "test", "deno", "go", "cargo", "dotnet", "swift", "mix", "sbt", "bazel", "flutter", "dart", "ant",
                    "zig"),
            test("test", "playwright", "ng", "manage.py", "rails", "composer", "hatch"),
            test("nextest|t", "cargo"),
            check("build|vet", "go"),
            check("build|check|clippy|fmt", "cargo"),
            check(
                    "build|compile|check|lint|analyze",
                    "deno",
                    "dotnet",
                    "swift",
                    "mix",
                    "sbt",
                    "bazel",
                    "flutter",
                    "dart",
                    "ant",
                    "zig"),
            test(TEST_SCRIPT, "make", "just", "task", "rake", "mise", "poe", "nx", "turbo", "lerna"),
            test("check", "make"),
            check("all|" + CHECK_SCRIPT, "make", "just", "task", "rake", "mise", "poe", "nx", "turbo", "lerna"),
            test(PROGRAM_ALONE, "pytest", "py.test", "unittest", "tox", "nox", "jest", "vitest", "mocha", "ava"),
            test(PROGRAM_ALONE, "rspec", "phpunit", "pest", "ctest", "gotestsum", "bats"),
            check(PROGRAM_ALONE, "tsc", "tsgo", "eslint", "biome", "ruff", "mypy", "pyright", "flake8", "pylint"),
            check(PROGRAM_ALONE, "golangci-lint", "staticcheck", "javac", "kotlinc", "ktlint", "shellcheck", "rubocop"),
            check("--check", "prettier", "black"));

    private static final Pattern LISTING_OPTION =
            Pattern.compile("-D(skipTests|maven\\.test\\.skip)(=true)?|-list(=.*)?"
                    + "|--(no-run|collect-?only|co|listTests|list(-[a-z]+)?|test-dry-run|markers|fixtures(-per-test)?"
                    + "|setup-(only|plan)|showConfig|clearCache|show-only(=.*)?)");

    private StandardChecks() {}

    /** Whether a test command only builds or lists its tests. */
    public static boolean skipsTests(Command command) {
        List<String> operands = command.operands();
        return command.hasArgument(LISTING_OPTION)
                || switch (command.program()) {
                    case "gradle", "gradlew" ->
                        command.hasArgument("-m")
                                || command.findOptionValues(Set.of("-x", "--exclude-task")).stream()
                                        .anyMatch(task -> task.endsWith("test"));
                    case "go" -> command.hasArgument("-c", "-n");
                    case "make", "just" -> command.hasArgument("-n", "-q", "-t", "--just-print");
                    case "ctest" -> command.hasArgument("-N");
                    case "dotnet" -> command.hasArgument("-t");
                    case "tox", "nox" -> command.hasArgument("-l", "--notest");
                    default ->
                        operands.contains("list")
                                && (command.words().contains("vitest") || operands.contains("nextest"));
                };
    }

    static boolean isCheck(Command command) {
        for (CheckPattern pattern : PATTERNS) {
            if (pattern.findLabel(command).isPresent()) {
                return true;
            }
        }
        return false;
    }

    static boolean isTaskExclusion(String option) {
        return option.equals("-x") || option.equals("--exclude-task");
    }

    private static CheckPattern test(String subcommand, String... programs) {
        return new CheckPattern(Set.of(programs), subcommand, true);
    }

    private static CheckPattern check(String subcommand, String... programs) {
        return new CheckPattern(Set.of(programs), subcommand, false);
    }
}
