package dev.odd.change;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The language of a file, by its extension in any letter case. */
public enum SourceLanguage {
    JAVA("java"),
    KOTLIN("kt", "kts"),
    SCALA("scala"),
    GROOVY("groovy", "gradle"),
    /** JavaScript and TypeScript. */
    JAVASCRIPT("js", "mjs", "cjs", "ts", "mts", "cts"),
    /** A user-interface component in JavaScript or TypeScript: JSX, Vue or Svelte. */
    JAVASCRIPT_COMPONENT("jsx", "tsx", "vue", "svelte"),
    PYTHON("py"),
    RUBY("rb"),
    GO("go"),
    RUST("rs"),
    /** C and C++. */
    C("c", "h", "cc", "cpp", "hpp"),
    C_SHARP("cs"),
    PHP("php"),
    SWIFT("swift"),
    DART("dart"),
    SHELL("sh"),
    SQL("sql"),
    PROTOBUF("proto"),
    PRISMA("prisma"),
    GO_MODULE("mod"),
    JSON("json", "jsonc"),
    /** XML and HTML. */
    MARKUP("xml", "html", "xsd", "csproj"),
    /** Any other file. */
    OTHER;

    private static final Map<String, SourceLanguage> BY_EXTENSION = indexByExtension();

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    SourceLanguage(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** Returns the language of the file at {@code path}, which has forward slashes. */
    public static SourceLanguage of(String path) {
        return BY_EXTENSION.getOrDefault(FilePaths.getExtension(path), OTHER);
    }

    /** Whether files in this language are code rather than data. */
    public boolean isCode() {
        return switch (this) {
            case PRISMA, GO_MODULE, JSON, MARKUP, OTHER -> false;
            default -> true;
        };
    }

    /** Whether this is a general-purpose programming language, which shell, SQL and Protobuf are not. */
    public boolean isGeneralPurpose() {
        return isCode() && this != SHELL && this != SQL && this != PROTOBUF;
    }

    private static Map<String, SourceLanguage> indexByExtension() {
        Map<String, SourceLanguage> languages = new HashMap<>();
        for (SourceLanguage language : values()) {
            for (String extension : language.extensions) {
                languages.put(extension, language);
            }
        }
        return languages;
    }
}
