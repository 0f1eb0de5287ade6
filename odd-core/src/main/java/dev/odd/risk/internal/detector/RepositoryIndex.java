package dev.odd.risk.internal.detector;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.change.FilePaths;
import dev.odd.change.PathClassifier;
import dev.odd.change.SourceSearch;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.diff.StatementDiff;
import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Declaration.Visibility;
import dev.odd.risk.internal.source.Identifiers;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which files mention the names that a diff changes, from one search of the repository. Matching is by name alone. */
final class RepositoryIndex {
    private static final Set<String> DIRECTORY_MODULE_STEMS = Set.of("index", "__init__", "mod");

    private final Set<String> changedPaths;
    private final Map<String, List<Declaration>> declarationsByName = new HashMap<>();
    private final Map<String, Set<String>> sourcePathsByName = new HashMap<>();
    private final Set<String> namesInTests = new HashSet<>();
    private final Set<Syntax> testedSyntaxes = EnumSet.noneOf(Syntax.class);
    private final PublicApiIndex publicApi = new PublicApiIndex();
    private final boolean hasChangedTest;

    private RepositoryIndex(Changes changes) {
        this.changedPaths = changes.files().stream().map(FileChange::path).collect(Collectors.toSet());
        this.hasChangedTest =
                changedPaths.stream().anyMatch(path -> changes.paths().kindOf(path) == PathClassifier.Kind.TEST);
    }

    PublicApiIndex getPublicApi() {
        return publicApi;
    }

    /** Returns the declarations named {@code qualifiedName} in the changed files, after the change. */
    List<Declaration> findDeclarations(String qualifiedName) {
        return declarationsByName.getOrDefault(qualifiedName, List.of());
    }

    /** Returns the sorted paths of the unchanged source files that appear to use {@code declaration}. */
    List<String> findUsers(FileDiff file, Declaration declaration) {
        if (declaration.visibility() == Visibility.FILE) {
            return List.of();
        }
        return findMentions(declaration.name()).stream()
                .filter(path -> !changedPaths.contains(path)
                        && findMentions(declaration.getImportedName()).contains(path))
                .filter(path -> canAccess(path, file, declaration) && !FileFilters.isSampleOrGenerated(path))
                .sorted()
                .toList();
    }

    boolean isMentionedInOtherSource(FileDiff file) {
        return collectChangedNames(file).stream()
                .anyMatch(name -> findMentions(name).stream().anyMatch(path -> !path.equals(file.getPath())));
    }

    boolean isMentionedInTests(FileDiff file) {
        return !Collections.disjoint(collectChangedNames(file), namesInTests);
    }

    boolean hasTestsIn(Syntax syntax) {
        return testedSyntaxes.stream().anyMatch(syntax::interoperatesWith);
    }

    boolean hasChangedTest() {
        return hasChangedTest;
    }

    /** Returns the name by which other files import the file at {@code path}. */
    static String getModuleName(String path) {
        String stem = FilePaths.getStem(path);
        boolean isDirectoryModule = Syntax.of(path) == Syntax.GO || DIRECTORY_MODULE_STEMS.contains(stem);
        String name = isDirectoryModule ? FilePaths.getFileName(FilePaths.getDirectory(path)) : stem;
        return name.substring(name.lastIndexOf('-') + 1);
    }

    private Set<String> findMentions(String name) {
        return sourcePathsByName.getOrDefault(name, Set.of());
    }

    private boolean canAccess(String userPath, FileDiff file, Declaration declaration) {
        Syntax syntax = file.getSyntax();
        boolean isSibling = FilePaths.getDirectory(userPath).equals(FilePaths.getDirectory(file.getPath()));
        boolean isPackagePrivate =
                declaration.visibility() == Visibility.MODULE && syntax != Syntax.RUST && syntax != Syntax.KOTLIN;
        // An entry file in the same directory only re-exports the name.
        boolean isBlocked = isSibling ? FileFilters.isEntryFile(userPath) : isPackagePrivate;
        if (isBlocked || !Syntax.of(userPath).interoperatesWith(syntax)) {
            return false;
        }
        return !declaration.typeName().isEmpty()
                || syntax.isJvm()
                || findMentions(getModuleName(file.getPath())).contains(userPath)
                || (syntax == Syntax.GO ? isSibling : Identifiers.hasSeveralWords(declaration.name()));
    }

    private static Set<String> collectChangedNames(FileDiff file) {
        return collectNames(file.getPath(), List.of(file.getAdded(), file.getRemoved(), file.listReordered()));
    }

    /** Returns the module name of {@code path}, and the names of the statements' owners that other files can use. */
    private static Set<String> collectNames(String path, List<List<Statement>> statements) {
        Set<String> names = new HashSet<>(Set.of(getModuleName(path)));
        statements.forEach(list -> list.forEach(statement -> statement
                .findOwner()
                .filter(owner -> owner.visibility() != Visibility.FILE)
                .ifPresent(owner -> Collections.addAll(names, owner.name(), owner.typeName()))));
        names.remove("");
        return names;
    }

    /** Collects the names to search for, one file at a time. */
    static final class Builder {
        private final Changes changes;
        private final RepositoryIndex index;
        private final Set<String> names = new HashSet<>(PublicApiIndex.APPLICATION_MARKERS);
        private final Set<Syntax> syntaxes = EnumSet.noneOf(Syntax.class);
        private final List<FileChange> entryFiles = new ArrayList<>();

        Builder(Changes changes) {
            this.changes = changes;
            this.index = new RepositoryIndex(changes);
        }

        void add(StatementDiff diff) {
            String path = diff.getChange().path();
            diff.getAfter()
                    .streamDeclarations()
                    .forEach(declaration -> index.declarationsByName
                            .computeIfAbsent(declaration.qualifiedName(), _ -> new ArrayList<>(1))
                            .add(declaration));
            List<List<Statement>> changed = List.of(diff.getAdded(), diff.getRemoved(), diff.getReordered());
            if (diff.getSyntax().hasDeclarations() && !changed.stream().allMatch(List::isEmpty)) {
                names.addAll(collectNames(path, changed));
                Stream.of(Syntax.values())
                        .filter(diff.getSyntax()::interoperatesWith)
                        .forEach(syntaxes::add);
            }
            if (FileFilters.isEntryFile(path)) {
                entryFiles.add(diff.getChange());
            }
        }

        RepositoryIndex build() {
            if (!syntaxes.isEmpty()) {
                changes.search()
                        .find(names, path -> syntaxes.contains(Syntax.of(path)))
                        .forEach(this::addMentions);
                Function<CharSequence, Set<String>> finder = SourceSearch.createFinder(names);
                entryFiles.forEach(entry -> index.publicApi.addExportedNames(finder.apply(entry.before())));
            }
            return index;
        }

        private void addMentions(String path, Set<String> mentionedNames) {
            if (changes.paths().kindOf(path) == PathClassifier.Kind.TEST) {
                index.testedSyntaxes.add(Syntax.of(path));
                index.namesInTests.addAll(mentionedNames);
            } else {
                index.publicApi.addSourceFile(path, mentionedNames);
                mentionedNames.forEach(name -> index.sourcePathsByName
                        .computeIfAbsent(name, _ -> new HashSet<>())
                        .add(path));
            }
        }
    }
}
