package dev.odd.internal.state;

import dev.odd.risk.RiskLine;
import java.util.Optional;

/**
 * The state that ends with the pending change. Its paths are stored apart, in {@link ChangedFiles}.
 *
 * @param firstRunNumber the number of the first run that belongs to the change
 * @param isSettled whether a close has settled its Risk line or reported it as missing
 * @param declaration the last Risk line that the agent gave
 * @param taskRisks the risk items declared on the tasks finished since the change began
 * @param verification the last independent verification
 */
public record ChangeState(
        int firstRunNumber,
        boolean isSettled,
        Optional<Declaration> declaration,
        RiskLine taskRisks,
        Optional<Verification> verification) {

    /** A Risk line, which holds for as long as the source does not change. */
    public record Declaration(RiskLine line, SourceVersion source) {}

    /** The result of a verification, which holds for as long as the source does not change. */
    public record Verification(boolean isPassed, SourceVersion source) {}

    static ChangeState startAt(int firstRunNumber) {
        return new ChangeState(firstRunNumber, false, Optional.empty(), RiskLine.NONE, Optional.empty());
    }

    public ChangeState withSettled(boolean settled) {
        return new ChangeState(firstRunNumber, settled, declaration, taskRisks, verification);
    }

    public ChangeState declareRisk(Declaration newDeclaration) {
        return new ChangeState(firstRunNumber, isSettled, Optional.of(newDeclaration), taskRisks, verification);
    }

    public ChangeState addTaskRisk(RiskLine line) {
        return new ChangeState(firstRunNumber, isSettled, declaration, line.merge(taskRisks), verification);
    }

    public ChangeState recordVerification(Verification newVerification) {
        return new ChangeState(firstRunNumber, isSettled, declaration, taskRisks, Optional.of(newVerification));
    }
}
