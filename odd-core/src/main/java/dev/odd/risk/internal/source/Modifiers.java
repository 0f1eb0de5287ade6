package dev.odd.risk.internal.source;

import dev.odd.risk.internal.source.Declaration.Visibility;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The modifiers at the start of a statement.
 *
 * @param length the length of their text
 */
record Modifiers(List<String> keywords, int length) {
    private static final String MODIFIER = Regex.anyOf(
            "public|protected|private|internal|pub(?:\\([^)]*+\\))?",
            "export|module\\.exports =|default|declare",
            "static|final|abstract|sealed|non-sealed|strictfp|open|override|data|inline|suspend|async",
            "synchronized|native|volatile|transient|readonly|unsafe|lateinit",
            // Kotlin's soft keywords are common names of fields.
            "(?:value|inner|annotation|operator|infix|tailrec|external|expect|actual)(?= (?:\\w++ ){0,3}(?:class|fun) )",
            "fun(?= interface )",
            "[gs]et(?! \\()",
            "@[\\w.]++(?<!@interface)");
    private static final Pattern COMMON_JS_EXPORT = Pattern.compile("(module\\.)?exports\\.(?=\\w++ ?=)");
    private static final Pattern MODIFIERS = Pattern.compile("(?:" + MODIFIER + " )*+");

    static Modifiers parse(String statement) {
        Matcher commonJsExport = COMMON_JS_EXPORT.matcher(statement);
        if (commonJsExport.lookingAt()) {
            return new Modifiers(List.of("export"), commonJsExport.end());
        }
        Matcher matcher = MODIFIERS.matcher(statement);
        String text = matcher.lookingAt() ? matcher.group() : "";
        return new Modifiers(List.of(text.split(" ", -1)), text.length());
    }

    boolean isStatic() {
        return keywords.contains("static");
    }

    boolean isExported() {
        return hasAny("export", "module.exports");
    }

    boolean isAsync() {
        return hasAny("async", "suspend");
    }

    /** Returns the visibility of the declaration {@code name} within {@code owner}, ignoring that of the owner. */
    Visibility getVisibility(Syntax syntax, String name, @Nullable Declaration owner) {
        boolean hasPrivateName = name.startsWith("#") || (name.startsWith("_") && !name.endsWith("__"));
        if (hasPrivateName || hasAny("private", "override")) {
            return Visibility.FILE;
        }
        boolean isInInterface = owner != null && owner.kind() == Declaration.Kind.INTERFACE;
        return switch (syntax) {
            case JAVA -> isInInterface || hasAny("public", "protected") ? Visibility.PUBLIC : Visibility.MODULE;
            case KOTLIN -> keywords.contains("internal") ? Visibility.MODULE : Visibility.PUBLIC;
            case JAVASCRIPT -> owner != null || isExported() ? Visibility.PUBLIC : Visibility.FILE;
            case GO -> Character.isUpperCase(name.charAt(0)) ? Visibility.PUBLIC : Visibility.MODULE;
            case RUST -> isInInterface ? Visibility.PUBLIC : getRustVisibility();
            default -> Visibility.PUBLIC;
        };
    }

    private Visibility getRustVisibility() {
        if (keywords.contains("pub")) {
            return Visibility.PUBLIC;
        }
        return keywords.stream().anyMatch(keyword -> keyword.startsWith("pub(")) ? Visibility.MODULE : Visibility.FILE;
    }

    private boolean hasAny(String first, String second) {
        return keywords.contains(first) || keywords.contains(second);
    }
}
