package dev.odd.evidence;

import dev.odd.internal.shell.Command;
import dev.odd.internal.shell.CommandLine;
import dev.odd.text.Redactor;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Computes {@link Observation#commandKey()}. Keys are stored and compared later, so the computation is a format. */
final class CommandKeys {
    private static final Set<String> VERBOSITY_OPTIONS = Set.of(
            "-q", "--quiet", "-v", "-vv", "--verbose", "-B", "--batch-mode", "-ntp", "--silent", "-o", "--offline");

    private CommandKeys() {}

    static String compute(Command command, String relativeDirectory, Redactor redactor) {
        String project = CommandLine.resolve(relativeDirectory, command.module().orElse(""));
        for (String manifest : command.findOptionValues(Set.of("-f", "--file", "--manifest-path"))) {
            project = CommandLine.resolve(project, Command.getFileName(manifest));
        }
        String words = String.join(" ", findSignificantWords(command));
        return Long.toHexString(Texts.computeHash(project + "\n" + redactor.redact(words)));
    }

    /** Returns the program and its arguments, without those that only change how much is printed. */
    static List<String> findSignificantWords(Command command) {
        List<String> words = new ArrayList<>(command.arguments());
        words.removeAll(VERBOSITY_OPTIONS);
        words.addFirst(command.program());
        return words;
    }
}
