package dev.odd.framework;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A send-back in the form of a call of the {@code odd} tool. An adapter adds it to the model's final message, so that the
 * framework's own loop continues with its memory, limits and stream. In each request to the provider, the adapter
 * replaces the call and its result by a user message.
 *
 * @param id the call's id
 * @param toolName the name of the {@code odd} tool
 * @param arguments the call's JSON arguments, which hold the message
 */
public record SendBackCall(String id, String toolName, String arguments) {
    private static final String ID_PREFIX = "odd_send_back_";
    private static final String MESSAGE_KEY = "sendBack";

    /** Whether {@code callId} is the id of a send-back. */
    public static boolean isSendBack(@Nullable String callId) {
        return callId != null && callId.startsWith(ID_PREFIX);
    }

    static SendBackCall create(String toolName, String message) {
        return new SendBackCall(
                ID_PREFIX + Long.toHexString(UUID.randomUUID().getLeastSignificantBits()),
                toolName,
                ToolJson.format(Map.of(MESSAGE_KEY, message)));
    }

    static Optional<String> findMessage(Map<String, ?> arguments) {
        return arguments.get(MESSAGE_KEY) instanceof String message ? Optional.of(message) : Optional.empty();
    }
}
