package dev.odd.engram;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.odd.spi.MirrorException;
import dev.odd.spi.MirrorException.Problem;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** The requests of one load or save, which share one timeout. Only the wait for a response counts. Every failure is a {@link MirrorException}. */
final class HttpTransport {
    private static final int MAX_RESPONSE_MEGABYTES = 32;

    private final EngramJson json = EngramJson.INSTANCE;
    private final URI server;
    private final HttpClient client;
    private final long timeoutNanos;
    private long remainingNanos;

    /** A response of any status. */
    final class Response {
        private final int status;
        private final byte[] body;

        private Response(int status, byte[] body) {
            this.status = status;
            this.body = body;
        }

        int getStatus() {
            return status;
        }

        EngramJson.Summary parseSummary() {
            return json.parseSummary(body);
        }

        Optional<Observation> parseRow() {
            return json.parseRow(body);
        }

        Optional<List<Observation>> parseRows() {
            return json.parseRows(body);
        }
    }

    HttpTransport(URI server, Duration timeout) {
        this.server = server;
        this.client = HttpClients.getClient(server);
        this.timeoutNanos = Math.max(0, NANOSECONDS.convert(timeout));
        this.remainingNanos = timeoutNanos;
    }

    /** Adds {@code factor} times the timeout to the remaining time. */
    void extendTimeout(double factor) {
        remainingNanos = (long) (remainingNanos + factor * timeoutNanos);
    }

    Response get(String path) {
        return send(newRequest(path).GET());
    }

    Response delete(String path) {
        return send(newRequest(path).DELETE());
    }

    Response post(String path, Map<String, ?> members) {
        return send(newRequest(path)
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(json.format(members))));
    }

    /** Shows only the error code of the body, because the rest may quote a document. */
    MirrorException createUnexpectedResponseError(String request, Response response) {
        String code = response.parseSummary().code();
        return createUnavailableError("sent an unexpected response to " + request + " (HTTP " + response.status
                + (code.matches("[a-z_]{1,40}") ? ", " + code : "") + ")");
    }

    MirrorException createUnavailableError(String problem) {
        return new MirrorException(
                Problem.UNAVAILABLE, "Engram at " + server + " " + problem + "; check that `engram serve` runs there");
    }

    private HttpRequest.Builder newRequest(String path) {
        return HttpRequest.newBuilder(URI.create(server + path));
    }

    private Response send(HttpRequest.Builder request) {
        if (remainingNanos <= 0) {
            throw createTimeoutError();
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        // A request's own timeout ends with the headers, so it would not limit a slow body.
        Future<HttpResponse<Void>> response = client.sendAsync(
                request.build(),
                BodyHandlers.ofByteArrayConsumer(chunk -> chunk.ifPresent(bytes -> appendChunk(body, bytes))));
        try {
            return new Response(await(response).statusCode(), body.toByteArray());
        } finally {
            response.cancel(true);
        }
    }

    private void appendChunk(ByteArrayOutputStream body, byte[] bytes) {
        if (body.size() + bytes.length > MAX_RESPONSE_MEGABYTES << 20) {
            throw createUnavailableError("sent a response of more than " + MAX_RESPONSE_MEGABYTES + " MB");
        }
        body.writeBytes(bytes);
    }

    private <T> T await(Future<T> result) {
        long startNanos = System.nanoTime();
        try {
            return result.get(remainingNanos, NANOSECONDS);
        } catch (TimeoutException e) {
            throw createTimeoutError();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MirrorException(Problem.UNAVAILABLE, "the call to Engram at " + server + " was interrupted");
        } catch (ExecutionException e) {
            throw toMirrorException(e);
        } finally {
            remainingNanos -= System.nanoTime() - startNanos;
        }
    }

    private MirrorException toMirrorException(Throwable failure) {
        if (failure instanceof MirrorException known) {
            return known;
        }
        if (failure instanceof ConnectException) {
            return createUnavailableError("is unreachable");
        }
        Throwable cause = failure.getCause();
        // The type only: the message of a protocol error quotes what the server sent.
        return cause != null
                ? toMirrorException(cause)
                : createUnavailableError("closed the connection or sent invalid HTTP ("
                        + failure.getClass().getSimpleName() + ")");
    }

    private MirrorException createTimeoutError() {
        return new MirrorException(
                Problem.SLOW,
                "Engram at " + server + " timed out; restart `engram serve`, or raise the mirror's timeout");
    }
}
