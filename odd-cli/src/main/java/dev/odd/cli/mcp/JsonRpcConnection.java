package dev.odd.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.cli.context.Console;
import dev.odd.cli.json.JsonObject;
import dev.odd.cli.json.StreamingJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Newline-delimited JSON-RPC over two streams. One thread reads, and any may write. */
final class JsonRpcConnection {
    static final int PARSE_ERROR = -32700;
    static final int INVALID_REQUEST = -32600;
    static final int METHOD_NOT_FOUND = -32601;
    static final int INVALID_PARAMS = -32602;
    static final int INTERNAL_ERROR = -32603;

    private static final int ID_SEARCH_BYTES = 256;
    private static final String ID = "\"id\":\\s*(\\d+|\"[\\w-]*\")";

    /** Clients put the id at either end of a message, so that one that is too large can still be answered. */
    private static final Pattern LEADING_ID = Pattern.compile("\\A\\{[^{]*?" + ID);

    private static final Pattern TRAILING_ID = Pattern.compile(ID + "[^{}]*}\\s*\\z");

    record Request(Object id, String method, JsonObject params) {}

    private final InputStream in;
    private final PrintStream out;
    private final byte[] buffer = new byte[64 * 1024];
    private int offset;
    private int limit;

    JsonRpcConnection(InputStream in, PrintStream out) {
        this.in = in;
        this.out = out;
    }

    /** Returns the next request, or empty at the end of input. It answers an invalid line, and skips a notification. */
    Optional<Request> readRequest() throws IOException {
        while (fillBuffer()) {
            Optional<Request> request = readLine().flatMap(this::parseRequest);
            if (request.isPresent()) {
                return request;
            }
        }
        return Optional.empty();
    }

    void sendResult(Object id, Map<String, Object> result) {
        send(id, "result", result);
    }

    void sendError(@Nullable Object id, int code, String message) {
        send(id, "error", Map.of("code", code, "message", message));
    }

    private void send(@Nullable Object id, String member, Map<String, Object> value) {
        Map<String, Object> message = new HashMap<>(Map.of("jsonrpc", "2.0", member, value));
        message.put("id", id);
        byte[] line = (StreamingJson.format(message) + "\n").getBytes(UTF_8);
        synchronized (this) {
            out.write(line, 0, line.length);
            out.flush();
        }
    }

    private Optional<Request> parseRequest(byte[] line) {
        if (IntStream.range(0, line.length).allMatch(index -> Character.isWhitespace(line[index]))) {
            return Optional.empty();
        }
        JsonObject message;
        try {
            message = StreamingJson.parseObject(line);
        } catch (IOException e) {
            sendError(findId(line), PARSE_ERROR, "Expected one JSON object on each line: " + e.getMessage());
            return Optional.empty();
        }
        Object id = message.members().get("id");
        Optional<String> method = message.findString("method");
        if (method.isEmpty() && !message.hasMember("result") && !message.hasMember("error")) {
            sendError(id, INVALID_REQUEST, "The request has no method.");
        }
        return id == null ? Optional.empty() : method.map(name -> new Request(id, name, message.getObject("params")));
    }

    /** Returns the next line, unless it exceeds the limit. Of such a line, only both ends are kept. */
    private Optional<byte[]> readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        long byteCount = 0;
        boolean isTerminated = false;
        while (!isTerminated && fillBuffer()) {
            if (line.size() > Console.MAX_INPUT_BYTES) {
                byte[] bytes = line.toByteArray();
                line.reset();
                line.write(bytes, 0, ID_SEARCH_BYTES);
                line.write(bytes, bytes.length - ID_SEARCH_BYTES, ID_SEARCH_BYTES);
            }
            int end = offset;
            while (end < limit && buffer[end] != '\n') {
                end++;
            }
            line.write(buffer, offset, end - offset);
            byteCount += end - offset;
            isTerminated = end < limit;
            offset = end + 1;
        }
        if (byteCount > Console.MAX_INPUT_BYTES) {
            sendError(
                    findId(line.toByteArray()),
                    INVALID_REQUEST,
                    "The message has " + byteCount + " bytes; the limit is 16 MiB.");
            return Optional.empty();
        }
        return Optional.of(line.toByteArray());
    }

    /** Returns false at the end of input. */
    private boolean fillBuffer() throws IOException {
        if (offset >= limit && limit >= 0) {
            offset = 0;
            limit = in.read(buffer);
        }
        return limit >= 0;
    }

    private static StreamingJson.@Nullable Raw findId(byte[] line) {
        int length = Math.min(ID_SEARCH_BYTES, line.length);
        return Stream.of(
                        LEADING_ID.matcher(new String(line, 0, length, UTF_8)),
                        TRAILING_ID.matcher(new String(line, line.length - length, length, UTF_8)))
                .filter(Matcher::find)
                .findFirst()
                .map(matcher -> new StreamingJson.Raw(matcher.group(1)))
                .orElse(null);
    }
}
