package dev.odd.internal.shell;

import dev.odd.text.Redactor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One simple command of a command line.
 *
 * @param words the program and its arguments, unquoted
 * @param redirections its output redirections
 * @param input the text of its here-document; empty if it has none
 * @param next how it is joined to the command after it
 * @param scope the blocks that enclose it
 * @param module the workspace package that a launcher runs it in, as in {@code pnpm --filter api exec}
 */
public record Command(
        List<String> words,
        List<Redirection> redirections,
        String input,
        Join next,
        ShellScope scope,
        Optional<String> module) {

    private static final Set<String> CLOSING_DELIMITERS = Set.of("}", ")", "fi", "done", "esac");

    /** What stands between two commands. */
    public enum Join {
        AND,
        OR,
        PIPE,
        SEQUENCE,
        BACKGROUND,
        /** The command is in {@code $(…)}, so its output becomes a word and its exit status is discarded. */
        SUBSTITUTION,
        END
    }

    /**
     * An output stream that is written to a file or a device.
     *
     * @param target the path
     * @param isStandardError whether only standard error is redirected
     */
    public record Redirection(String target, boolean isStandardError) {}

    /** Returns a command that is a whole line, with no redirection. */
    public static Command of(List<String> words) {
        return of(words, Join.END, ShellScope.ROOT);
    }

    static Command of(List<String> words, Join next, ShellScope scope) {
        return new Command(words, List.of(), "", next, scope, Optional.empty());
    }

    /** Returns the program's name, without its directory or a Windows extension. */
    public String program() {
        String name = words.isEmpty() ? "" : getFileName(words.getFirst());
        boolean hasExtension = name.endsWith(".exe") || name.endsWith(".cmd") || name.endsWith(".bat");
        return hasExtension ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** Whether this is a block's closing delimiter, which holds the block's redirections and the operator after it. */
    public boolean isBlockEnd() {
        return !words.isEmpty() && CLOSING_DELIMITERS.contains(words.getFirst());
    }

    /** Returns the words after the program. */
    public List<String> arguments() {
        return words.subList(Math.min(1, words.size()), words.size());
    }

    /** Returns the arguments that are not options. */
    public List<String> operands() {
        return findOperands(Set.of());
    }

    /** Returns the arguments that are neither options nor the values of {@code valuedOptions}. */
    public List<String> findOperands(Set<String> valuedOptions) {
        List<String> operands = new ArrayList<>();
        String previous = "";
        for (String argument : arguments()) {
            if (!argument.startsWith("-") && !valuedOptions.contains(previous)) {
                operands.add(argument);
            }
            previous = argument;
        }
        return operands;
    }

    /** Returns the values of {@code options}, given as {@code --name value} or {@code --name=value}. */
    public List<String> findOptionValues(Set<String> options) {
        List<String> values = new ArrayList<>();
        String previous = "";
        for (String argument : arguments()) {
            int equalsIndex = argument.indexOf('=');
            if (options.contains(previous)) {
                values.add(argument);
            } else if (equalsIndex > 0 && options.contains(argument.substring(0, equalsIndex))) {
                values.add(argument.substring(equalsIndex + 1));
            }
            previous = argument;
        }
        return values;
    }

    /** Whether any of {@code candidates} is an argument. */
    public boolean hasArgument(String... candidates) {
        for (String candidate : candidates) {
            if (arguments().contains(candidate)) {
                return true;
            }
        }
        return false;
    }

    /** Whether {@code pattern} matches a whole argument. */
    public boolean hasArgument(Pattern pattern) {
        for (String argument : arguments()) {
            if (pattern.matcher(argument).matches()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a group of one-letter options, such as {@code -rf}, holds {@code letter}. */
    public boolean hasShortOption(char letter) {
        for (String argument : arguments()) {
            if (argument.startsWith("-") && !argument.startsWith("--") && argument.indexOf(letter) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the command that starts at the word with this index. */
    public Command skipWords(int count) {
        return withWords(words.subList(count, words.size()));
    }

    /** Returns the words as a POSIX command line. */
    public String format() {
        return words.stream().map(CommandLine::quote).collect(Collectors.joining(" "));
    }

    /** Returns this command without credentials in its words. One word may mark the next as a credential. */
    public Command redact(Redactor redactor) {
        return withWords(Tokenizer.split(redactor.redact(format())).stream()
                .flatMap(command -> command.words.stream())
                .toList());
    }

    /** Returns the last segment of a POSIX or Windows path. */
    public static String getFileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    Command withWords(List<String> newWords) {
        return new Command(newWords, redirections, input, next, scope, module);
    }

    Command withRedirections(List<Redirection> newRedirections) {
        return new Command(words, newRedirections, input, next, scope, module);
    }

    Command withInput(String newInput) {
        return new Command(words, redirections, newInput, next, scope, module);
    }

    Command withNext(Join newNext) {
        return new Command(words, redirections, input, newNext, scope, module);
    }

    Command withScope(ShellScope newScope) {
        return new Command(words, redirections, input, next, newScope, module);
    }

    Command withModule(String newModule) {
        return new Command(words, redirections, input, next, scope, Optional.of(newModule));
    }
}
