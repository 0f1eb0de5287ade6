package dev.odd.risk.internal.diff;

import dev.odd.change.FileChange;
import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Signature;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Syntax;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a change does to one file. The lists of changed statements omit {@linkplain Statement#isIncidental incidental} ones. */
public final class FileDiff {
    private final StatementDiff diff;
    private final List<Statement> allRemoved;
    private final List<Statement> allAdded;
    private final List<Statement> removed;
    private final List<Statement> added;
    private @Nullable EditedWords editedWords;
    private @Nullable LostStatements lostStatements;

    FileDiff(StatementDiff diff, List<Statement> removed, List<Statement> added) {
        this.diff = diff;
        this.allRemoved = removed;
        this.allAdded = added;
        this.removed = excludeIncidental(removed.stream());
        this.added = excludeIncidental(added.stream());
    }

    public FileChange getChange() {
        return diff.getChange();
    }

    public String getPath() {
        return getChange().path();
    }

    public Syntax getSyntax() {
        return diff.getSyntax();
    }

    public SourceFile getBefore() {
        return diff.getBefore();
    }

    public SourceFile getAfter() {
        return diff.getAfter();
    }

    /** Whether the file changed in a way that its statements cannot show. */
    public boolean isOpaque() {
        return !getChange().readable()
                || (!getSyntax().hasDeclarations()
                        && !getChange().oldPath().equals(getChange().newPath()));
    }

    /** Returns the statements that are removed or rewritten, in their old form. */
    public List<Statement> getRemoved() {
        return removed;
    }

    /** Returns the statements that are added or rewritten, in their new form. */
    public List<Statement> getAdded() {
        return added;
    }

    /** Returns the added statements, then the removed ones. */
    public List<Statement> listChanged() {
        return Stream.concat(added.stream(), removed.stream()).toList();
    }

    /** Like {@link #listChanged}, without the statements of new files and new declarations. */
    public List<Statement> listChangedInExistingCode() {
        return Stream.concat(added.stream().filter(this::isInExistingCode), removed.stream())
                .toList();
    }

    public List<Statement> listReordered() {
        return excludeIncidental(diff.getReordered().stream());
    }

    /** Returns all statements of each existing function in which a statement that passes {@code filter} changes. */
    public List<Statement> listInChangedFunctions(Predicate<Statement> filter) {
        Set<Declaration> functions = new HashSet<>();
        for (Statement statement : listChangedInExistingCode()) {
            if (statement.isInFunction() && filter.test(statement)) {
                functions.add(statement.findOwner().orElseThrow());
            }
        }
        return excludeIncidental(getAfter().statements().stream()
                .filter(statement ->
                        statement.findOwner().filter(functions::contains).isPresent()));
    }

    /** Returns all statements if an existing type gains, loses or retypes a field, and else none. */
    public List<Statement> listAllIfFieldsChanged() {
        return collectFields(getBefore()).equals(collectFields(getAfter()))
                ? List.of()
                : excludeIncidental(getAfter().statements().stream());
    }

    /** Whether no added statement keeps the external names and values of {@code removedStatement}. */
    public boolean isLost(Statement removedStatement) {
        if (lostStatements == null) {
            lostStatements = new LostStatements(allAdded);
        }
        return lostStatements.isLost(removedStatement);
    }

    /** Returns the words of {@code statement}, without the arguments and list elements that its rewrite keeps. */
    public String getEditedWords(Statement statement) {
        if (editedWords == null) {
            editedWords = getSyntax().hasDeclarations()
                    ? new EditedWords(allRemoved, allAdded)
                    : new EditedWords(List.of(), List.of());
        }
        return editedWords.getWords(statement);
    }

    private boolean isInExistingCode(Statement statement) {
        return !getChange().oldPath().isEmpty()
                && (statement.findOwner().isEmpty() || getBefore().scopeNames().contains(statement.getScopeName()));
    }

    private Set<Map.Entry<String, Signature>> collectFields(SourceFile version) {
        return version.streamDeclarations()
                .filter(this::holdsFieldsOfExistingType)
                .map(declaration -> Map.entry(declaration.qualifiedName(), declaration.signature()))
                .collect(Collectors.toSet());
    }

    private boolean holdsFieldsOfExistingType(Declaration declaration) {
        Set<String> existingNames = getBefore().scopeNames();
        if (declaration.kind().isType()) {
            return !declaration.signature().parameters().isEmpty()
                    && existingNames.contains(declaration.qualifiedName());
        }
        return declaration.isInstanceField() && existingNames.contains(declaration.typeName());
    }

    private static List<Statement> excludeIncidental(Stream<Statement> statements) {
        return statements.filter(statement -> !statement.isIncidental()).toList();
    }
}
