package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.json.StreamingJson;
import dev.odd.cli.output.DocumentJson;
import dev.odd.cli.output.DocumentListing;
import dev.odd.cli.output.FileFinding;
import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.markdown.FeatureFiles;
import dev.odd.spi.PortException;
import java.io.IOException;
import java.util.Optional;

/** {@code odd show}. */
record ShowCommand(Console console) {
    int run(String path, boolean json) {
        DocumentText file;
        try {
            file = FeatureFiles.read(console.workingDirectory().resolve(path));
        } catch (IOException e) {
            throw new PortException(
                    path + ": " + e.getMessage()
                            + " Give the path of one feature document, such as odd/tasks/export.md.",
                    e);
        }
        Optional<Finding> fatalFinding = file.findFatalFinding();
        fatalFinding.ifPresent(finding -> console.err().println(new FileFinding(path, finding).format()));
        if (fatalFinding.filter(finding -> finding.is(FindingCode.UNREADABLE)).isPresent()) {
            return 1;
        }
        if (file.document().specs().isEmpty() && file.document().tasks().isEmpty()) {
            console.printError(path + " has no spec and no task. Run `odd check` on it to see what ODD expects.");
        }
        console.out()
                .println(
                        json
                                ? StreamingJson.formatIndented(DocumentJson.from(file))
                                : DocumentListing.format(file.document()));
        return 0;
    }
}
