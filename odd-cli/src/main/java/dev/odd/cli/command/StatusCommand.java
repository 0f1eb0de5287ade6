package dev.odd.cli.command;

import dev.odd.change.FeaturePaths;
import dev.odd.cli.context.Console;
import dev.odd.cli.context.OddFactory;
import dev.odd.cli.json.StreamingJson;
import dev.odd.cli.output.FeatureStatus;
import dev.odd.cli.output.StatusText;
import dev.odd.session.Feature;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** {@code odd status}. */
record StatusCommand(Console console) {
    int run(boolean json) {
        Path project = console.findProject();
        List<Feature> features =
                OddFactory.createBuilder(project, console).build().features();
        List<FeatureStatus> statuses =
                features.stream().map(FeatureStatus::from).toList();
        if (json) {
            console.out().println(StreamingJson.formatIndented(Map.of("features", statuses)));
        } else if (features.isEmpty()) {
            console.out().println("No feature documents in " + project.resolve(FeaturePaths.DEFAULT_DIRECTORY) + ".");
        } else {
            features.forEach(feature -> console.out().println(StatusText.format(feature)));
        }
        return statuses.stream().anyMatch(FeatureStatus.Unreadable.class::isInstance) ? 1 : 0;
    }
}
