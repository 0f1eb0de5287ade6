package dev.odd.risk.internal.detector;

import dev.odd.change.FilePaths;
import dev.odd.risk.RiskItem;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Syntax;
import java.util.List;

/** Finds changed logic that no test mentions. */
final class UntestedChangeDetector implements RiskDetector {
    private static final SignalType SIGNAL = new SignalType(RiskItem.NO_SAFETY_NET, "untested-change");
    private static final int MIN_STRONG_STATEMENTS = 10;

    /** The signal is strong only if the project has tests, none changed, and no other source leads to the file. */
    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        List<Statement> logic =
                file.listChanged().stream().filter(Statement::isInFunction).toList();
        boolean hasInlineTests =
                file.getSyntax() == Syntax.RUST && file.getChange().after().contains("#[test]");
        if (logic.isEmpty()
                || file.getChange().newPath().isEmpty()
                || hasInlineTests
                || repository.isMentionedInTests(file)) {
            return List.of();
        }
        boolean isStrong = logic.size() >= MIN_STRONG_STATEMENTS
                && repository.hasTestsIn(file.getSyntax())
                && !repository.hasChangedTest()
                && !repository.isMentionedInOtherSource(file);
        String reason = "no test mentions `" + FilePaths.getStem(file.getPath()) + "` or what changed in it";
        return List.of(SIGNAL.create(isStrong, file, logic.getFirst(), reason));
    }
}
