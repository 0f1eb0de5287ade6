package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.document.DocumentText;
import dev.odd.markdown.FeatureFiles;
import dev.odd.markdown.FeatureMerge;
import dev.odd.spi.PortException;
import java.io.IOException;
import java.nio.file.Files;

/** {@code odd merge}. */
record MergeCommand(Console console) {
    int run(String basePath, String ourPath, String theirPath) {
        try {
            FeatureMerge merge = FeatureMerge.of(readVersion(basePath), readVersion(ourPath), readVersion(theirPath));
            Files.writeString(console.workingDirectory().resolve(ourPath), merge.text());
            merge.renumberedIds()
                    .forEach((oldId, newId) -> console.printError("Their " + oldId + " is now " + newId + "."));
            merge.conflicts().forEach(console::printError);
            return merge.isClean() ? 0 : 1;
        } catch (IOException | IllegalArgumentException e) {
            throw new PortException("Cannot merge into " + ourPath + ": " + e.getMessage(), e);
        }
    }

    private DocumentText readVersion(String path) {
        try {
            return FeatureFiles.read(console.workingDirectory().resolve(path));
        } catch (IOException e) {
            throw new PortException(path + ": " + e.getMessage(), e);
        }
    }
}
