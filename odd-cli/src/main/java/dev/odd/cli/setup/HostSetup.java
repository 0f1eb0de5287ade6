package dev.odd.cli.setup;

import java.nio.file.Path;
import java.util.List;

/** The configuration that connects a host to ODD. */
public interface HostSetup {
    /** Returns the path of the file with ODD's hooks, relative to the project. */
    String getHooksPath();

    /** Returns the files to edit, so that the host runs ODD through the command {@code launcher}. */
    List<ConfigFile> listFiles(Path project, List<String> launcher);

    /** Whether a hook gives the model ODD's instructions in {@code project}, so that the server must not. */
    boolean providesInstructions(Path project);

    /** Whether the user is known not to have taken the trust step. */
    default boolean lacksTrust(Path project) {
        return false;
    }

    /** Returns what only the user can do before the host runs the configuration. */
    String describeTrustStep();
}
