package dev.odd.internal.shell;

import dev.odd.internal.shell.Command.Redirection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Substitutes the variables that a line assigns itself, as in {@code DIR=src; rm $DIR/a}. */
final class VariableExpander {
    private static final int MAX_VALUE_LENGTH = 4096;
    private static final Pattern LEADING_REFERENCE = Pattern.compile("\\$(?:\\{(\\w+)}|(\\w+))");

    private final Map<String, String> values = new HashMap<>();

    /** Returns {@code command} with the variables at the start of its words expanded, and records its assignments. */
    Command expand(Command command) {
        List<String> words = new ArrayList<>();
        for (String word : command.words()) {
            words.add(expandWord(word));
        }
        List<Redirection> redirections = new ArrayList<>();
        for (Redirection redirection : command.redirections()) {
            redirections.add(new Redirection(expandWord(redirection.target()), redirection.isStandardError()));
        }
        recordAssignments(command.program().equals("export") ? command.arguments() : command.words());
        return command.withWords(words).withRedirections(redirections);
    }

    static boolean isAssignment(String word) {
        int equalsIndex = word.indexOf('=');
        for (int index = 0; index < equalsIndex; index++) {
            if (!Character.isLetterOrDigit(word.charAt(index)) && word.charAt(index) != '_') {
                return false;
            }
        }
        return equalsIndex > 0;
    }

    private void recordAssignments(List<String> words) {
        for (String word : words) {
            if (!isAssignment(word)) {
                return;
            }
        }
        for (String word : words) {
            String name = word.substring(0, word.indexOf('='));
            String value = expandWord(word.substring(name.length() + 1));
            // The shell would split a value with spaces into several words.
            if (value.length() > MAX_VALUE_LENGTH || value.contains(" ")) {
                values.remove(name);
            } else {
                values.put(name, value);
            }
        }
    }

    private String expandWord(String word) {
        Matcher reference = LEADING_REFERENCE.matcher(word);
        if (!reference.lookingAt()) {
            return word;
        }
        String value = values.get(reference.group(reference.group(1) == null ? 2 : 1));
        return value == null ? word : value + word.substring(reference.end());
    }
}
