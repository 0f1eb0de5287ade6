import org.jspecify.annotations.NullMarked;

/** Organic Driven Development as pure code: the document model, every rule, and the session that applies them. */
@NullMarked
module dev.odd.core {
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.annotation;
    requires org.slf4j;

    exports dev.odd.change;
    exports dev.odd.classify;
    exports dev.odd.delegation;
    exports dev.odd.document;
    exports dev.odd.edit;
    exports dev.odd.evidence;
    exports dev.odd.guard;
    exports dev.odd.intent;
    exports dev.odd.operation;
    exports dev.odd.phase;
    exports dev.odd.risk;
    exports dev.odd.session;
    exports dev.odd.spi;
    exports dev.odd.text;
    exports dev.odd.validation;
    exports dev.odd.document.internal to
            dev.odd.git,
            dev.odd.markdown,
            dev.odd.testkit;
    exports dev.odd.text.internal to
            dev.odd.engram,
            dev.odd.git,
            dev.odd.markdown,
            dev.odd.testkit;
}
