import org.jspecify.annotations.NullMarked;

/** What the adapters for agent frameworks share. */
@NullMarked
module dev.odd.framework {
    requires transitive dev.odd.core;
    requires org.slf4j;
    requires tools.jackson.core;
    requires tools.jackson.databind;

    exports dev.odd.framework;
}
