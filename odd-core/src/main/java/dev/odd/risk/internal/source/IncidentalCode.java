package dev.odd.risk.internal.source;

import java.util.Set;
import java.util.regex.Pattern;

/** Recognizes code that only mentions names: imports, compiler hints, equality methods and logging without secrets. */
final class IncidentalCode {
    private static final Pattern IMPORT_OR_HINT = Regex.compile(
            "(import|package|use|#include) (?!:?=)",
            "using (?![(=]|var )",
            "export (type )?\\{",
            "from \\S+ import ",
            "(const|let|var) [^=]{1,80}= require\\(",
            "@(Override|SuppressWarnings|Nullable|Non[nN]ull|VisibleForTesting)\\b");
    private static final String LOGGER =
            Regex.ignoreCase("log|logger|logging|console|slog|klog|glog|logrus|tracing|timber");
    private static final Pattern LOGGING = Regex.compile(
            "((this|self|\\w)\\.)?_?" + LOGGER + "(\\.|::)",
            "log[A-Z]\\w*\\((?=.*\"\")",
            "System\\.(out|err)\\.",
            "print(ln)?!?\\(",
            "fmt\\.Print",
            "(flash|alert|toast(\\.\\w+)?|messages\\.(success|info|warning|error))\\(");
    private static final Pattern SECRET = Pattern.compile("(?i)password|secret|api_?key|access_?token|redact");
    private static final Set<String> EQUALITY_METHODS = Set.of("equals", "hashCode", "__eq__", "__hash__");

    private IncidentalCode() {}

    static boolean matches(Statement statement) {
        String code = statement.getCode();
        return IMPORT_OR_HINT.matcher(code).lookingAt()
                || (LOGGING.matcher(code).lookingAt() && !SECRET.matcher(code).find())
                || statement
                        .findOwner()
                        .map(Declaration::name)
                        .filter(EQUALITY_METHODS::contains)
                        .isPresent();
    }
}
