package dev.odd.session;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Whether a tool call may run. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface Gate {
    /** ODD has no objection. This grants nothing: the host's own permissions still apply. */
    record Proceed() implements Gate {}

    /**
     * The call must not run.
     *
     * @param reason to give the model as the call's result; it says what to do instead
     */
    record Deny(String reason) implements Gate {}
}
