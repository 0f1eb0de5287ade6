package dev.odd.internal.edit;

import dev.odd.document.FeatureDocument;
import dev.odd.document.RefusalCode;
import dev.odd.intent.Quotes;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.state.Transcript;
import dev.odd.text.Redactor;
import dev.odd.text.internal.PrivateSpans;
import dev.odd.text.internal.Texts;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Resolves quotations against the user's messages, which are stored without credentials. */
public final class QuoteResolver {
    private static final int MAX_CONTEXT_LENGTH = 500;
    private static final String ELLIPSIS = "…";
    private static final Pattern SENTENCE_END = Pattern.compile("[.?!]\\s|\\n");

    /** Newest first, because a quotation resolves to the latest message that holds it. */
    private final List<String> messages;

    private final Redactor redactor;

    /**
     * Creates the resolver.
     *
     * @param messages the user's messages, oldest first
     */
    public QuoteResolver(List<String> messages, Redactor redactor) {
        this.messages = messages.reversed();
        this.redactor = redactor;
    }

    /** Returns the resolver for the messages in the Log of {@code document} and in {@code transcript}. */
    public static QuoteResolver of(FeatureDocument document, Transcript transcript, Redactor redactor) {
        return new QuoteResolver(
                Stream.concat(Transcript.findUserMessages(document).stream(), transcript.getUserMessages().stream())
                        .toList(),
                redactor);
    }

    public String redact(String text) {
        return redactor.redact(text);
    }

    public boolean contains(String quote) {
        String redactedQuote = redact(quote);
        return messages.stream().anyMatch(message -> Quotes.matches(redactedQuote, message));
    }

    /**
     * Checks that the user wrote {@code quote}.
     *
     * @throws RefusalException if no message holds {@code quote}
     */
    public void requireQuote(String quote) {
        if (!contains(quote)) {
            String closest = Quotes.findClosestPassage(quote, messages);
            throw new RefusalException(
                    RefusalCode.QUOTE_MISMATCH,
                    "The user did not say \"" + Texts.abbreviate(redact(quote), 200) + "\". "
                            + (closest.isEmpty() ? "" : "The closest passage is \"" + closest + "\". ")
                            + "Quote their exact words; a spec that isn't theirs names its `source`.");
        }
    }

    /** Whether {@code quote} occurs only inside {@code <private>} spans, or across the boundary of one. */
    public boolean isPrivate(String quote) {
        return contains(quote) && findSentence(quote).isEmpty();
    }

    /** Returns the sentences around {@code quote} in the latest message that holds it, without private spans. */
    public Optional<String> findSentence(String quote) {
        String redactedQuote = redact(quote).strip();
        return messages.stream()
                .map(message -> PrivateSpans.replace(PrivateSpans.closeSpans(message), ELLIPSIS))
                .filter(message -> Quotes.matches(redactedQuote, message))
                .findFirst()
                .map(message -> extractSentence(message, redactedQuote));
    }

    private static String extractSentence(String message, String quote) {
        boolean isVerbatim = message.contains(quote);
        String text = isVerbatim ? message : Texts.collapseWhitespace(message);
        String passage = isVerbatim ? quote : Texts.collapseWhitespace(quote);
        int quoteStart = Math.max(0, text.lastIndexOf(passage));
        int quoteEnd = Math.min(text.length(), quoteStart + passage.length());
        int start = Math.max(0, quoteStart - MAX_CONTEXT_LENGTH);
        for (Matcher boundary = SENTENCE_END.matcher(text).region(start, quoteStart); boundary.find(); ) {
            start = boundary.end();
        }
        int limit = Math.min(text.length(), quoteEnd + MAX_CONTEXT_LENGTH);
        Matcher boundary = SENTENCE_END.matcher(text).region(quoteEnd - 1, limit);
        return Texts.toSingleLine(text.substring(start, boundary.find() ? boundary.end() : limit));
    }
}
