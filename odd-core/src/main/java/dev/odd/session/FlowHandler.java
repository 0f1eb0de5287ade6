package dev.odd.session;

import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.SessionRepository;
import dev.odd.spi.SettingsStore;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.Texts;

/** Runs the {@code /flow} command. */
final class FlowHandler {
    private final SettingsStore settings;
    private final SessionRepository sessions;

    FlowHandler(SettingsStore settings, SessionRepository sessions) {
        this.settings = settings;
        this.sessions = sessions;
    }

    Result<String> handle(CallContext context, String arguments) {
        Language language = sessions.load(context.sessionId()).getLanguage(context);
        return switch (String.join(" ", Texts.splitWords(arguments))) {
            case "", "odd" -> describeSwitch(context.settings().enabled(), language);
            case "odd on" -> setEnabled(true, language);
            case "odd off" -> setEnabled(false, language);
            default -> new Refusal<>(RefusalCode.BAD_ARGUMENTS, Message.FLOW_USAGE.format(language));
        };
    }

    private Result<String> setEnabled(boolean isEnabled, Language language) {
        settings.setEnabled(isEnabled);
        return describeSwitch(isEnabled, language);
    }

    private static Result<String> describeSwitch(boolean isEnabled, Language language) {
        return new Result.Accepted<>((isEnabled ? Message.FLOW_ON : Message.FLOW_OFF).format(language));
    }
}
