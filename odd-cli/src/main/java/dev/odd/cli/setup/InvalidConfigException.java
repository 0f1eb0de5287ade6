package dev.odd.cli.setup;

/** A configuration file has invalid syntax, or a value of an unexpected type. */
public final class InvalidConfigException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InvalidConfigException(String cause) {
        super(cause);
    }
}
