import org.jspecify.annotations.NullMarked;

/** Tests for feature documents, orchestrators, ports and hosts. Only the generators need jqwik. */
@NullMarked
module dev.odd.testkit {
    requires transitive dev.odd.core;
    requires transitive dev.odd.markdown;
    requires transitive org.junit.jupiter.api;
    requires tools.jackson.dataformat.toml;
    requires static net.jqwik.api;

    exports dev.odd.testkit;
    exports dev.odd.testkit.contract;
    exports dev.odd.testkit.jqwik;

    opens dev.odd.testkit.contract to
            org.junit.platform.commons;
}
