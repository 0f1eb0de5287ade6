package dev.odd.internal.state;

import dev.odd.document.FeatureDocument;
import dev.odd.document.LogEntry;
import dev.odd.intent.Quotes;
import dev.odd.internal.state.TranscriptEntry.Kind;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The conversation of a session, and the rules for which of its messages belong in a Log. */
public record Transcript(List<TranscriptEntry> entries) {

    public Transcript {
        entries = List.copyOf(entries);
    }

    public List<String> getUserMessages() {
        return entries.stream()
                .filter(TranscriptEntry::isFromUser)
                .map(TranscriptEntry::text)
                .toList();
    }

    /** Returns the user's messages in the current turn, and those since the last request was settled. */
    public List<String> getUnsettledMessages() {
        int start = Math.min(findRequestStart(), findTurnStart(entries.size() - 1));
        return new Transcript(entries.subList(start, entries.size())).getUserMessages();
    }

    /** Returns the message that started the current turn. */
    public Optional<String> findCurrentRequest() {
        return findLastIndex(entries.size(), entry -> entry.kind() == Kind.MESSAGE)
                .map(index -> entries.get(index).text());
    }

    /**
     * Appends the messages of the current request to a new document. They are those of the current turn, of each turn
     * that one of {@code quotes} comes from, and of each turn that led to a question, with the replies.
     */
    public FeatureDocument appendRequest(FeatureDocument document, List<String> quotes) {
        BitSet selected = findQuotedMessages(quotes);
        BitSet turnStarts = new BitSet();
        selected.stream().forEach(index -> turnStarts.set(findTurnStart(index)));
        turnStarts.set(findTurnStart(entries.size() - 1));
        for (int index = findRequestStart(); index < entries.size(); index++) {
            if (entries.get(index).kind() == Kind.QUESTION || isReplyToUnloggedQuestion(index)) {
                turnStarts.set(findTurnStart(index));
            }
        }
        // A go-ahead is not a request. It refers to the turn before it.
        for (int start = turnStarts.nextSetBit(0); start > 0 && isGoAhead(start); start = turnStarts.nextSetBit(0)) {
            turnStarts.set(findTurnStart(start - 1));
        }
        int turnStart = 0;
        for (int index = 0; index < entries.size(); index++) {
            turnStart = entries.get(index).kind() == Kind.MESSAGE ? index : turnStart;
            if (turnStarts.get(turnStart) && entries.get(index).kind() != Kind.SIDE_QUESTION) {
                selected.set(index);
            }
        }
        return appendDialogue(document, selected);
    }

    /**
     * Appends the user messages that an existing document lacks: those of the current turn except a bare go-ahead, and
     * the replies to the last question.
     *
     * @param questionId the id of the open question's entry in {@code document}
     */
    public FeatureDocument appendCurrentMessages(FeatureDocument document, Optional<String> questionId) {
        int turnStart = findTurnStart(entries.size() - 1);
        int replyStart = findLastIndex(entries.size(), Transcript::isFormalQuestion)
                .map(index -> index + 1)
                .orElse(turnStart);
        FeatureDocument updated = document;
        for (int index = questionId.isPresent() ? Math.min(turnStart, replyStart) : turnStart;
                index < entries.size();
                index++) {
            TranscriptEntry entry = entries.get(index);
            if (questionId.isPresent() && index >= replyStart && entry.isReply()) {
                updated = appendIfAbsent(updated, entry, questionId);
            } else if (index >= turnStart && isPartOfRequest(entry)) {
                updated = appendIfAbsent(updated, entry, Optional.empty());
            }
        }
        return updated;
    }

    /** Appends the message that holds each of {@code quotes}, unless the Log already has the quotation. */
    public FeatureDocument appendQuotedMessages(FeatureDocument document, List<String> quotes) {
        List<String> loggedMessages = findUserMessages(document);
        List<String> unloggedQuotes = quotes.stream()
                .filter(quote -> loggedMessages.stream().noneMatch(message -> Quotes.matches(quote, message)))
                .toList();
        FeatureDocument updated = document;
        for (int index : findQuotedMessages(unloggedQuotes).stream().toArray()) {
            updated = appendIfAbsent(updated, entries.get(index), Optional.empty());
        }
        return updated;
    }

    /** Returns the user's messages in a Log. A freehand first entry is the request, whatever its label. */
    public static List<String> findUserMessages(FeatureDocument document) {
        return document.log().stream()
                .filter(entry -> entry.kind().isFromUser() || entry.id().equals("L1"))
                .map(LogEntry::text)
                .toList();
    }

    private FeatureDocument appendDialogue(FeatureDocument document, BitSet selected) {
        FeatureDocument updated = document;
        String questionId = "";
        boolean isFirstReply = false;
        for (int index : selected.stream().toArray()) {
            TranscriptEntry entry = entries.get(index);
            if (entry.isFromUser()) {
                updated = updated.reply(
                        entry.date(),
                        LogEntry.Kind.USER,
                        isFirstReply || entry.isReply() ? questionId : "",
                        entry.text());
                isFirstReply = false;
            } else if (entry.kind() == Kind.QUESTION
                    || (entry.kind() == Kind.INFORMAL_QUESTION && isAnswered(index, selected))) {
                questionId = updated.nextEntryId();
                isFirstReply = true;
                updated = updated.append(entry.date(), LogEntry.Kind.QUESTION, entry.text());
            }
        }
        return updated;
    }

    private static FeatureDocument appendIfAbsent(
            FeatureDocument document, TranscriptEntry entry, Optional<String> questionId) {
        boolean isLogged = document.log().stream()
                .anyMatch(logged -> logged.text().equals(entry.text())
                        && questionId.map(logged.replyTo()::equals).orElse(true));
        return isLogged
                ? document
                : document.reply(entry.date(), LogEntry.Kind.USER, questionId.orElse(""), entry.text());
    }

    /** Returns the index of the latest user message that holds each quotation. */
    private BitSet findQuotedMessages(List<String> quotes) {
        BitSet indexes = new BitSet();
        for (String quote : quotes) {
            findLastIndex(entries.size(), entry -> entry.isFromUser() && Quotes.matches(quote, entry.text()))
                    .ifPresent(indexes::set);
        }
        return indexes;
    }

    private boolean isReplyToUnloggedQuestion(int index) {
        return entries.get(index).isFromUser()
                && findLastIndex(index, entry -> !entry.isReply() && entry.kind() != Kind.INFORMAL_QUESTION)
                        .filter(previous -> entries.get(previous).kind() == Kind.QUESTION)
                        .filter(previous -> entries.get(index).isReply() || previous == index - 1)
                        .isPresent();
    }

    private static boolean isFormalQuestion(TranscriptEntry entry) {
        return entry.kind() == Kind.QUESTION || entry.kind() == Kind.LOGGED_QUESTION;
    }

    private static boolean isPartOfRequest(TranscriptEntry entry) {
        return entry.isFromUser() && entry.kind() != Kind.SIDE_QUESTION && !Quotes.isGoAhead(entry.text());
    }

    private boolean isAnswered(int index, BitSet selected) {
        return selected.get(index + 1) && entries.get(index + 1).isFromUser();
    }

    private boolean isGoAhead(int index) {
        return Quotes.isGoAhead(entries.get(index).text());
    }

    private int findRequestStart() {
        return findLastIndex(entries.size(), entry -> entry.kind() == Kind.BOUNDARY)
                .map(index -> index + 1)
                .orElse(0);
    }

    private int findTurnStart(int index) {
        return findLastIndex(index + 1, entry -> entry.kind() == Kind.MESSAGE).orElse(0);
    }

    private Optional<Integer> findLastIndex(int endIndex, Predicate<TranscriptEntry> filter) {
        for (int index = endIndex - 1; index >= 0; index--) {
            if (filter.test(entries.get(index))) {
                return Optional.of(index);
            }
        }
        return Optional.empty();
    }
}
