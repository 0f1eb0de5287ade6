package dev.odd.spi;

/** A port failed. The message is shown to the user, so it names the cause and how to fix it. */
public class PortException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates one with a message for the user. */
    public PortException(String message) {
        super(message);
    }

    /** Creates one with a message for the user, and its cause. */
    public PortException(String message, Throwable cause) {
        super(message, cause);
    }
}
