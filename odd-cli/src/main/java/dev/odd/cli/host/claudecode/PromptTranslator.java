package dev.odd.cli.host.claudecode;

import dev.odd.cli.host.HostEvent;
import dev.odd.cli.host.HostState;
import dev.odd.cli.host.Markup;
import dev.odd.cli.json.JsonObject;
import dev.odd.session.TurnStart;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates UserPromptSubmit, which carries the user's messages and also the host's own notifications. */
record PromptTranslator(JsonObject payload, HostState state, SlashCommands commands) {
    private static final List<String> HOST_PREFIXES = List.of("<local-command-", "<bash-", "Stop hook feedback:");
    private static final List<String> HOST_ELEMENTS = List.of("system-reminder", "ide_opened_file", "ide_selection");
    private static final Pattern PASTE_TAG = Pattern.compile("</?pasted_content(?: [^<>\\n]{0,200})?>");
    private static final Pattern FLOW_COMMAND = Pattern.compile("(?s)/(?:odd:)?flow(?:\\s+(.*))?");

    /** Returns the slot that is set while the turn that started in plan mode has not left it. */
    static HostState.Slot getPlanModeSlot(HostState state) {
        return state.getSlot("plan-mode");
    }

    List<HostEvent> translate() {
        String prompt = payload.getString("prompt");
        String promptId = payload.getString("prompt_id");
        String text = prompt;
        for (String name : HOST_ELEMENTS) {
            text = Markup.removeElements(text, name);
        }
        HostState.Slot notificationPromptId = state.getSlot("notification-prompt");
        if (text.startsWith(BackgroundTasks.NOTIFICATION_TAG)) {
            notificationPromptId.set(promptId);
            return BackgroundTasks.parseNotifications(text);
        }
        if (HOST_PREFIXES.stream().anyMatch(text::startsWith) || (text.isEmpty() && !prompt.isBlank())) {
            return List.of();
        }
        String typedText = PASTE_TAG.matcher(text).replaceAll("").strip();
        Optional<String> expansion = commands.expand(typedText);
        Matcher flow = FLOW_COMMAND.matcher(typedText);
        if (expansion.isEmpty() && flow.matches()) {
            return List.of(new HostEvent.FlowCommand(Objects.requireNonNullElse(flow.group(1), "")));
        }
        String message = expansion.orElse(typedText);
        if (!promptId.isEmpty() && notificationPromptId.find().equals(Optional.of(promptId))) {
            return List.of(new HostEvent.MidTurnMessage(message));
        }
        boolean isPlanMode = payload.getString("permission_mode").equals("plan");
        if (isPlanMode) {
            getPlanModeSlot(state).set(promptId);
        } else if (!getPlanModeSlot(state).find().equals(payload.findString("prompt_id"))) {
            getPlanModeSlot(state).remove();
        }
        return List.of(new HostEvent.Prompt(new TurnStart(message, isPlanMode, promptId)));
    }
}
