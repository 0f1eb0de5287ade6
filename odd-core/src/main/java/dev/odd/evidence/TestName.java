package dev.odd.evidence;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of a test id that is the same in a runner's failures, its passes and its reports.
 *
 * @param suite the name of the innermost class or suite, if the id has one
 * @param name the test's own name, without parameter types
 */
record TestName(Optional<String> suite, String name) {
    private static final Pattern SEPARATOR = Pattern.compile(" > | › |::");
    private static final Pattern QUALIFIED_METHOD = Pattern.compile("(?:[a-z_]\\w*+\\.)*+([A-Z][\\w$]*+)\\.(.+)");
    private static final Pattern PARAMETER_TYPES = Pattern.compile("\\((?:[A-Za-z][\\w\\[\\]]*+(?:, )?)*+\\)");

    static TestName parse(String id) {
        String qualifiedName = PARAMETER_TYPES.matcher(id).replaceAll("");
        List<String> segments = List.of(SEPARATOR.split(qualifiedName, -1));
        if (segments.size() > 1) {
            return new TestName(Optional.of(segments.get(segments.size() - 2)), segments.getLast());
        }
        Matcher method = QUALIFIED_METHOD.matcher(qualifiedName);
        return method.matches()
                ? new TestName(Optional.of(method.group(1)), method.group(2))
                : new TestName(Optional.empty(), qualifiedName);
    }

    TestName withoutSuite() {
        return new TestName(Optional.empty(), name);
    }
}
