package dev.odd.cli.command;

/** The command line is wrong. The message names the argument. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
