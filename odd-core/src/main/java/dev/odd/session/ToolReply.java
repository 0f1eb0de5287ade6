package dev.odd.session;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.odd.document.RefusalCode;

/** The answer to a call of the {@code odd} tool. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface ToolReply {
    /** Returns the text for the model, which ends with what to do next. */
    String text();

    /** Whether the call did what it was asked. */
    default boolean ok() {
        return this instanceof Accepted;
    }

    /**
     * The call did what it was asked.
     *
     * @param text for the model
     */
    record Accepted(String text) implements ToolReply {}

    /**
     * The call wrote nothing.
     *
     * @param cause why the call was rejected
     * @param text for the model
     */
    record Refused(RefusalCode cause, String text) implements ToolReply {

        /** Returns the stable name of the cause, such as {@code no-red}. */
        public String code() {
            return cause.code();
        }
    }
}
