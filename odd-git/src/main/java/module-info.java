import org.jspecify.annotations.NullMarked;

/** ODD in a git working tree: facts and storage, never rules. */
@NullMarked
module dev.odd.git {
    requires transitive dev.odd.core;
    requires transitive dev.odd.markdown;
    requires java.xml;
    requires org.eclipse.jgit;
    requires tools.jackson.core;
    requires tools.jackson.databind;
    requires tools.jackson.dataformat.toml;

    exports dev.odd.git;
    exports dev.odd.git.spi;
}
