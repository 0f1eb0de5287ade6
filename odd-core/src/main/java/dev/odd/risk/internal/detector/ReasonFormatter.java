package dev.odd.risk.internal.detector;

import dev.odd.text.internal.Texts;
import java.util.List;

/** Formats the lists in a signal's reason. */
final class ReasonFormatter {
    private static final int MAX_LISTED_COUNT = 3;

    private static final int MAX_NAME_LENGTH = 80;

    private ReasonFormatter() {}

    static String formatName(String name) {
        return "`" + Texts.abbreviate(name, MAX_NAME_LENGTH) + "`";
    }

    /** Returns a suffix that names the files at {@code userPaths}; empty if there are none. */
    static String formatUsers(List<String> userPaths) {
        return userPaths.isEmpty() ? "" : "; used by " + formatList(userPaths);
    }

    /** Joins the first elements, and counts the others. */
    static String formatList(List<String> elements) {
        return Texts.joinAndCountRest(elements, MAX_LISTED_COUNT);
    }
}
