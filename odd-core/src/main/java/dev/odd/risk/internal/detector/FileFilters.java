package dev.odd.risk.internal.detector;

import dev.odd.change.FilePaths;
import dev.odd.change.SourceLanguage;
import dev.odd.risk.internal.source.Regex;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The sets of files that rules apply to. */
final class FileFilters {
    static final Predicate<String> PROGRAM = path -> SourceLanguage.of(path).isGeneralPurpose();
    static final Predicate<String> COMPONENT = inLanguages(SourceLanguage.JAVASCRIPT_COMPONENT);
    static final Predicate<String> PROGRAM_EXCEPT_COMPONENT = PROGRAM.and(COMPONENT.negate());
    static final Predicate<String> PROGRAM_OR_SQL = PROGRAM.or(inLanguages(SourceLanguage.SQL));
    static final Predicate<String> JVM =
            inLanguages(SourceLanguage.JAVA, SourceLanguage.KOTLIN, SourceLanguage.SCALA, SourceLanguage.GROOVY);
    static final Predicate<String> JAVASCRIPT =
            inLanguages(SourceLanguage.JAVASCRIPT).or(COMPONENT);
    static final Predicate<String> PYTHON = inLanguages(SourceLanguage.PYTHON);
    static final Predicate<String> GO = inLanguages(SourceLanguage.GO);
    static final Predicate<String> RUST = inLanguages(SourceLanguage.RUST);

    private static final Pattern CONFIGURATION_FORMAT =
            Pattern.compile(Regex.ignoreCase("\\.(ya?ml|properties|toml|ini|conf|cfg)$", "(^|/)\\.env"));
    private static final Pattern TRANSLATION_OR_LOCKFILE = Pattern.compile(Regex.ignoreCase(
            "messages[^/]*$|(^|/)(messages|lang)/", "i18n|l10n|locale|translation", "(^|[/._-])lock\\.\\w+$"));
    static final Predicate<String> CONFIGURATION = CONFIGURATION_FORMAT
            .asPredicate()
            .and(TRANSLATION_OR_LOCKFILE.asPredicate().negate());

    private static final Pattern SAMPLE = Pattern.compile("(^|/)(_?examples|samples|demos|benchmarks)/");
    private static final Pattern GENERATED =
            Regex.compile("(^|/)_*generated_*/", "[._](pb\\.go|pb2\\.py|gen\\.\\w+|generated\\.\\w+)$");
    private static final Set<String> ENTRY_FILE_NAMES = Set.of(
            "index.ts",
            "index.tsx",
            "index.mts",
            "index.js",
            "index.jsx",
            "index.mjs",
            "public-api.ts",
            "public_api.ts",
            "__init__.py");

    private FileFilters() {}

    /** Samples are not shipped, and generated code repeats a change that is assessed at its source. */
    static boolean isSampleOrGenerated(String path) {
        return (!("/" + path).contains("/src/main/") && SAMPLE.matcher(path).find())
                || GENERATED.matcher(path).find();
    }

    /** Whether the file is a package's entry file, which re-exports the names that other files declare. */
    static boolean isEntryFile(String path) {
        return ENTRY_FILE_NAMES.contains(FilePaths.getFileName(path));
    }

    private static Predicate<String> inLanguages(SourceLanguage... languages) {
        Set<SourceLanguage> accepted = Set.of(languages);
        return path -> accepted.contains(SourceLanguage.of(path));
    }
}
