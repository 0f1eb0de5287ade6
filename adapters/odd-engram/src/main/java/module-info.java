import org.jspecify.annotations.NullMarked;

/** Recovery copies of feature documents in Engram, through its local HTTP API. */
@NullMarked
module dev.odd.engram {
    requires transitive dev.odd.core;
    requires java.net.http;
    requires tools.jackson.core;
    requires tools.jackson.databind;

    exports dev.odd.engram;

    opens dev.odd.engram to
            tools.jackson.databind;
}
