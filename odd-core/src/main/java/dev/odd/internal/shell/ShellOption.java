package dev.odd.internal.shell;

import java.util.Optional;

/** An option of {@code set} that changes how exit statuses propagate. */
enum ShellOption {
    ERREXIT,
    PIPEFAIL;

    /** Returns whether {@code command} turns this option on or off. Empty if it does neither. */
    Optional<Boolean> findValue(Command command) {
        Optional<Boolean> value = Optional.empty();
        if (!command.program().equals("set")) {
            return value;
        }
        String previous = "";
        for (String argument : command.arguments()) {
            if (argument.equals("--")) {
                break;
            }
            if (hasFlag(previous, 'o') && argument.equalsIgnoreCase(name())) {
                value = Optional.of(previous.startsWith("-"));
            } else if (this == ERREXIT && hasFlag(argument, 'e')) {
                value = Optional.of(argument.startsWith("-"));
            }
            previous = argument;
        }
        return value;
    }

    private static boolean hasFlag(String argument, char flag) {
        return (argument.startsWith("-") || argument.startsWith("+"))
                && !argument.startsWith("--")
                && argument.indexOf(flag) > 0;
    }
}
