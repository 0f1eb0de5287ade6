package dev.odd.guard;

import dev.odd.document.FeatureDocument;
import dev.odd.evidence.Run;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskLine;
import dev.odd.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The facts about a turn that the model asks to end. Start from {@link #QUIET} and add what happened.
 *
 * @param state whether open work can prevent the turn from closing
 * @param feature the session's feature
 * @param manualCompletions the tasks that the session marked as done by editing a document
 * @param change the agent's change to source
 * @param unauthorizedPaths the source files that changed although the turn was read-only
 * @param reminders the guard's state from its previous decision
 * @param language the user's language
 */
public record Turn(
        State state,
        Optional<Feature> feature,
        List<TaskReference> manualCompletions,
        Optional<Change> change,
        List<String> unauthorizedPaths,
        Reminders reminders,
        Language language) {

    /** A turn in which nothing happened. */
    public static final Turn QUIET = new Turn(
            State.ENDING, Optional.empty(), List.of(), Optional.empty(), List.of(), Reminders.NONE, Language.ENGLISH);

    /** Whether open work can prevent a turn from closing. */
    public enum State {
        /** The model has finished. Open work causes a send-back. */
        ENDING,
        /** A question is unanswered, or a job or worker is running. Open work is deferred. */
        WAITING
    }

    /** The result of independent verification. */
    public enum Verifier {
        /** The host cannot start a verifier. */
        UNAVAILABLE,
        /** No verifier has judged the current source. */
        NOT_ASKED,
        /** Every verdict is a pass. */
        PASSED,
        /** At least one verdict is not a pass. */
        FAILED
    }

    /** How a turn relates to the session's feature. */
    public enum Involvement {
        /** The turn did not work on the feature. */
        NONE,
        /** The turn worked on the feature, so its ready tasks are outstanding. */
        WORKING,
        /** The turn worked on the feature, and the user has limited the work. */
        PAUSED
    }

    /**
     * The session's feature.
     *
     * @param name its name
     * @param document its document
     * @param involvement how this turn relates to it
     */
    public record Feature(String name, FeatureDocument document, Involvement involvement) {}

    /**
     * The agent's change to source.
     *
     * @param risk its Risk line, checked against the diff; empty if the agent gave none
     * @param taskRisks the risk items declared on the tasks that this change finished
     * @param verifier the result of independent verification of the current source
     * @param checks the runs since the change began, oldest first
     * @param sources the current fingerprint of each checkout that the change touches
     */
    public record Change(
            Optional<RiskAssessment> risk,
            RiskLine taskRisks,
            Verifier verifier,
            List<Run> checks,
            Set<String> sources) {

        /** Copies the collections. */
        public Change {
            checks = List.copyOf(checks);
            sources = Set.copyOf(sources);
        }

        /** Returns a change with a Risk line and no checks, in a host that has no subagents. */
        public static Change of(RiskAssessment risk) {
            return new Change(Optional.of(risk), RiskLine.NONE, Verifier.UNAVAILABLE, List.of(), Set.of());
        }
    }

    /** Copies the lists. */
    public Turn {
        manualCompletions = List.copyOf(manualCompletions);
        unauthorizedPaths = List.copyOf(unauthorizedPaths);
    }

    /** Returns the session's feature, if this turn worked on it. */
    public Optional<Feature> findActiveFeature() {
        return feature.filter(candidate -> candidate.involvement() != Involvement.NONE);
    }

    /** Returns this turn in another state. */
    public Turn with(State state) {
        return new Turn(state, feature, manualCompletions, change, unauthorizedPaths, reminders, language);
    }

    /** Returns this turn with a feature. */
    public Turn with(Feature feature) {
        return new Turn(state, Optional.of(feature), manualCompletions, change, unauthorizedPaths, reminders, language);
    }

    /** Returns this turn with a change to source. */
    public Turn with(Change change) {
        return new Turn(state, feature, manualCompletions, Optional.of(change), unauthorizedPaths, reminders, language);
    }

    /** Returns this turn with the guard's state from its previous decision. */
    public Turn with(Reminders reminders) {
        return new Turn(state, feature, manualCompletions, change, unauthorizedPaths, reminders, language);
    }
}
