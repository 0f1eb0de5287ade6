package dev.odd.evidence;

import dev.odd.change.FilePaths;
import dev.odd.internal.shell.Command;
import dev.odd.internal.shell.CommandLine;
import dev.odd.internal.shell.ToolCommands;
import dev.odd.internal.util.Lists;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads which tests a command asks for. The value of an unknown option is taken for a path, which makes the
 * selection look narrower than it is, never wider.
 */
final class SelectionParser {
    static final int MAX_SELECTION_COUNT = 50;
    private static final int MAX_OPTION_COUNT = 20;

    private static final Pattern NAME_OPTION = Pattern.compile(
            "--?(run|t|k|g|grep|testNamePattern|test-name-pattern|example|tests|filter)|-D(it\\.)?test");
    private static final Pattern PATH_OPTION =
            Pattern.compile("--(testPathPatterns?|runTestsByPath|spec|start-directory)");
    private static final Pattern MODULE_OPTION = Pattern.compile("-pl|--projects|--package|--workspace|-F");
    private static final Pattern EXCLUSION_OPTION = Pattern.compile(
            "-m|--?(skip|deselect|ignore(-glob)?|exclude(-\\w+)?|grep-invert|shard"
                    + "|test-skip-pattern|testPathIgnorePatterns|tag|group|testsuite|test|bin|project|selectProjects)|-E|-D(excludedG|g)roups");
    private static final Pattern EXCLUSION_FLAG =
            Pattern.compile("--?(short|lib|bins|doc|lf|last-failed|only-?[cC]hanged|changed"
                    + "|onlyFailures|only-failures|test-only|only|invert|findRelatedTests)|-DskipITs(=true)?");
    private static final Pattern VARIANT_OPTION = Pattern.compile("--?(tags|features|config|c|activate-profiles|P)");
    private static final Pattern OTHER_VALUED_OPTION =
            Pattern.compile("--?(count|timeout|parallel|cpu|coverprofile|coverpkg|shuffle"
                    + "|tb|maxfail|durations|junit-?xml|cov|cov-report|color|rootdir|reporters?|test-reporter|maxWorkers|testTimeout"
                    + "|workers|retries|pool|import|require|format|logger|verbosity|console|test-threads|jobs|manifest-path"
                    + "|prefix|cwd|dir|directory|project-dir|file|env-file|[CTWfjnp])");
    private static final Pattern SUBCOMMAND =
            Pattern.compile("run|run-script|t|tests?(:(ci|run|all|cov|coverage|watch|once))?"
                    + "|discover|nextest|jest|vitest|mocha|playwright|workspaces|foreach|run-many");
    private static final Pattern TEST_FILE = Pattern.compile("(?i).*(test|spec).*\\.(py|[cm]?[jt]sx?|rb|php)");

    private record Target(String path, List<NameFilter> nameFilters) {}

    private final Command command;
    private final Sanitizer sanitizer;
    private final String runner;
    private final List<String> modules = new ArrayList<>();
    private final List<Target> targets = new ArrayList<>();
    private final List<NameFilter> names = new ArrayList<>();
    private final Set<String> variants = new TreeSet<>();
    private final Set<String> exclusions = new TreeSet<>();
    private boolean isPastLauncherOptions;

    private SelectionParser(TestCommand test, Sanitizer sanitizer) {
        // Parsing separates a credential from the option that identifies it, so it is removed first.
        this.command = test.command().redact(sanitizer.redactor());
        this.sanitizer = sanitizer;
        this.runner = test.findRunnerName().orElse("script");
        command.module().ifPresent(modules::add);
    }

    /**
     * Returns the selections of {@code test}, which works in the repository's {@code directory}.
     *
     * @param ranSeveralProjects whether its output holds several summaries
     */
    static List<TestSelection> parse(
            TestCommand test, String directory, boolean ranSeveralProjects, Sanitizer sanitizer) {
        SelectionParser parser = new SelectionParser(test, sanitizer);
        parser.readArguments();
        return parser.combine(directory, test.findRunnerName().isPresent() || test.isRecursive() || ranSeveralProjects);
    }

    /** Returns {@code path} below {@code directory}, without dot segments. */
    static String join(String directory, String path) {
        return FilePaths.removeDotSegments(("./" + directory + "/" + path).replace('\\', '/'));
    }

    private void readArguments() {
        if (TEST_FILE.matcher(command.program()).matches()) {
            addPath(command.words().getFirst());
        }
        for (Iterator<String> arguments = command.arguments().iterator(); arguments.hasNext(); ) {
            String argument = arguments.next();
            if (argument.startsWith("-")) {
                readOption(argument, arguments);
            } else if (argument.equals("workspace") && command.program().equals("yarn") && arguments.hasNext()) {
                modules.add(arguments.next());
            } else {
                readOperand(argument);
            }
        }
    }

    private void readOption(String argument, Iterator<String> arguments) {
        int equalsIndex = argument.indexOf('=');
        String option = equalsIndex < 0 ? argument : argument.substring(0, equalsIndex);
        if (EXCLUSION_FLAG.matcher(argument).matches()) {
            exclusions.add(argument);
        } else if (isValued(option) && (equalsIndex >= 0 || arguments.hasNext())) {
            readValue(option, equalsIndex < 0 ? arguments.next() : argument.substring(equalsIndex + 1));
        } else if (runner.equals("maven") && option.startsWith("-P")) {
            variants.add("-P=" + option.substring(2));
        }
    }

    private boolean isValued(String option) {
        return switch (option) {
            case "--run" -> runner.equals("go");
            case "--test" -> runner.equals("cargo");
            case "--workspace" -> !runner.equals("cargo");
            case "-w" -> command.program().equals("npm") && !isPastLauncherOptions;
            case "-s" -> runner.equals("unittest");
            case "-x" -> runner.equals("gradle");
            case "-e" -> runner.equals("rspec");
            default ->
                List.of(NAME_OPTION, PATH_OPTION, MODULE_OPTION, EXCLUSION_OPTION, VARIANT_OPTION, OTHER_VALUED_OPTION)
                        .stream()
                        .anyMatch(pattern -> pattern.matcher(option).matches());
        };
    }

    private void readValue(String option, String value) {
        boolean isModule = MODULE_OPTION.matcher(option).matches()
                || option.equals("-w")
                || (option.equals("-p") && runner.equals("cargo"))
                || (option.equals("--filter") && ToolCommands.isScriptLauncher(command));
        if (isModule && !value.contains("!")) {
            modules.addAll(List.of(value.split(",", -1)));
        } else if (PATH_OPTION.matcher(option).matches() || option.equals("-s")) {
            addPath(value);
        } else if (VARIANT_OPTION.matcher(option).matches()) {
            variants.add(option + "=" + value);
        } else if (NAME_OPTION.matcher(option).matches() || option.equals("-e")) {
            addNames(option, value);
        } else if (!OTHER_VALUED_OPTION.matcher(option).matches()) {
            exclusions.add(option + "=" + value);
        }
    }

    private void readOperand(String operand) {
        boolean isSubcommand =
                !isPastLauncherOptions && SUBCOMMAND.matcher(operand).matches() && !isPathTakingProgram();
        boolean isScriptName = !isPastLauncherOptions
                && runner.equals("script")
                && !TEST_FILE.matcher(operand).matches();
        if (runner.equals("gradle")) {
            addGradleTask(operand);
        } else if (runner.equals("maven") || operand.startsWith("+")) {
            return;
        } else if (isSubcommand) {
            isPastLauncherOptions = operand.startsWith("t");
        } else if (isScriptName) {
            variants.add(operand);
            isPastLauncherOptions = true;
        } else if (runner.equals("cargo")) {
            String name = sanitizer.sanitize(operand);
            names.add(command.hasArgument("--exact") ? NameFilter.ofName(name) : NameFilter.ofSubstring(name));
        } else {
            addPath(operand);
        }
    }

    private boolean isPathTakingProgram() {
        return Set.of("pytest", "rspec", "phpunit", "jest", "mocha").contains(command.program());
    }

    private void addGradleTask(String task) {
        int colonIndex = task.lastIndexOf(':');
        String name = task.substring(colonIndex + 1);
        if (colonIndex > 0) {
            modules.add(task.substring(0, colonIndex));
        }
        if (name.matches("test\\w+|(?!clean)\\w+Test")) {
            variants.add(name);
        }
    }

    private void addNames(String option, String value) {
        if (value.matches("(?s).*(!|\\b(not|and) ).*") && (option.equals("-k") || value.contains("!"))) {
            exclusions.add(option + "=" + value);
            return;
        }
        boolean isExact = runner.equals("maven") || runner.equals("gradle");
        for (String alternative : value.split(isExact ? "," : "\\|| or ", -1)) {
            String pattern = sanitizer.sanitize(alternative
                    .replace(".*", "*")
                    .replaceAll("[\\^()\\\\]|^\\w+[~=]", "")
                    .replace('#', '.'));
            boolean isAnchored = pattern.endsWith("$");
            String name = isAnchored ? pattern.substring(0, pattern.length() - 1) : pattern;
            names.add(
                    isExact || isAnchored || value.endsWith(")$")
                            ? NameFilter.ofName(name)
                            : NameFilter.ofSubstring(name));
        }
    }

    private void addPath(String operand) {
        int separatorIndex = operand.indexOf("::");
        String path = separatorIndex < 0 ? operand : operand.substring(0, separatorIndex);
        List<NameFilter> filters = separatorIndex < 0
                ? List.of()
                : List.of(NameFilter.ofName(sanitizer.sanitize(operand.substring(separatorIndex + 2))));
        if (CommandLine.isAbsolute(path)) {
            path = TestSelection.ANY_DIRECTORY + Command.getFileName(path);
        } else if (runner.equals("go")) {
            path = path.endsWith("...") ? path.substring(0, path.length() - 3) : path + "/*.go";
        } else if (runner.equals("unittest") && !path.endsWith(".py") && !path.contains("/")) {
            path = path.replace('.', '/');
        } else if (path.matches(".*:\\d+")) {
            exclusions.add(path);
            path = path.substring(0, path.lastIndexOf(':'));
        } else if (!path.contains("/") && !path.contains(".") && !isPathTakingProgram()) {
            // JavaScript runners match such a word anywhere in a file's path.
            path = TestSelection.ANY_DIRECTORY + "*" + path + "*";
        }
        targets.add(new Target(path, filters));
    }

    private List<TestSelection> combine(String directory, boolean includesSubprojects) {
        if (targets.isEmpty()) {
            targets.add(new Target(command.program().equals("go") ? "*.go" : "", List.of()));
        }
        List<String> directories = modules.isEmpty()
                ? List.of(directory)
                : modules.stream()
                        .map(module -> join(directory, toPattern(module)))
                        .distinct()
                        .toList();
        List<List<NameFilter>> nameFilters = names.isEmpty()
                ? List.of(List.of())
                : names.stream().map(List::of).toList();
        String launcher =
                ToolCommands.isPackageManager(command) || command.program().equals("node") ? "npm" : command.program();
        // An option is sanitized together with its value, since its name may mark the value as a credential.
        Set<TestVariant> boundedVariants = sanitizer.sanitizeFirst(MAX_OPTION_COUNT, variants).stream()
                .map(TestVariant::parse)
                .collect(Collectors.toSet());
        Set<String> boundedExclusions = Set.copyOf(sanitizer.sanitizeFirst(MAX_OPTION_COUNT, exclusions));
        return directories.stream()
                .flatMap(base -> targets.stream()
                        .flatMap(target -> nameFilters.stream()
                                .map(filters -> new TestSelection(
                                        sanitizer.sanitize(launcher),
                                        sanitizer.sanitize(base),
                                        sanitizer.sanitize(join(base, target.path())),
                                        Lists.concat(target.nameFilters(), filters),
                                        boundedVariants,
                                        boundedExclusions,
                                        includesSubprojects))))
                .limit(MAX_SELECTION_COUNT)
                .toList();
    }

    /** A module's directory is not known, but is usually named like the last segment of the module's name. */
    private static String toPattern(String module) {
        String name = module.replace("...", "").replaceAll("/$", "");
        return TestSelection.ANY_DIRECTORY + Command.getFileName(name.substring(name.lastIndexOf(':') + 1));
    }
}
