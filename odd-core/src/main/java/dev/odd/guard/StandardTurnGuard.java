package dev.odd.guard;

import dev.odd.guard.Outstanding.Kind;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskItem;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Applies the closing table of the protocol. */
final class StandardTurnGuard implements TurnGuard {
    private static final int MAX_SIGNALS_PER_ITEM = 3;
    private static final int MAX_TASK_TEXT_LENGTH = 120;

    @Override
    public Closing decide(Turn turn) {
        List<Outstanding> outstanding = findOutstanding(turn);
        if (turn.state() != Turn.State.ENDING) {
            return new Closing.Close("", outstanding);
        }
        Reminders reminders = turn.reminders();
        List<Outstanding> unsent = outstanding.stream()
                .filter(work -> work.kind() != Kind.SIGNAL || !reminders.hasRaisedSignal())
                .toList();
        if (!unsent.isEmpty() && reminders.sendBackCount() < MAX_SEND_BACKS && reminders.isNew(unsent)) {
            return new Closing.SendBack(formatSendBack(unsent, turn.language()), unsent);
        }
        return new Closing.Close(ClosingReport.format(turn, outstanding), outstanding);
    }

    private static List<Outstanding> findOutstanding(Turn turn) {
        Language language = turn.language();
        List<Outstanding> outstanding = new ArrayList<>();
        turn.feature()
                .filter(feature -> feature.involvement() == Turn.Involvement.WORKING)
                .ifPresent(feature -> outstanding.addAll(findReadyTasks(feature, language)));
        for (TaskReference task : turn.manualCompletions()) {
            outstanding.add(new Outstanding(
                    Kind.MANUAL_COMPLETION,
                    Optional.of(task),
                    Message.MANUAL_COMPLETION.format(language, task.taskId(), task.feature())));
        }
        turn.change().ifPresent(change -> outstanding.addAll(findRiskWork(change, language)));
        return outstanding;
    }

    private static List<Outstanding> findReadyTasks(Turn.Feature feature, Language language) {
        return feature.document().readyTasks().stream()
                .map(task -> new Outstanding(
                        Kind.READY_TASK,
                        Optional.of(new TaskReference(feature.name(), task.id())),
                        Message.READY_TASK.format(
                                language,
                                task.id(),
                                feature.name(),
                                Texts.abbreviate(task.text(), MAX_TASK_TEXT_LENGTH))))
                .toList();
    }

    private static List<Outstanding> findRiskWork(Turn.Change change, Language language) {
        if (change.risk().isEmpty()) {
            return List.of(createChangeWork(Kind.NO_RISK_LINE, Message.NO_RISK_LINE.format(language)));
        }
        RiskAssessment risk = change.risk().get();
        List<Outstanding> outstanding = new ArrayList<>();
        change.taskRisks().items().forEach((item, reason) -> {
            if (!risk.declared().items().containsKey(item)) {
                outstanding.add(
                        createChangeWork(Kind.TASK_RISK, Message.TASK_RISK.format(language, item.number(), reason)));
            }
        });
        for (RiskItem item : RiskItem.values()) {
            risk.undeclared().stream()
                    .filter(signal -> signal.item() == item)
                    .limit(MAX_SIGNALS_PER_ITEM)
                    .map(signal ->
                            Message.RISK_SIGNAL.format(language, item.number(), signal.location(), signal.reason()))
                    .forEach(description -> outstanding.add(createChangeWork(Kind.SIGNAL, description)));
        }
        if (change.verifier() == Turn.Verifier.NOT_ASKED && risk.declared().callsForVerifier()) {
            outstanding.add(createChangeWork(Kind.NO_VERIFIER, Message.NO_VERIFIER.format(language)));
        }
        return outstanding;
    }

    private static Outstanding createChangeWork(Kind kind, String description) {
        return new Outstanding(kind, Optional.empty(), description);
    }

    private static String formatSendBack(List<Outstanding> outstanding, Language language) {
        StringBuilder message = new StringBuilder(Message.SEND_BACK.format(language));
        for (Kind kind : Kind.values()) {
            List<String> descriptions = outstanding.stream()
                    .filter(work -> work.kind() == kind)
                    .map(Outstanding::description)
                    .toList();
            if (!descriptions.isEmpty()) {
                message.append(ClosingReport.formatList(descriptions, language))
                        .append('\n')
                        .append(getHelp(kind).format(language));
            }
        }
        return message.toString();
    }

    private static Message getHelp(Kind kind) {
        return switch (kind) {
            case READY_TASK -> Message.READY_TASK_HELP;
            case MANUAL_COMPLETION -> Message.MANUAL_COMPLETION_HELP;
            case NO_RISK_LINE -> Message.NO_RISK_LINE_HELP;
            case TASK_RISK -> Message.TASK_RISK_HELP;
            case SIGNAL -> Message.RISK_SIGNAL_HELP;
            case NO_VERIFIER -> Message.NO_VERIFIER_HELP;
        };
    }
}
