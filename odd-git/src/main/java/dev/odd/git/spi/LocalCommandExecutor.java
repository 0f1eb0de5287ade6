package dev.odd.git.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.markdown.internal.process.GitProcessBuilders;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a command as a child process. */
record LocalCommandExecutor(Duration timeout) implements CommandExecutor {
    @Override
    public Exit execute(Command command, OutputStream output) throws IOException {
        ProcessBuilder builder = GitProcessBuilders.create(command.arguments(), command.workingDirectory());
        builder.environment().putAll(command.environment());
        long deadline = System.nanoTime() + timeout.toNanos();
        Process process = builder.start();
        try {
            Thread.ofPlatform().daemon().start(() -> writeInput(process, command.input()));
            Future<byte[]> errorOutput = startTask(process.getErrorStream()::readAllBytes);
            Future<Integer> status = startTask(() -> {
                process.getInputStream().transferTo(output);
                return process.waitFor();
            });
            return new Exit(await(status, deadline), new String(await(errorOutput, deadline), UTF_8));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(
                    "interrupted while running " + command.arguments().getFirst());
        } catch (TimeoutException _) {
            throw new InterruptedIOException(
                    command.arguments().getFirst() + " exceeded the timeout of " + timeout.toSeconds() + " seconds");
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        } finally {
            process.destroyForcibly();
        }
    }

    private static void writeInput(Process process, String input) {
        try (OutputStream stream = process.getOutputStream()) {
            stream.write(input.getBytes(UTF_8));
        } catch (IOException _) {
            // The process exited without reading its input. Its exit status reports why.
        }
    }

    private static <T> Future<T> startTask(Callable<T> callable) {
        FutureTask<T> task = new FutureTask<>(callable);
        Thread.ofPlatform().daemon().start(task);
        return task;
    }

    private static <T> T await(Future<T> result, long deadline)
            throws InterruptedException, ExecutionException, TimeoutException {
        return result.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    }
}
