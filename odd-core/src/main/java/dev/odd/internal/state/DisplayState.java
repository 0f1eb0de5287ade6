package dev.odd.internal.state;

import dev.odd.phase.Phase;
import dev.odd.text.Language;
import java.util.Optional;

/**
 * The state that only affects what is shown.
 *
 * @param phase what the agent is doing
 * @param language the language of the user's messages
 * @param hostLabel a label that the host shows instead of ODD's
 */
public record DisplayState(Phase phase, Language language, Optional<String> hostLabel) {
    static final DisplayState INITIAL = new DisplayState(Phase.IDLE, Language.ENGLISH, Optional.empty());

    public DisplayState withPhase(Phase newPhase) {
        return new DisplayState(newPhase, language, hostLabel);
    }

    public DisplayState withLanguage(Language newLanguage) {
        return new DisplayState(phase, newLanguage, hostLabel);
    }

    public DisplayState withHostLabel(Optional<String> newLabel) {
        return new DisplayState(phase, language, newLabel);
    }
}
