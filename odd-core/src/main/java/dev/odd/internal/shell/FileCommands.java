package dev.odd.internal.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the paths that POSIX utilities write. */
final class FileCommands {
    static final List<String> UNNAMED = List.of(".");

    private static final Pattern IN_PLACE_OPTION = Pattern.compile("-[Enprsalwz0-9]*i.*|--in-place.*");
    private static final Pattern FIND_ACTION = Pattern.compile("-exec|-execdir|-ok|-okdir");

    private FileCommands() {}

    static List<String> findWrittenPaths(Command command) {
        List<String> operands = command.operands();
        return switch (command.program()) {
            case "rm", "rmdir", "mv", "unlink", "shred", "trash" -> orUnnamed(operands);
            case "touch", "truncate", "mkdir" -> orUnnamed(command.findOperands(Set.of("-s", "-d", "-t", "-r", "-m")));
            case "tee", "sponge" -> operands;
            case "chmod", "chown", "chgrp" ->
                orUnnamed(command.hasArgument("-x", "-w") ? operands : skipFirst(operands));
            case "cp", "ln", "install" ->
                findDestination(command, command.findOptionValues(Set.of("-t", "--target-directory")));
            case "rsync" ->
                command.hasShortOption('n') || command.hasArgument("--dry-run")
                        ? List.of()
                        : findDestination(command, List.of());
            case "dd" -> command.findOptionValues(Set.of("of"));
            case "sort", "tree", "shuf" -> command.findOptionValues(Set.of("-o", "--output"));
            case "uniq" -> skipFirst(command.findOperands(Set.of("-f", "-s", "-w")));
            case "sed", "gsed", "perl", "ruby" ->
                command.hasArgument(IN_PLACE_OPTION) ? findEditedFiles(command) : List.of();
            case "yq" -> command.hasArgument("-i", "--inplace") ? orUnnamed(getLast(operands)) : List.of();
            case "awk", "gawk" -> command.hasArgument("inplace") ? getLast(operands) : List.of();
            case "find" -> findPathsOfFind(command);
            case "patch" -> command.hasArgument("--dry-run", "--check") ? List.of() : UNNAMED;
            case "apply_patch" -> UNNAMED;
            case "curl" ->
                command.hasArgument("-O", "-LO", "-OL")
                        ? UNNAMED
                        : command.findOptionValues(Set.of("-o", "--output", "-Lo", "-sLo"));
            case "wget" -> command.findOptionValues(Set.of("-O", "--output-document", "-P"));
            case "tar" ->
                isExtraction(command) ? orUnnamed(command.findOptionValues(Set.of("-C", "--directory"))) : List.of();
            case "unzip" ->
                command.hasArgument("-l", "-p", "-t", "-v", "-Z", "-Z1", "-c", "-qc")
                        ? List.of()
                        : orUnnamed(command.findOptionValues(Set.of("-d")));
            default -> List.of();
        };
    }

    static List<String> orUnnamed(List<String> paths) {
        return paths.isEmpty() ? UNNAMED : paths;
    }

    private static List<String> findDestination(Command command, List<String> targetDirectories) {
        if (!targetDirectories.isEmpty() || command.operands().size() < 2) {
            return targetDirectories;
        }
        String destination = command.operands().getLast();
        // "host:path" is on another machine, and "C:" is a drive.
        return destination.indexOf(':') > 1 ? List.of() : List.of(destination);
    }

    /** The first operand is the script, unless an option gives it. */
    private static List<String> findEditedFiles(Command command) {
        Set<String> scriptOptions = Set.of("-e", "-f", "--expression");
        List<String> operands = new ArrayList<>(command.findOperands(scriptOptions));
        operands.removeIf(String::isEmpty);
        return orUnnamed(command.findOptionValues(scriptOptions).isEmpty() ? skipFirst(operands) : operands);
    }

    private static List<String> findPathsOfFind(Command find) {
        List<String> words = find.words();
        String root = words.size() > 1 && !words.get(1).startsWith("-") ? words.get(1) : ".";
        if (find.hasArgument("-delete")) {
            return List.of(root);
        }
        int start = 1;
        while (start < words.size()
                && !FIND_ACTION.matcher(words.get(start - 1)).matches()) {
            start++;
        }
        List<String> action = words.stream()
                .skip(start)
                .takeWhile(word -> !word.equals(";") && !word.equals("+"))
                .map(word -> word.replace("{}", root))
                .toList();
        Command executed = Command.of(action);
        return executed.program().equals("find") ? List.of() : CommandClassifier.findProgramWrites(executed);
    }

    private static boolean isExtraction(Command tar) {
        String mode = tar.arguments().isEmpty() ? "" : tar.arguments().getFirst();
        return (mode.matches("-?[a-zA-Z]*x[a-zA-Z]*") || tar.hasArgument("--extract"))
                && !mode.contains("O")
                && !tar.hasArgument("-O", "--to-stdout");
    }

    private static List<String> skipFirst(List<String> words) {
        return words.subList(Math.min(1, words.size()), words.size());
    }

    private static List<String> getLast(List<String> words) {
        return words.subList(Math.max(0, words.size() - 1), words.size());
    }
}
