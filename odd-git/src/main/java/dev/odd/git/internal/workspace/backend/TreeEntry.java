package dev.odd.git.internal.workspace.backend;

import dev.odd.change.ContentId;

/** The git file mode and object id of a path in a commit or the index. */
public record TreeEntry(int mode, String objectId) {
    private static final int EXECUTABLE_MODE = 0100755;
    private static final int SUBMODULE_MODE = 0160000;

    public String toContentId() {
        return new ContentId(objectId, mode == EXECUTABLE_MODE).format();
    }

    public boolean isSubmodule() {
        return mode == SUBMODULE_MODE;
    }
}
