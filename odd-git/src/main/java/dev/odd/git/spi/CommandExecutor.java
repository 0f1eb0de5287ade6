package dev.odd.git.spi;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Runs a program to completion. It may be called from several threads at once.
 *
 * <p>For {@code GitOdd.inSandbox}, the program may run on another file system. For {@code GitOdd.workspace}, it must see the
 * same files at the same paths as this process, those in the temporary directory included.
 */
@FunctionalInterface
public interface CommandExecutor {
    /**
     * A program to run, without a shell.
     *
     * @param arguments the program's name, then its arguments
     * @param workingDirectory where it runs
     * @param environment variables to set, in addition to the executor's own
     * @param input its standard input, to be encoded as UTF-8
     */
    record Command(List<String> arguments, Path workingDirectory, Map<String, String> environment, String input) {
        /** Copies the collections. */
        public Command {
            arguments = List.copyOf(arguments);
            environment = Map.copyOf(environment);
        }
    }

    /**
     * How a program ended.
     *
     * @param status its exit status
     * @param errorOutput its standard error
     */
    record Exit(int status, String errorOutput) {}

    /**
     * Runs {@code command}, and copies its standard output, which may be binary, to {@code output}.
     *
     * @throws IOException if it can't be started, or doesn't finish. A non-zero exit status is not an exception
     */
    Exit execute(Command command, OutputStream output) throws IOException;

    /** Returns an executor that starts a process on this machine, and kills it after five minutes. */
    static CommandExecutor local() {
        return new LocalCommandExecutor(Duration.ofMinutes(5));
    }
}
