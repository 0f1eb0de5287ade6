package dev.odd.edit;

import dev.odd.evidence.Claim;
import dev.odd.evidence.Run;
import dev.odd.evidence.SourceState;
import java.util.List;

/**
 * The runs that may finish a task.
 *
 * @param session the session whose run ids an operation cites
 * @param runs in the order in which they ended
 * @param claims those of the tasks that these runs have finished
 * @param source says which runs saw the current source
 * @param writeCount the number of writes so far, as in {@link Run#writeCount}. A check under an exception must follow the last
 */
public record ObservedRuns(String session, List<Run> runs, List<Claim> claims, SourceState source, int writeCount) {

    /** Copies the lists. */
    public ObservedRuns {
        runs = List.copyOf(runs);
        claims = List.copyOf(claims);
    }
}
