package dev.odd.internal.shell;

import static java.util.Map.entry;

import dev.odd.internal.shell.Command.Join;
import dev.odd.internal.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Removes what only starts another command: {@code FOO=1}, {@code timeout 60}, {@code npx}, {@code sh -c}. */
final class CommandUnwrapper {
    private static final int MAX_DEPTH = 12;

    private record Subcommand(String program, String name) {
        // Linking the generated equals and hashCode would add a tenth to the lifetime of a hook's process.
        @Override
        public boolean equals(Object other) {
            return other instanceof Subcommand that && program.equals(that.program) && name.equals(that.name);
        }

        @Override
        public int hashCode() {
            return Objects.hash(program, name);
        }
    }

    /** Each program that is a launcher, with those of its options that take a value. */
    private static final Map<String, Set<String>> LAUNCHERS = Map.ofEntries(
            entry("then", Set.of()),
            entry("else", Set.of()),
            entry("do", Set.of()),
            entry("command", Set.of()),
            entry("builtin", Set.of()),
            entry("exec", Set.of()),
            entry("env", Set.of("-u", "--unset")),
            entry("time", Set.of("-f", "-o")),
            entry("timeout", Set.of("-s", "--signal", "-k", "--kill-after")),
            entry("gtimeout", Set.of("-s", "--signal", "-k", "--kill-after")),
            entry("nice", Set.of("-n")),
            entry("nohup", Set.of()),
            entry("setsid", Set.of()),
            entry("caffeinate", Set.of()),
            entry("sudo", Set.of("-u", "-g")),
            entry("stdbuf", Set.of("-o", "-e", "-i")),
            entry("xvfb-run", Set.of("-s")),
            entry("xargs", Set.of("-n", "-I", "-P", "-L", "-d")),
            entry("cross-env", Set.of()),
            entry("dotenv", Set.of("-e", "-c", "-v")),
            entry("corepack", Set.of()),
            entry("npx", Set.of("-p", "--package")),
            entry("pnpx", Set.of()),
            entry("bunx", Set.of()),
            entry("c8", Set.of("-r", "--reporter")),
            entry("nyc", Set.of("-r", "--reporter")),
            entry("uvx", Set.of("--from", "--with", "--python", "-p")));

    /** Each subcommand that is a launcher, with those of its options that take a value. */
    private static final Map<Subcommand, Set<String>> SUBCOMMAND_LAUNCHERS = Map.ofEntries(
            entry(new Subcommand("bun", "x"), Set.of()),
            entry(new Subcommand("npm", "exec"), Set.of("--package")),
            entry(new Subcommand("pnpm", "exec"), Set.of()),
            entry(new Subcommand("pnpm", "dlx"), Set.of()),
            entry(new Subcommand("yarn", "exec"), Set.of()),
            entry(new Subcommand("yarn", "dlx"), Set.of()),
            entry(
                    new Subcommand("uv", "run"),
                    Set.of("--with", "--python", "-p", "--extra", "--group", "--package", "--env-file")),
            entry(new Subcommand("pipx", "run"), Set.of("--spec")),
            entry(new Subcommand("poetry", "run"), Set.of()),
            entry(new Subcommand("pipenv", "run"), Set.of()),
            entry(new Subcommand("pdm", "run"), Set.of()),
            entry(new Subcommand("hatch", "run"), Set.of()),
            entry(new Subcommand("conda", "run"), Set.of("-n", "--name", "-p")),
            entry(new Subcommand("micromamba", "run"), Set.of("-n", "--name", "-p")),
            entry(new Subcommand("pixi", "run"), Set.of("-e", "--environment")),
            entry(new Subcommand("coverage", "run"), Set.of("--source")),
            entry(new Subcommand("python", "-m"), Set.of()),
            entry(new Subcommand("mise", "exec"), Set.of()),
            entry(new Subcommand("mise", "x"), Set.of()),
            entry(new Subcommand("devbox", "run"), Set.of()),
            entry(new Subcommand("bundle", "exec"), Set.of()));

    private static final Set<String> DIRECTORY_OPTIONS =
            Set.of("-C", "--dir", "--directory", "--project", "--prefix", "--cwd");
    private static final Set<String> MODULE_OPTIONS = Set.of("--filter", "-F", "--workspace", "-w");
    private static final Set<String> POSIX_SHELLS = Set.of("sh", "bash", "zsh", "dash");
    private static final Set<String> WINDOWS_SHELLS = Set.of("pwsh", "powershell", "cmd");

    private final List<Command> unwrapped = new ArrayList<>();
    private final VariableExpander variables = new VariableExpander();

    private CommandUnwrapper() {}

    static List<Command> unwrap(List<Command> commands) {
        CommandUnwrapper unwrapper = new CommandUnwrapper();
        for (Command command : commands) {
            unwrapper.add(unwrapper.variables.expand(command), 0);
        }
        return unwrapper.unwrapped;
    }

    private void add(Command command, int depth) {
        List<String> words = command.words();
        if (depth > MAX_DEPTH || words.isEmpty()) {
            unwrapped.add(command);
        } else if (!addShellScript(command, depth)) {
            int length = countLauncherWords(command);
            if (length > 0 && (length < words.size() || VariableExpander.isAssignment(words.getFirst()))) {
                add(removeLauncher(command, length), depth + 1);
            } else {
                unwrapped.add(command);
            }
        }
    }

    /** Adds the script that is given to a shell, as text or as a file. Returns false if there is none. */
    private boolean addShellScript(Command shell, int depth) {
        List<String> words = shell.words();
        if (POSIX_SHELLS.contains(shell.program())) {
            int scriptIndex = skipOptions(words, 1, Set.of("-o"));
            boolean isArgument =
                    scriptIndex < words.size() && words.get(scriptIndex - 1).matches("-[a-z]*c[a-z]*");
            if (isArgument || (scriptIndex >= words.size() && !shell.input().isEmpty())) {
                List<String> options = words.subList(1, Math.min(scriptIndex, words.size()));
                addScript(shell, options, isArgument ? words.get(scriptIndex) : shell.input(), depth);
                return true;
            }
            if (scriptIndex < words.size() && !words.subList(0, scriptIndex).contains("-n")) {
                // The prefix keeps a script from being taken for a utility of the same name.
                String script = CommandLine.resolve(".", words.get(scriptIndex));
                unwrapped.add(shell.withWords(Lists.concat(
                        List.of(script), shell.skipWords(scriptIndex).arguments())));
                return true;
            }
        } else if (WINDOWS_SHELLS.contains(shell.program().toLowerCase(Locale.ROOT))) {
            for (int index = 1; index + 1 < words.size(); index++) {
                if (words.get(index).matches("(?i)-c|-command|/c")) {
                    addScript(shell, List.of(), String.join(" ", words.subList(index + 1, words.size())), depth);
                    return true;
                }
            }
        } else if (shell.program().equals("eval") && words.size() > 1) {
            addScript(shell, List.of(), String.join(" ", shell.arguments()), depth);
            return true;
        }
        return false;
    }

    private void addScript(Command shell, List<String> options, String script, int depth) {
        ShellScope scope =
                createScope(shell, shell.program().equals("eval") ? ShellScope.Kind.GROUP : ShellScope.Kind.SCRIPT);
        Command set = Command.of(Lists.concat(List.of("set"), options), Join.SEQUENCE, scope);
        if (Stream.of(ShellOption.values())
                .anyMatch(option -> option.findValue(set).isPresent())) {
            unwrapped.add(set);
        }
        List<Command> commands = Tokenizer.split(script);
        for (Command command : commands) {
            add(variables.expand(command).withScope(scope.resolve(command.scope())), depth + 1);
        }
        // The last command takes the shell's operator and redirections, unless that would change their meaning.
        if (commands.isEmpty()
                || commands.getLast().next() != Join.END
                || (commands.size() > 1 && !shell.redirections().isEmpty())) {
            if (!commands.isEmpty() && commands.getLast().next() == Join.END) {
                unwrapped.add(unwrapped.removeLast().withNext(Join.SEQUENCE));
            }
            unwrapped.add(Command.of(List.of(")"), Join.END, scope));
        }
        Command last = unwrapped.removeLast();
        unwrapped.add(
                last.withNext(shell.next()).withRedirections(Lists.concat(last.redirections(), shell.redirections())));
    }

    /** Keeps the directory or the module that the launcher selects, so that a pass there can't stand for another. */
    private Command removeLauncher(Command command, int length) {
        Command launcher = command.withWords(command.words().subList(0, length));
        Command inner = command.skipWords(length);
        for (String module :
                launcher.findOptionValues(command.program().equals("uv") ? Set.of("--package") : MODULE_OPTIONS)) {
            inner = inner.withModule(module);
        }
        for (String directory : launcher.findOptionValues(DIRECTORY_OPTIONS)) {
            inner = inner.withScope(createScope(command, ShellScope.Kind.SUBSHELL));
            unwrapped.add(Command.of(List.of("cd", directory), Join.AND, inner.scope()));
        }
        return inner;
    }

    /** The tokenizer's ids are not negative. */
    private ShellScope createScope(Command parent, ShellScope.Kind kind) {
        return parent.scope().createChild(kind, -1 - unwrapped.size());
    }

    private static int countLauncherWords(Command command) {
        List<String> words = command.words();
        int assignmentCount = 0;
        while (assignmentCount < words.size() && VariableExpander.isAssignment(words.get(assignmentCount))) {
            assignmentCount++;
        }
        if (assignmentCount > 0) {
            return assignmentCount;
        }
        String program = InlineScripts.isPython(command) ? "python" : command.program();
        if (program.equals("command") && words.size() > 1 && words.get(1).equalsIgnoreCase("-v")) {
            return 0;
        }
        Set<String> valuedOptions = LAUNCHERS.get(program);
        if (valuedOptions != null) {
            return skipOptions(words, 1, valuedOptions) + (program.endsWith("timeout") ? 1 : 0);
        }
        return findSubcommandEnd(program, words).orElse(0);
    }

    /** Returns the index after a launcher that has a subcommand, such as {@code uv --directory api run}. */
    private static OptionalInt findSubcommandEnd(String program, List<String> words) {
        for (int index = 1; index < words.size(); index = skipOption(words, index, Set.of("-W", "-X"))) {
            String word = words.get(index);
            Set<String> valuedOptions = SUBCOMMAND_LAUNCHERS.get(new Subcommand(program, word));
            if (valuedOptions != null) {
                // mise names tools, such as node@22, before the separator.
                boolean hasSeparator = program.equals("mise") && words.contains("--");
                return OptionalInt.of(
                        hasSeparator ? words.indexOf("--") + 1 : skipOptions(words, index + 1, valuedOptions));
            }
            if (!word.startsWith("-")) {
                boolean isScript = (program.equals("python") && word.endsWith(".py"))
                        || (program.equals("php") && word.contains("bin/"));
                return isScript ? OptionalInt.of(index) : OptionalInt.empty();
            }
        }
        return OptionalInt.empty();
    }

    private static int skipOptions(List<String> words, int start, Set<String> valuedOptions) {
        int index = start;
        while (index < words.size() && words.get(index).startsWith("-")) {
            index = skipOption(words, index, valuedOptions);
        }
        return index;
    }

    private static int skipOption(List<String> words, int index, Set<String> valuedOptions) {
        String option = words.get(index);
        boolean hasValue = valuedOptions.contains(option)
                || DIRECTORY_OPTIONS.contains(option)
                || MODULE_OPTIONS.contains(option)
                || (index + 1 < words.size() && words.get(index + 1).equals("pipefail"));
        return index + (hasValue ? 2 : 1);
    }
}
