import org.jspecify.annotations.NullMarked;

/** Feature documents in Markdown: read as they are really written, and edited in place. */
@NullMarked
module dev.odd.markdown {
    requires transitive dev.odd.core;
    requires org.commonmark;
    requires static tools.jackson.core;
    requires static tools.jackson.databind;
    requires static tools.jackson.dataformat.toml;

    exports dev.odd.markdown;
    exports dev.odd.markdown.internal.process to
            dev.odd.git;
    exports dev.odd.markdown.internal.settings to
            dev.odd.git,
            dev.odd.testkit;
}
