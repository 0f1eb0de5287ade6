package dev.odd.guard;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/** What to do when the model wants to end a turn. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface Closing {
    /** Returns the report for the user, or the message for the model. */
    default String text() {
        return switch (this) {
            case SendBack sendBack -> sendBack.message();
            case Close close -> close.report();
        };
    }

    /** Returns the work that is still open. */
    List<Outstanding> outstanding();

    /**
     * End the turn.
     *
     * @param report for the user; empty when there is nothing to say
     * @param outstanding what the turn leaves open
     */
    record Close(String report, List<Outstanding> outstanding) implements Closing {
        /** A close with nothing to say. */
        public static final Close EMPTY = new Close("", List.of());

        /** Copies the list. */
        public Close {
            outstanding = List.copyOf(outstanding);
        }
    }

    /**
     * Let the model go on. This is not a new turn, and the message is not the user's.
     *
     * @param message for the model
     * @param outstanding what the message lists
     */
    record SendBack(String message, List<Outstanding> outstanding) implements Closing {
        /** Copies the list. */
        public SendBack {
            outstanding = List.copyOf(outstanding);
        }
    }
}
