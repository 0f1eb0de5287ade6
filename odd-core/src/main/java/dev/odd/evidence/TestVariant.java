package dev.odd.evidence;

import java.util.Optional;

/**
 * A script, a task or an option that chooses another set of tests.
 *
 * @param option the option with its dashes, such as {@code --features}; empty for a script or a task
 * @param value the option's value, or the name of the script or task
 */
public record TestVariant(Optional<String> option, String value) {
    /** Reads what {@link #format} returns. */
    public static TestVariant parse(String text) {
        int equalsIndex = text.indexOf('=');
        return text.startsWith("-") && equalsIndex > 0
                ? new TestVariant(Optional.of(text.substring(0, equalsIndex)), text.substring(equalsIndex + 1))
                : new TestVariant(Optional.empty(), text);
    }

    /** Returns the variant as one word of a command line, such as {@code test:e2e} or {@code -tags=slow}. */
    public String format() {
        return option.map(name -> name + "=" + value).orElse(value);
    }

    boolean isScript() {
        return option.isEmpty();
    }

    boolean selectsBuildTags() {
        return option.filter(name -> name.equals("-tags") || name.equals("--tags"))
                .isPresent();
    }
}
