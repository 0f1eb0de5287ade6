package dev.odd.cli.host.claudecode;

import dev.odd.cli.host.HookReply;
import dev.odd.cli.host.HostState;
import dev.odd.cli.json.JsonObject;
import dev.odd.risk.RiskLine;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps the model's answer visible in print mode, which prints only the last message. After a send-back, that may be
 * no more than the Risk line.
 */
final class PrintedAnswer {
    private final HostState.Slot answer;
    private final HostState.Slot promptId;

    PrintedAnswer(HostState state) {
        this.answer = state.getSlot("printed-answer", "text");
        this.promptId = state.getSlot("printed-answer", "prompt");
    }

    void recordStop(JsonObject payload, HookReply reply) {
        String message = payload.getString("last_assistant_message");
        if (reply.decision() != HookReply.Decision.BLOCK) {
            answer.remove();
        } else if (!isOnlyRiskLine(message)) {
            promptId.set(payload.getString("prompt_id"));
            answer.set(message);
        }
    }

    /** Returns the output of the MessageDisplay hook, which changes what is printed and not the conversation. */
    Map<String, Object> formatDisplay(JsonObject payload) {
        String message = payload.getString("delta");
        return answer.find()
                .filter(_ ->
                        isOnlyRiskLine(message) && promptId.find().equals(Optional.of(payload.getString("prompt_id"))))
                .map(storedAnswer -> Map.<String, Object>of(
                        "hookSpecificOutput",
                        Map.of("hookEventName", "MessageDisplay", "displayContent", storedAnswer + "\n\n" + message)))
                .orElse(Map.of());
    }

    private static boolean isOnlyRiskLine(String message) {
        return message.strip().lines().count() == 1
                && RiskLine.parse(message.strip()).isPresent();
    }
}
