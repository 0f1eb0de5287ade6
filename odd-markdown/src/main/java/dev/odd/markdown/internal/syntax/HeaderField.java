package dev.odd.markdown.internal.syntax;

import dev.odd.document.Header;

/** The labelled fields of the header. */
public enum HeaderField {
    OBJECTIVE,
    BRANCH,
    DELIVERY,
    RUNNER;

    public String getValue(Header header) {
        return switch (this) {
            case OBJECTIVE -> header.objective();
            case BRANCH -> header.branch();
            case DELIVERY -> header.delivery();
            case RUNNER -> header.runner();
        };
    }
}
