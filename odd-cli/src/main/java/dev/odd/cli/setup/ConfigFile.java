package dev.odd.cli.setup;

import java.util.List;

/** ODD's part of one configuration file, as functions of its text. An empty text is a file that doesn't exist. */
public interface ConfigFile {
    enum Scope {
        /** The team commits the file. */
        SHARED,
        /** The file stays out of git. */
        PERSONAL
    }

    /** What an edit does to one of ODD's entries, which {@code subject} names. */
    record Change(Kind kind, String subject) {
        public enum Kind {
            ADDED,
            UPDATED,
            REMOVED
        }

        public String format(String path) {
            return switch (kind) {
                case ADDED -> "Added " + subject + " to " + path + ".";
                case UPDATED -> "Updated " + subject + " in " + path + ".";
                case REMOVED -> "Removed " + subject + " from " + path + ".";
            };
        }
    }

    /** The new text, which is the old one if there are no {@code changes}. */
    record Edit(String text, List<Change> changes) {}

    /** Returns the path, relative to the project. */
    String path();

    Scope scope();

    /**
     * Adds ODD's entries, or brings them up to date.
     *
     * @throws InvalidConfigException if {@code text} can't be edited
     */
    Edit install(String text);

    /**
     * Removes ODD's entries.
     *
     * @throws InvalidConfigException if {@code text} can't be edited
     */
    Edit uninstall(String text);
}
