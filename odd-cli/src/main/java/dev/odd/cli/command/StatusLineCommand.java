package dev.odd.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.cli.context.Console;
import dev.odd.cli.context.OddFactory;
import dev.odd.cli.json.JsonObject;
import dev.odd.cli.output.TerminalText;
import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Result;
import dev.odd.document.TaskStatus;
import dev.odd.git.GitOdd;
import dev.odd.phase.Phase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** {@code odd status --line}. */
public record StatusLineCommand(Console console) {
    /** Prints the label of the host's session or, outside a host, of the feature in progress. It may print nothing. */
    public int run() {
        JsonObject input = readHostInput();
        Path directory = input.findString("cwd").map(Path::of).orElse(console.workingDirectory());
        input.findString("session_id")
                .or(() -> Hosts.findSessionId(console))
                .filter(id -> !id.isBlank())
                .map(id -> GitOdd.at(Hosts.findProject(id, directory))
                        .build()
                        .session(id)
                        .status()
                        .label())
                .orElseGet(() -> findProjectLabel(GitOdd.findProject(directory).orElse(directory)))
                .map(TerminalText::sanitize)
                .ifPresent(console.out()::println);
        return 0;
    }

    /** A host writes its input before the JVM has started. A terminal or an idle pipe has none, and must not block. */
    private JsonObject readHostInput() {
        try {
            return JsonObject.parseOrEmpty(
                    new String(console.in().readNBytes(console.in().available()), UTF_8));
        } catch (IOException _) {
            return new JsonObject(Map.of());
        }
    }

    /** Returns the label of the unfinished feature whose document changed last. */
    private static Optional<String> findProjectLabel(Path project) {
        if (!OddFactory.readSettingsOrFallback(project).enabled()) {
            return Optional.empty();
        }
        return GitOdd.at(project).build().features().stream()
                .filter(feature -> feature.file() instanceof Result.Accepted<DocumentText>(DocumentText file)
                        && !file.document().unfinishedTasks().isEmpty())
                .max(Comparator.comparingLong(
                        feature -> project.resolve(feature.path()).toFile().lastModified()))
                .map(feature -> feature.file().orThrow().document())
                .map(document ->
                        (isStarted(document) ? Phase.IMPLEMENTING : Phase.PLANNING).label(document.progress()));
    }

    private static boolean isStarted(FeatureDocument document) {
        return document.tasks().stream()
                .anyMatch(task -> task.status() == TaskStatus.DONE || task.status() == TaskStatus.IN_PROGRESS);
    }
}
