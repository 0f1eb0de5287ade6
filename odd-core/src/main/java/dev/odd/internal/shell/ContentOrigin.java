package dev.odd.internal.shell;

/** Where the file content that a command line leaves behind comes from. */
public enum ContentOrigin {
    /** No command brings in existing git content, so every change is the agent's. */
    AGENT,
    /** Apart from inert commands and checks, the line only takes content from commits or a stash, or records it. */
    GIT,
    /** The line brings in existing git content, and may also write new content. */
    MIXED
}
