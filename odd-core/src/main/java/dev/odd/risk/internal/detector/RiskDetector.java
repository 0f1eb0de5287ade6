package dev.odd.risk.internal.detector;

import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import java.util.List;

/** Finds one kind of risk in a changed product file. Implementations are immutable. */
interface RiskDetector {
    /** Returns the signals in {@code file}. {@code repository} describes the files around it. */
    List<Signal> detect(FileDiff file, RepositoryIndex repository);
}
