package dev.odd.risk.internal.diff;

import dev.odd.risk.internal.source.Statement;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The moves and renames among several files. It keeps a hash of each changed statement, and no source text.
 *
 * <p>Code moves with its function, or is extracted or inlined. A statement that goes from one existing function to
 * another changes both, and a line of configuration means something else in another file, so neither is a move.
 */
public final class RefactoringIndex {
    private enum Version {
        BEFORE,
        AFTER
    }

    /** The address of a statement among the removed or the added statements of a file. */
    private record Address(String path, Version version, int index) {}

    /** A changed statement. It is movable if it is outside every function that exists in both versions. */
    private record Candidate(Address address, long keyHash, boolean isMovable) {}

    private final Set<Address> movedAddresses;
    private final RenamedNames renamedNames;

    private RefactoringIndex(Set<Address> movedAddresses, RenamedNames renamedNames) {
        this.movedAddresses = movedAddresses;
        this.renamedNames = renamedNames;
    }

    /** Returns {@code diff}, which was added to the builder, without what is only moved, renamed or restyled. */
    public FileDiff resolve(StatementDiff diff) {
        List<Statement> removed = excludeMoved(diff, Version.BEFORE, diff.getRemoved());
        List<Statement> added = excludeMoved(diff, Version.AFTER, diff.getAdded());
        if (diff.getSyntax().hasDeclarations()) {
            StatementMatcher.removeMatches(removed, added, new StatementNormalizer(diff, renamedNames)::getKey);
        }
        return new FileDiff(diff, removed, added);
    }

    private List<Statement> excludeMoved(StatementDiff diff, Version version, List<Statement> statements) {
        List<Statement> remaining = new ArrayList<>();
        for (int index = 0; index < statements.size(); index++) {
            if (!movedAddresses.contains(new Address(diff.getChange().path(), version, index))) {
                remaining.add(statements.get(index));
            }
        }
        return remaining;
    }

    /** Collects the changed statements of one file at a time. */
    public static final class Builder {
        private final List<Candidate> removed = new ArrayList<>();
        private final List<Candidate> added = new ArrayList<>();
        private final RenamedNames renamedNames = new RenamedNames();

        public void add(StatementDiff diff) {
            if (diff.getSyntax().hasDeclarations()) {
                removed.addAll(createCandidates(diff, Version.BEFORE, diff.getRemoved()));
                added.addAll(createCandidates(diff, Version.AFTER, diff.getAdded()));
                renamedNames.add(diff);
            }
        }

        public RefactoringIndex build() {
            Set<Address> movedAddresses = new HashSet<>();
            if (!removed.isEmpty() && !added.isEmpty()) {
                Stream.concat(removed.stream(), added.stream())
                        .forEach(candidate -> movedAddresses.add(candidate.address()));
                StatementMatcher.removeMatches(removed, Candidate::isMovable, added, _ -> true, Candidate::keyHash);
                StatementMatcher.removeMatches(removed, _ -> true, added, Candidate::isMovable, Candidate::keyHash);
                Stream.concat(removed.stream(), added.stream())
                        .forEach(candidate -> movedAddresses.remove(candidate.address()));
            }
            return new RefactoringIndex(movedAddresses, renamedNames);
        }

        private static List<Candidate> createCandidates(
                StatementDiff diff, Version version, List<Statement> statements) {
            List<Candidate> candidates = new ArrayList<>();
            for (Statement statement : statements) {
                boolean isInExistingFunction = statement.isInFunction()
                        && diff.getBefore().scopeNames().contains(statement.getScopeName())
                        && diff.getAfter().scopeNames().contains(statement.getScopeName());
                candidates.add(new Candidate(
                        new Address(diff.getChange().path(), version, candidates.size()),
                        Texts.computeHash(
                                statement.getKey() + diff.getAnnotationTargets().getTargetName(statement)),
                        !isInExistingFunction));
            }
            return candidates;
        }
    }
}
