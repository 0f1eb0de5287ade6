package dev.odd.internal.shell;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognizes development tools that write to the project, or that keep running. */
public final class ToolCommands {
    /** The options of package managers and task runners that take a value and may precede the subcommand. */
    public static final Set<String> VALUED_LAUNCHER_OPTIONS =
            Set.of("--filter", "-F", "--workspace", "-w", "--prefix", "--cwd", "--dir", "--directory", "-C", "-f");

    private static final Set<String> PACKAGE_MANAGERS = Set.of("npm", "pnpm", "yarn", "bun");
    private static final Set<String> TASK_RUNNERS =
            Set.of("make", "just", "task", "mise", "rake", "turbo", "nx", "poe");

    private static final Pattern DRY_RUN_OPTION = Pattern.compile("--(check(-only)?|dry-?run|diff|help|version|lint"
            + "|list-different|verify-no-changes|check-formatted|stdin(-.*)?|output=none)|-check|-");
    private static final Pattern FIX_OPTION = Pattern.compile("--(fix(-only|=true)?|write|apply(-unsafe)?|in-place"
            + "|auto-?correct(-all)?|update-snapshots|updateSnapshot|snapshot-update)");
    private static final Pattern FIX_SCRIPT =
            Pattern.compile("fmt|format|fix|(fmt|format|fix):(?!.*(check|verify|ci)).*|.*[:_-](fix|write)");
    private static final Pattern INSTALL_SUBCOMMAND = Pattern.compile(
            "install|i|ci|add|remove|rm|uninstall|update|up|upgrade|dedupe|sync|lock|require|init|new|publish");
    private static final Pattern BUILD_GOAL = Pattern.compile("(.*:)?(apply|format|deploy|spotless\\w*Apply|\\w+Format"
            + "|publish|rewriteRun)|rewrite:run|versions:(set|use-|update-).*|release:.*");
    private static final Pattern SERVER_SCRIPT =
            Pattern.compile("(dev|start|serve|server|preview|storybook|watch)([:_-].*)?|.*[:_-](dev|watch|serve)");
    private static final Pattern WATCH_ARGUMENT = Pattern.compile(
            "--(watch(All)?(=true)?|continuous|reload|hot)|runserver|spring-boot:run|quarkus:dev|(.*:)?(bootRun|quarkusDev)");

    private ToolCommands() {}

    /** Whether {@code command} runs scripts of a JavaScript package. */
    public static boolean isPackageManager(Command command) {
        return PACKAGE_MANAGERS.contains(command.program());
    }

    /** Whether {@code command} runs scripts or tasks that the project defines. */
    public static boolean isScriptLauncher(Command command) {
        return isPackageManager(command) || TASK_RUNNERS.contains(command.program());
    }

    /** Returns the paths that a formatter, a fixer or a package manager writes. */
    static List<String> findWrittenPaths(Command command) {
        if (command.hasArgument(DRY_RUN_OPTION)) {
            return List.of();
        }
        if (changesDependencies(command) || runsFixScript(command)) {
            return FileCommands.UNNAMED;
        }
        if (!command.hasArgument(FIX_OPTION) && !isFormatter(command)) {
            return List.of();
        }
        List<String> operands = command.findOperands(Set.of("--config", "-c", "--ext", "--filter", "--ignore-path"));
        return FileCommands.orUnnamed(operands.stream()
                .filter(operand -> operand.contains("/") || operand.contains("."))
                .toList());
    }

    static boolean isLongRunning(Command command) {
        String subcommand = findSubcommand(command);
        if (command.hasArgument(WATCH_ARGUMENT)
                || (isScriptLauncher(command)
                        && SERVER_SCRIPT.matcher(subcommand).matches())) {
            return true;
        }
        return switch (command.program()) {
            case "http.server", "http-server", "serve", "uvicorn", "gunicorn", "nodemon", "watch", "watchexec", "air" ->
                true;
            case "vite" -> !subcommand.equals("build");
            case "tail" -> command.hasArgument("-f", "-F", "--follow");
            case "tsc" -> command.hasArgument("-w");
            case "flask", "streamlit" -> command.hasArgument("run");
            case "docker", "docker-compose", "kubectl" ->
                command.hasArgument("up", "port-forward")
                        && !command.hasArgument("-d", "--detach", "--abort-on-container-exit");
            default -> Set.of("dev", "serve", "server", "watch").contains(subcommand);
        };
    }

    private static boolean isFormatter(Command command) {
        String subcommand = findSubcommand(command);
        return switch (command.program()) {
            case "black", "rustfmt", "swiftformat", "phpcbf", "pyupgrade" -> true;
            case "isort" -> !command.hasArgument("-c");
            case "gofmt", "gofumpt", "goimports", "shfmt", "prettier" -> command.hasArgument("-w");
            case "clang-format", "yapf", "autopep8", "google-java-format" -> command.hasArgument("-i", "--replace");
            case "rubocop" -> command.hasArgument("-a", "-A");
            case "ktlint" -> command.hasArgument("-F", "--format");
            case "jest", "vitest" -> command.hasArgument("-u");
            case "cargo",
                    "go",
                    "deno",
                    "ruff",
                    "dotnet",
                    "dart",
                    "mix",
                    "terraform",
                    "zig",
                    "dprint",
                    "php-cs-fixer",
                    "golangci-lint" -> Set.of("fmt", "format", "fix").contains(subcommand);
            default -> false;
        };
    }

    private static boolean runsFixScript(Command command) {
        return switch (command.program()) {
            case "mvn", "mvnw", "mvnd", "gradle", "gradlew" -> command.hasArgument(BUILD_GOAL);
            default ->
                isScriptLauncher(command)
                        && !command.hasArgument("-n")
                        && FIX_SCRIPT.matcher(findSubcommand(command)).matches();
        };
    }

    private static boolean changesDependencies(Command command) {
        if (command.hasArgument("-g", "--global", "--user", "--target")) {
            return false;
        }
        String subcommand = findSubcommand(command);
        boolean isInstall = INSTALL_SUBCOMMAND.matcher(subcommand).matches();
        return switch (command.program()) {
            case "npm", "pnpm", "bun" ->
                (isInstall && !command.hasArgument("run"))
                        || (subcommand.equals("audit") && command.hasArgument("fix"));
            case "yarn" -> isInstall || command.arguments().isEmpty();
            case "uv" -> isInstall || (subcommand.equals("pip") && command.hasArgument("install", "uninstall"));
            case "pip", "pip3", "poetry", "pdm", "pipenv", "bundle", "composer", "dotnet" -> isInstall;
            case "cargo" -> isInstall && !subcommand.endsWith("install");
            case "go" ->
                Set.of("get", "generate").contains(subcommand)
                        || (subcommand.equals("mod") && command.hasArgument("tidy", "vendor", "init"));
            default -> false;
        };
    }

    /** Returns the subcommand or script name, which may follow {@code run}; empty if there is none. */
    private static String findSubcommand(Command command) {
        return command.findOperands(VALUED_LAUNCHER_OPTIONS).stream()
                .filter(operand -> !operand.startsWith("+") && !(operand.equals("run") && isScriptLauncher(command)))
                .findFirst()
                .orElse("");
    }
}
