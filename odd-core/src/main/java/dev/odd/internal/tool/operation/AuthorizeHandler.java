package dev.odd.internal.tool.operation;

import dev.odd.document.RefusalCode;
import dev.odd.intent.Intent;
import dev.odd.intent.IntentJudge;
import dev.odd.internal.edit.Preconditions;
import dev.odd.internal.edit.QuoteResolver;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.feature.WriteGate;
import dev.odd.internal.state.SessionRepository;
import dev.odd.internal.state.SessionState;
import dev.odd.internal.state.WriteAccess;
import dev.odd.operation.Operation;
import dev.odd.text.Redactor;

/** Lifts the judge's read-only gate when the user's own words request a change. */
public final class AuthorizeHandler {
    private final SessionRepository sessions;
    private final IntentJudge judge;
    private final Redactor redactor;

    public AuthorizeHandler(SessionRepository sessions, IntentJudge judge, Redactor redactor) {
        this.sessions = sessions;
        this.judge = judge;
        this.redactor = redactor;
    }

    OperationResult<Boolean> handle(Operation.Authorize operation, OperationContext context) {
        if (context.getWriteAccess() == WriteAccess.ALLOWED) {
            return OperationResult.of(false, "Nothing is denied in this turn.")
                    .withNextStep("Next: continue the work.");
        }
        if (context.getWriteAccess() == WriteAccess.HOST_READ_ONLY) {
            WriteGate.requireAccess(WriteAccess.HOST_READ_ONLY);
        }
        String quote = Preconditions.requireText("quote", operation.quote());
        QuoteResolver quotes =
                new QuoteResolver(sessions.loadTranscript(context.sessionId()).getUnsettledMessages(), redactor);
        quotes.requireQuote(quote);
        // The judge sees the whole sentence, because a fragment of a question does not look like one.
        if (judge.judge(quotes.findSentence(quote).orElse(quote)) == Intent.READ_ONLY) {
            throw new RefusalException(
                    RefusalCode.NOT_AUTHORIZED,
                    "That sentence asks for an answer, not a change. Quote the words that ask for one; if there are none, propose"
                            + " the change and let the user decide.");
        }
        return OperationResult.of(true, "Writes are allowed.")
                .withNextStep("Next: make the change.")
                .withTransition(SessionState::grantWriteAccess);
    }
}
