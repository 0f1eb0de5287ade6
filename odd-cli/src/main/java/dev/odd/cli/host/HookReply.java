package dev.odd.cli.host;

import java.util.HashMap;
import java.util.Map;

/**
 * A host-neutral answer to a hook.
 *
 * @param text the context for the model, or the reason for a denial or block; may be empty
 * @param userMessage what the user is shown; may be empty
 */
public record HookReply(Decision decision, String text, String userMessage) {
    public static final HookReply NONE = new HookReply(Decision.PROCEED, "", "");

    /** Hosts cut longer output, or move it into a file. */
    private static final int MAX_TEXT_LENGTH = 9_500;

    public enum Decision {
        /** No objection. The host's own permission rules still apply. */
        PROCEED,
        /** The tool call must not run. */
        DENY,
        /** The turn must not end, or the prompt must not reach the model. */
        BLOCK
    }

    public HookReply {
        text = truncateMiddle(text);
        userMessage = truncateMiddle(userMessage);
    }

    static HookReply addContext(String text) {
        return new HookReply(Decision.PROCEED, text, "");
    }

    static HookReply tellUser(String message) {
        return new HookReply(Decision.PROCEED, "", message);
    }

    static HookReply deny(String reason) {
        return new HookReply(Decision.DENY, reason, "");
    }

    static HookReply block(String reason) {
        return new HookReply(Decision.BLOCK, reason, "");
    }

    /** Combines the replies to two events of one payload. The first objection wins. */
    HookReply merge(HookReply next) {
        return new HookReply(
                decision == Decision.PROCEED ? next.decision : decision,
                joinLines(text, next.text),
                joinLines(userMessage, next.userMessage));
    }

    /** Returns the output in Claude Code's format, which Codex shares. */
    public Map<String, Object> toStandardOutput(String eventName) {
        Map<String, Object> output = new HashMap<>();
        if (decision == Decision.BLOCK) {
            output.putAll(Map.of("decision", "block", "reason", text));
        } else if (decision == Decision.DENY) {
            output.put(
                    "hookSpecificOutput",
                    Map.of("hookEventName", eventName, "permissionDecision", "deny", "permissionDecisionReason", text));
        } else if (!text.isEmpty()) {
            output.put("hookSpecificOutput", Map.of("hookEventName", eventName, "additionalContext", text));
        }
        if (!userMessage.isEmpty()) {
            output.put("systemMessage", userMessage);
        }
        return output;
    }

    private static String joinLines(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + "\n" + second;
    }

    /** Keeps both ends of {@code text}, because its last sentences hold the instruction. */
    private static String truncateMiddle(String text) {
        String separator = "\n…\n";
        int half = (MAX_TEXT_LENGTH - separator.length()) / 2;
        return text.length() <= MAX_TEXT_LENGTH
                ? text
                : text.substring(0, half) + separator + text.substring(text.length() - half);
    }
}
