package dev.odd.internal.shell;

import dev.odd.internal.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds the paths that PowerShell cmdlets and {@code cmd} built-ins write. Their names ignore letter case. */
final class PowerShellCommands {
    private static final Set<String> PATH_PARAMETERS = Set.of("-path", "-literalpath", "-filepath");
    private static final Set<String> DESTINATION_PARAMETERS = Set.of("-destination", "-destinationpath", "-outfile");
    private static final Set<String> OTHER_VALUED_PARAMETERS = Set.of(
            "-value",
            "-itemtype",
            "-type",
            "-encoding",
            "-erroraction",
            "-inputobject",
            "-filter",
            "-include",
            "-exclude");

    private PowerShellCommands() {}

    static List<String> findWrittenPaths(Command original) {
        List<String> words = new ArrayList<>();
        for (String word : original.words()) {
            words.add(word.startsWith("-") ? word.toLowerCase(Locale.ROOT) : word);
        }
        Command command = original.withWords(words);
        if (command.hasArgument("-whatif")) {
            return List.of();
        }
        return switch (command.program().toLowerCase(Locale.ROOT)) {
            case "remove-item",
                    "set-content",
                    "add-content",
                    "clear-content",
                    "out-file",
                    "new-item",
                    "rename-item",
                    "export-csv",
                    "del",
                    "erase",
                    "rd",
                    "ni",
                    "ren",
                    "md" ->
                FileCommands.orUnnamed(findPaths(command).stream().limit(1).toList());
            case "tee-object" -> command.hasArgument("-variable") ? List.of() : findPaths(command);
            case "move-item", "move" -> FileCommands.orUnnamed(findPaths(command));
            case "copy-item", "copy", "expand-archive" -> findDestination(command);
            case "invoke-webrequest", "iwr" -> command.findOptionValues(DESTINATION_PARAMETERS);
            default -> List.of();
        };
    }

    private static List<String> findDestination(Command command) {
        List<String> named = command.findOptionValues(DESTINATION_PARAMETERS);
        return named.isEmpty()
                ? FileCommands.orUnnamed(findPaths(command).stream().skip(1).toList())
                : named;
    }

    /** Returns the named paths, then the positional ones. */
    private static List<String> findPaths(Command command) {
        List<String> named = command.findOptionValues(PATH_PARAMETERS);
        List<String> positional = new ArrayList<>(command.findOperands(OTHER_VALUED_PARAMETERS));
        positional.removeAll(Set.copyOf(named));
        // Switches of cmd, such as /q.
        positional.removeIf(word -> word.length() == 2 && word.startsWith("/"));
        return Lists.concat(named, positional);
    }
}
