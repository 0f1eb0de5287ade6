package dev.odd.cli.command;

import dev.odd.change.Changes;
import dev.odd.cli.context.Console;
import dev.odd.cli.json.StreamingJson;
import dev.odd.cli.output.RiskReport;
import dev.odd.git.BranchChanges;
import dev.odd.git.GitOdd;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskLine;
import dev.odd.session.Odd;
import dev.odd.spi.PortException;
import dev.odd.spi.Settings;
import dev.odd.spi.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code odd risk}. */
record RiskCommand(Console console) {
    int run(Optional<String> base, Optional<String> head, Optional<String> line, boolean json) {
        Optional<RiskLine> declared = line.flatMap(text -> RiskLine.find(text).or(() -> RiskLine.parse(text)));
        if (line.isPresent() && declared.isEmpty()) {
            throw new UsageException(
                    "--line is not a Risk line. Write \"Risk: none\", or \"Risk: item 4 (advisory lock)\" with items from 1 to 6.");
        }
        Path project = console.findProject();
        // A mistyped risk.always would let this check pass, so invalid settings fail it.
        Odd odd = GitOdd.at(project)
                .settings(GitOdd.settings(project, Settings.FILE_NAME))
                .build();
        Optional<BranchChanges> branch = base.map(revision -> GitOdd.branchChanges(project, revision, head));
        Changes changes = branch.map(BranchChanges::changes).orElseGet(() -> readLatestChanges(project, head));
        Optional<RiskLine> checkedLine = declared.or(() -> branch.map(BranchChanges::declared));
        RiskAssessment assessment = odd.assess(changes, checkedLine.orElse(RiskLine.NONE));
        console.out()
                .println(
                        json
                                ? StreamingJson.formatIndented(RiskReport.from(assessment))
                                : RiskReport.formatText(assessment));
        if (checkedLine.isEmpty() || assessment.undeclared().isEmpty()) {
            return 0;
        }
        String omittedItems = assessment.undeclared().stream()
                .map(signal -> "item " + signal.item().number())
                .distinct()
                .collect(Collectors.joining(", "));
        console.printError(
                line.isPresent()
                        ? "--line omits " + omittedItems + "."
                        : "No commit message or task since the merge base declares " + omittedItems
                                + ". Add a Risk line to one, or pass --line.");
        return 1;
    }

    /** Returns the changes of the commit {@code head}, or else the uncommitted ones. */
    private static Changes readLatestChanges(Path project, Optional<String> head) {
        if (head.isEmpty()) {
            return GitOdd.changes(project, "HEAD");
        }
        String parent = head.get() + "^";
        Workspace workspace = GitOdd.workspace(project);
        if (workspace.commit(parent).isEmpty()) {
            throw new PortException(
                    workspace.commit(head.get()).isEmpty()
                            ? "There is no commit \"" + head.get() + "\". Check the name"
                            : head.get()
                                    + " has no parent to compare with. In a shallow clone, fetch the full history");
        }
        return GitOdd.changes(project, parent, head.get());
    }
}
