package dev.odd.evidence;

import dev.odd.internal.shell.Command;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** One step between a test command and the host that may lose some of the output. */
sealed interface OutputFilter {
    /** Keeps the last lines. */
    record Tail(int lineCount) implements OutputFilter {}

    /** Keeps the first lines. */
    record Head(int lineCount) implements OutputFilter {}

    /** Keeps the lines that match a pattern, or that do not. */
    record Grep(Pattern pattern, boolean isInverted) implements OutputFilter {
        boolean keeps(String line) {
            return pattern.matcher(line).find() != isInverted;
        }
    }

    /** Drops whole lines, in an unknown way. */
    record Dropping() implements OutputFilter {}

    /** May change or replace lines, so that no summary can be trusted. */
    record Rewriting() implements OutputFilter {}

    /** Returns the filter that {@code command} applies to its input. Empty if it passes every line on. */
    static Optional<OutputFilter> of(Command command) {
        return switch (command.program().toLowerCase(Locale.ROOT)) {
            case "tee", "cat", "tee-object", "out-string", "col" -> Optional.empty();
            case "tail" ->
                Optional.of(findLineCount(command).<OutputFilter>map(Tail::new).orElseGet(Dropping::new));
            case "head" ->
                Optional.of(findLineCount(command).<OutputFilter>map(Head::new).orElseGet(Dropping::new));
            case "select-object", "select" ->
                Optional.of(findLineCount(command)
                        .filter(_ -> command.hasArgument("-Last", "-last"))
                        .<OutputFilter>map(Tail::new)
                        .orElseGet(Dropping::new));
            case "grep", "egrep", "rg" -> Optional.of(parseGrep(command));
            case "sed" -> parseSed(command);
            case "sort", "uniq", "select-string", "findstr" -> Optional.of(new Dropping());
            default -> Optional.of(new Rewriting());
        };
    }

    private static Optional<Integer> findLineCount(Command command) {
        if (command.hasShortOption('c')) {
            return Optional.empty();
        }
        String arguments = String.join(" ", command.arguments());
        Matcher count = Pattern.compile("(?i)(?:^| )(?:-|-n ?|--lines[= ]|-last )(\\d{1,9})(?: |$)")
                .matcher(arguments);
        if (count.find()) {
            return Optional.of(Integer.parseInt(count.group(1)));
        }
        return command.arguments().equals(command.operands()) ? Optional.of(10) : Optional.empty();
    }

    private static Optional<OutputFilter> parseSed(Command sed) {
        String script = String.join(" ", sed.operands());
        if (script.matches("(?i)\\$?s/\\\\?(x1b|033|e)[^/]*//g")) {
            return Optional.empty();
        }
        return Optional.of(sed.hasArgument("-n") && !script.startsWith("s") ? new Dropping() : new Rewriting());
    }

    private static OutputFilter parseGrep(Command grep) {
        if (grep.hasArgument("--only-matching", "--count")
                || "oclq".chars().anyMatch(letter -> grep.hasShortOption((char) letter))) {
            return new Rewriting();
        }
        List<String> patterns = grep.findOptionValues(Set.of("-e", "--regexp", "--"));
        if (patterns.isEmpty()) {
            patterns = grep.findOperands(Set.of("-A", "-B", "-C")).stream()
                    .limit(1)
                    .toList();
        }
        if (patterns.isEmpty() || "mwx".chars().anyMatch(letter -> grep.hasShortOption((char) letter))) {
            return new Dropping();
        }
        List<String> regexes =
                patterns.stream().map(pattern -> toJavaRegex(pattern, grep)).toList();
        try {
            int flags = grep.hasShortOption('i') ? Pattern.CASE_INSENSITIVE : 0;
            return new Grep(Pattern.compile(String.join("|", regexes), flags), grep.hasShortOption('v'));
        } catch (PatternSyntaxException _) {
            return new Dropping();
        }
    }

    /** In a basic regular expression, these operators are escaped and their literals are not. */
    private static String toJavaRegex(String pattern, Command grep) {
        if (grep.hasShortOption('F')) {
            return Pattern.quote(pattern);
        }
        if (!grep.program().equals("grep") || grep.hasShortOption('E') || grep.hasShortOption('P')) {
            return pattern;
        }
        return Pattern.compile("(\\\\?)([|(){}+?])")
                .matcher(pattern)
                .replaceAll(match -> match.group(1).isEmpty() ? "\\\\$2" : "$2");
    }
}
