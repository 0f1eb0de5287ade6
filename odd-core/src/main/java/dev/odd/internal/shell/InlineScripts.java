package dev.odd.internal.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the files that a Python or JavaScript program in the command line itself writes, where it names them. */
public final class InlineScripts {
    private static final String LITERAL = "[\"'](?<literal>[^\"'\\n]{1,500})[\"']";
    private static final String PATH = "(?:" + LITERAL + "|(?<variable>\\w{1,50}))";

    /** Compiled on first use, since few commands hold a script. */
    private static final class Patterns {
        static final Pattern ASSIGNMENT = Pattern.compile(
                "\\b(?<variable>\\w{1,50}) ?= ?(?:(?:pathlib\\.)?Path\\()?" + LITERAL + "\\)?(?=\\r?\\n|;|$)");
        static final List<Pattern> WRITES = List.of(
                Pattern.compile("\\bopen\\(" + PATH + ", ?(?:mode=)?[\"'][wa]"),
                Pattern.compile("(?<![\\w/])(?:Path\\()?" + PATH + "\\)?\\.write_(?:text|bytes)\\("),
                Pattern.compile("\\b(?:writeFileSync|appendFileSync|Bun\\.write)\\(" + PATH + ","));

        private Patterns() {}
    }

    private InlineScripts() {}

    /** Returns the program text that {@code command} gives to an interpreter as an argument or a here-document. */
    public static Optional<String> findScript(Command command) {
        if (!isPython(command) && !Set.of("node", "bun", "tsx").contains(command.program())) {
            return Optional.empty();
        }
        List<String> scripts = command.findOptionValues(Set.of("-c", "-e", "--eval"));
        return scripts.isEmpty()
                ? Optional.of(command.input()).filter(input -> !input.isEmpty())
                : Optional.of(scripts.getFirst());
    }

    static boolean isPython(Command command) {
        return command.program().startsWith("python") || command.program().equals("py");
    }

    static List<String> findWrittenPaths(Command command) {
        String script = findScript(command).orElse("");
        if (script.isEmpty() || script.contains("chdir(")) {
            return List.of();
        }
        Map<String, String> variables = new HashMap<>();
        for (Matcher assignment = Patterns.ASSIGNMENT.matcher(script); assignment.find(); ) {
            variables.put(assignment.group("variable"), assignment.group("literal"));
        }
        List<String> paths = new ArrayList<>();
        for (Pattern pattern : Patterns.WRITES) {
            for (Matcher write = pattern.matcher(script); write.find(); ) {
                String literal = write.group("literal");
                Optional.ofNullable(literal == null ? variables.get(write.group("variable")) : literal)
                        .ifPresent(paths::add);
            }
        }
        return paths;
    }
}
