package dev.odd.cli.setup;

import tools.jackson.databind.node.ObjectNode;

/** One of ODD's entries in a JSON configuration file. Both methods are idempotent. */
public interface JsonEntry {
    /** Returns a noun phrase, such as "the status line". */
    String getDescription();

    void install(ObjectNode root);

    void uninstall(ObjectNode root);
}
