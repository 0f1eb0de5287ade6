package dev.odd.cli.output;

import dev.odd.document.DocumentText;
import dev.odd.document.FeatureDocument;
import dev.odd.document.Refusal;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.session.Feature;
import dev.odd.spi.MirrorStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One feature in the output of {@code odd status --json}. The record components are its JSON members. */
public sealed interface FeatureStatus {

    static FeatureStatus from(Feature feature) {
        if (feature.file() instanceof Refusal<DocumentText> refusal) {
            return new Unreadable(feature.name(), feature.path(), refusal.message());
        }
        DocumentText file = feature.file().orThrow();
        return file.findFatalFinding()
                .<FeatureStatus>map(finding -> new Unreadable(
                        feature.name(), feature.path(), new FileFinding(feature.path(), finding).format()))
                .orElseGet(() -> Summary.from(feature, file.document()));
    }

    record Unreadable(String name, String path, String error) implements FeatureStatus {}

    record BlockedTask(String id, String reason) {}

    record OpenDecision(String id, String text) {}

    /** {@code error} is always null, so that every feature has that member. */
    record Summary(
            String name,
            String path,
            @Nullable String error,
            int done,
            int total,
            @Nullable String next,

            List<BlockedTask> blocked,
            List<OpenDecision> decisions,
            @Nullable String mirror)
            implements FeatureStatus {

        static Summary from(Feature feature, FeatureDocument document) {

            return new Summary(
                    feature.name(),
                    feature.path(),
                    null,
                    document.progress().done(),
                    document.progress().total(),
                    document.nextTask().map(Task::id).orElse(null),
                    document.tasks().stream()
                            .filter(task -> task.status() == TaskStatus.BLOCKED)
                            .map(task -> new BlockedTask(task.id(), task.reason()))
                            .toList(),
                    document.openDecisions().stream()
                            .map(entry -> new OpenDecision(entry.id(), entry.text()))
                            .toList(),
                    feature.mirror().map(MirrorStatus::describe).orElse(null));
        }
    }
}
