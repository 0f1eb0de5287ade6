package dev.odd.cli.context;

import java.util.Objects;

/** The version of the {@code odd} command. */
public final class Version {
    private Version() {}

    /** Returns the version in the jar's manifest. */
    public static String get() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(not packaged)");
    }
}
