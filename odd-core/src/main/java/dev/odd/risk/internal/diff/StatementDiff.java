package dev.odd.risk.internal.diff;

import dev.odd.change.FileChange;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The statements that differ between the two versions of one file, before moves and renames are resolved. */
public final class StatementDiff {
    private final FileChange change;
    private final Syntax syntax;
    private final SourceFile before;
    private final SourceFile after;
    private final AnnotationTargets annotationTargets = new AnnotationTargets();
    private final List<Statement> removed;
    private final List<Statement> added;
    private final List<Statement> reordered;

    public StatementDiff(FileChange change) {
        this.change = change;
        this.syntax = Syntax.of(change.path());
        this.before = SourceFile.parse(syntax, change.before());
        this.after = SourceFile.parse(syntax, change.after());
        this.removed = new ArrayList<>(before.statements());
        this.added = new ArrayList<>(after.statements());
        if (syntax.hasDeclarations()) {
            annotationTargets.addAll(before);
            annotationTargets.addAll(after);
        }
        // Equal statements match by context first, so that the unmatched one is the one that changed.
        StatementMatcher.removeMatchesInContext(removed, added, this::getScopedKey);
        StatementMatcher.removeMatches(removed, added, this::getScopedKey);
        this.reordered = syntax.hasDeclarations() ? findReordered() : List.of();
        if (isSameCode(before.statements(), after.statements()) || isSameCode(removed, added)) {
            removed.clear();
            added.clear();
        }
    }

    public FileChange getChange() {
        return change;
    }

    public Syntax getSyntax() {
        return syntax;
    }

    public SourceFile getBefore() {
        return before;
    }

    public SourceFile getAfter() {
        return after;
    }

    public List<Statement> getRemoved() {
        return removed;
    }

    public List<Statement> getAdded() {
        return added;
    }

    /** Returns the unchanged statements that have other neighbours or another enclosing block than before. */
    public List<Statement> getReordered() {
        return reordered;
    }

    AnnotationTargets getAnnotationTargets() {
        return annotationTargets;
    }

    private List<Statement> findReordered() {
        Set<Statement> changed = new HashSet<>(removed);
        changed.addAll(added);
        List<Statement> keptBefore = exclude(before.statements(), changed);
        List<Statement> keptAfter = exclude(after.statements(), changed);

        List<Statement> withOtherNeighbours = new ArrayList<>(keptAfter);
        StatementMatcher.removeMatchesInContext(new ArrayList<>(keptBefore), withOtherNeighbours, this::getScopedKey);

        Map<Statement, String> blockKeys = indexBlockKeys(changed);
        List<Statement> inOtherBlock = new ArrayList<>(keptAfter);
        StatementMatcher.removeMatches(
                keptBefore, inOtherBlock, statement -> getScopedKey(statement).withContext(blockKeys.get(statement)));

        return Stream.concat(withOtherNeighbours.stream(), inOtherBlock.stream())
                .filter(statement -> !statement.isDeclaration() && !annotationTargets.isAnnotation(statement))
                .filter(statement -> statement.findOwner().isEmpty() || statement.isInFunction())
                .distinct()
                .toList();
    }

    /** Returns the key of the innermost unchanged block header, for each statement that has one in its declaration. */
    private Map<Statement, String> indexBlockKeys(Set<Statement> changed) {
        Map<Statement, String> blockKeys = new HashMap<>();
        for (SourceFile version : List.of(before, after)) {
            for (Statement statement : version.statements()) {
                statement
                        .findBlockHeader()
                        .filter(header -> !header.isDeclaration())
                        .map(header -> changed.contains(header) ? blockKeys.get(header) : header.getKey())
                        .ifPresent(key -> blockKeys.put(statement, key));
            }
        }
        return blockKeys;
    }

    private ScopedKey getScopedKey(Statement statement) {
        return new ScopedKey(statement.getKey(), statement.getScopeName(), annotationTargets.getTargetName(statement));
    }

    /** Whether two lists are the same code, split into statements at different points. */
    private boolean isSameCode(List<Statement> first, List<Statement> second) {
        return countKeyCharacters(first) == countKeyCharacters(second)
                && joinKeys(first).equals(joinKeys(second));
    }

    private String joinKeys(List<Statement> statements) {
        StringBuilder text = new StringBuilder();
        List<String> previousScope = List.of();
        for (Statement statement : statements) {
            List<String> scope = List.of(statement.getScopeName(), annotationTargets.getTargetName(statement));
            if (!scope.equals(previousScope)) {
                text.append('\n').append(scope).append('\n');
            }
            text.append(statement.getKey());
            previousScope = scope;
        }
        return text.toString();
    }

    private static int countKeyCharacters(List<Statement> statements) {
        return statements.stream()
                .mapToInt(statement -> statement.getKey().length())
                .sum();
    }

    private static List<Statement> exclude(List<Statement> statements, Set<Statement> excluded) {
        List<Statement> remaining = new ArrayList<>(statements);
        remaining.removeIf(excluded::contains);
        return remaining;
    }
}
