package dev.odd.intent;

import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks quotations against what the user said. Only whitespace may differ. */
public final class Quotes {
    private static final Map<Character, Character> CLOSING_MARKS = Map.of('"', '"', '“', '”', '«', '»');
    private static final int MAX_PASSAGE_LENGTH = 300;

    private Quotes() {}

    /** Returns each non-blank quotation in {@code text}, without its marks: {@code "…"}, {@code “…”} or {@code «…»}. */
    public static List<String> findAll(String text) {
        List<String> quotes = new ArrayList<>();
        for (int start = 0; start < text.length(); start++) {
            Character closingMark = CLOSING_MARKS.get(text.charAt(start));
            if (closingMark != null) {
                int end = text.indexOf(closingMark, start + 1);
                if (end < 0) {
                    break;
                }
                quotes.add(text.substring(start + 1, end));
                start = end;
            }
        }
        quotes.removeIf(String::isBlank);
        return quotes;
    }

    /** Whether {@code message} contains {@code quote}. */
    public static boolean matches(String quote, String message) {
        return !quote.isBlank()
                && (message.contains(quote)
                        || Texts.collapseWhitespace(message).contains(Texts.collapseWhitespace(quote)));
    }

    /** Returns the passage of the messages that shares the most words with a quotation, or an empty string. */
    public static String findClosestPassage(String quote, List<String> messages) {
        Set<String> quoteWords = new HashSet<>(Texts.splitWords(quote));
        int windowSize = splitAtWhitespace(quote).size() + 2;
        List<String> bestWindow = List.of();
        int bestScore = 0;
        for (String message : messages) {
            List<String> words = splitAtWhitespace(message);
            int score = 0;
            for (int end = 0; end < words.size(); end++) {
                score += countShared(words.get(end), quoteWords)
                        - (end >= windowSize ? countShared(words.get(end - windowSize), quoteWords) : 0);
                if (score > bestScore || (score == bestScore && end < windowSize)) {
                    bestWindow = words.subList(Math.max(0, end - windowSize + 1), end + 1);
                    bestScore = score;
                }
            }
        }
        return Texts.abbreviate(String.join(" ", bestWindow), MAX_PASSAGE_LENGTH);
    }

    /** Whether a message only says "go on", as "yes, go ahead" and "dale" do, and so is not itself a request. */
    public static boolean isGoAhead(String message) {
        return Phrases.CONFIRMATIONS.skipLeading(Texts.splitWords(message)).isEmpty();
    }

    private static int countShared(String word, Set<String> quoteWords) {
        return Collections.disjoint(Texts.splitWords(word), quoteWords) ? 0 : 1;
    }

    private static List<String> splitAtWhitespace(String text) {
        return List.of(Texts.collapseWhitespace(text).split(" ", -1));
    }
}
