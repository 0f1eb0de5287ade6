package dev.odd.risk.internal.detector;

import dev.odd.change.FilePaths;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Syntax;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides whether code outside the repository can use a public declaration. An application has no public API. */
final class PublicApiIndex {
    static final Set<String> APPLICATION_MARKERS =
            Set.of("SpringBootApplication", "RestController", "RequestMapping", "AppCompatActivity");

    private static final Set<String> APPLICATION_PATHS =
            Set.of("main.go", "manage.py", "src/manage.py", "app/manage.py", "backend/manage.py", "server/manage.py");
    private static final Set<String> JVM_MAIN_FILE_NAMES = Set.of("Main.java", "Main.kt");
    private static final Pattern INTERNAL_PATH =
            Pattern.compile("(?i)(^|/)(internal|impl|cmd|examples?|scripts?|tools|_[a-z]\\w*)[/.]");
    private static final Pattern SOURCE_DIRECTORY = Pattern.compile("(^|/)src/.*");

    /** A JVM module, or all code of another language. It is either an application or a library. */
    private record Artifact(Syntax syntax, String directory) {
        static Artifact of(String path) {
            Syntax syntax = Syntax.of(path);
            return syntax.isJvm()
                    ? new Artifact(Syntax.JAVA, SOURCE_DIRECTORY.matcher(path).replaceFirst(""))
                    : new Artifact(syntax, "");
        }
    }

    private final Set<Artifact> applications = new HashSet<>();
    private final Set<String> exportedNames = new HashSet<>();
    private boolean hasEntryFile;

    /** Whether {@code declaration} is public, and its file is not internal by convention. */
    static boolean isPublic(FileDiff file, Declaration declaration) {
        return declaration.visibility() == Declaration.Visibility.PUBLIC
                && !INTERNAL_PATH.matcher(file.getPath()).find();
    }

    void addSourceFile(String path, Set<String> mentionedNames) {
        boolean marksApplication = APPLICATION_PATHS.contains(path)
                || JVM_MAIN_FILE_NAMES.contains(FilePaths.getFileName(path))
                || !Collections.disjoint(mentionedNames, APPLICATION_MARKERS);
        if (marksApplication && !FileFilters.isSampleOrGenerated(path)) {
            applications.add(Artifact.of(path));
        }
        if (FileFilters.isEntryFile(path) && Syntax.of(path) == Syntax.JAVASCRIPT) {
            hasEntryFile = true;
            addExportedNames(mentionedNames);
        }
    }

    void addExportedNames(Set<String> names) {
        exportedNames.addAll(names);
    }

    /**
     * A JavaScript {@code export} is visible to other files; the package publishes what its entry files re-export.
     * Without an entry file, all but components count.
     */
    boolean isPublished(FileDiff file, Declaration declaration) {
        if (file.getSyntax() != Syntax.JAVASCRIPT) {
            return !applications.contains(Artifact.of(file.getPath()));
        }
        return (!hasEntryFile && !FileFilters.COMPONENT.test(file.getPath()))
                || FileFilters.isEntryFile(file.getPath())
                || exportedNames.contains(RepositoryIndex.getModuleName(file.getPath()))
                || exportedNames.contains(declaration.getImportedName());
    }
}
