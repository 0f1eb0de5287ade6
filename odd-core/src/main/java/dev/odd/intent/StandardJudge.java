package dev.odd.intent;

import dev.odd.text.internal.Texts;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Calls a message read-only when some clause asks for an answer, no clause asks for a change, and every sentence is
 * accounted for. A sentence that it doesn't understand may be a request, so it makes the message unclear.
 */
final class StandardJudge implements IntentJudge {
    private static final int MAX_MESSAGE_LENGTH = 2_000;
    private static final Set<String> CONJUNCTIONS =
            Set.of("and", "then", "but", "so", "y", "e", "luego", "pero", "despues");
    private static final List<String> PRONOUNS = List.of("melo", "mela", "los", "las", "lo", "la", "le", "me");

    private static final Set<String> OBJECTS = Set.of("it", "them", "those", "whatever");

    private static final Set<String> SUBJECTS = Set.of("i", "we", "you", "they", "to");
    private static final int MAX_DETERMINER_COUNT = 3;

    private enum Clause {
        QUESTION,
        /** It opens like a statement, so the question mark may belong to a later clause. */
        QUESTION_OR_STATEMENT,
        PROHIBITION,
        /** It is neither a question nor an imperative: it gives context, or says where to look. */
        NEUTRAL,
        CHANGE_REQUEST,
        UNKNOWN
    }

    @Override
    public Intent judge(String message) {
        if (message.length() > MAX_MESSAGE_LENGTH) {
            return Intent.MAY_CHANGE;
        }
        Set<Clause> found = EnumSet.noneOf(Clause.class);
        boolean isUnderstood = true;
        for (String sentence : splitSentences(message)) {
            List<Clause> clauses = classifyClauses(sentence);
            found.addAll(clauses);
            Clause main = clauses.stream()
                    .filter(clause -> clause != Clause.NEUTRAL)
                    .findFirst()
                    .orElse(Clause.NEUTRAL);
            boolean isQuestion = main == Clause.QUESTION || main == Clause.PROHIBITION;
            isUnderstood &= isQuestion
                    || (!clauses.contains(Clause.UNKNOWN)
                            && !Phrases.EXPECTATIONS.occursIn(Texts.splitWords(sentence)));
        }
        boolean hasQuestion = found.contains(Clause.QUESTION) || found.contains(Clause.QUESTION_OR_STATEMENT);
        boolean isCertain = found.contains(Clause.PROHIBITION) || (isUnderstood && hasQuestion);
        return isCertain && !found.contains(Clause.CHANGE_REQUEST) ? Intent.READ_ONLY : Intent.MAY_CHANGE;
    }

    private static List<String> splitSentences(String message) {
        List<String> sentences = new ArrayList<>();
        int start = 0;
        for (int index = 0; index < message.length(); index++) {
            boolean isLast = index + 1 == message.length();
            if (isLast
                    || message.charAt(index) == '\n'
                    || (".?!".indexOf(message.charAt(index)) >= 0 && message.charAt(index + 1) <= ' ')) {
                sentences.add(message.substring(start, index + 1));
                start = index + 1;
            }
        }
        return sentences;
    }

    private static List<Clause> classifyClauses(String sentence) {
        boolean hasQuestionMark = sentence.strip().endsWith("?") || sentence.contains("¿");
        List<Clause> clauses = new ArrayList<>();
        for (String part : sentence.replace(" - ", ",").replace(" & ", " and ").split("[,;:—¿(]", -1)) {
            List<String> words = Texts.splitWords(part);
            int start = 0;
            for (int index = 1; index <= words.size(); index++) {
                if (index == words.size() || CONJUNCTIONS.contains(words.get(index))) {
                    classify(
                                    words.subList(start, index),
                                    hasQuestionMark,
                                    clauses.stream().allMatch(Clause.NEUTRAL::equals))
                            .ifPresent(clauses::add);
                    start = index;
                }
            }
        }
        return clauses;
    }

    private static Optional<Clause> classify(List<String> clause, boolean hasQuestionMark, boolean isFirst) {
        List<String> words = Phrases.FILLER.skipLeading(clause);
        if (words.isEmpty()) {
            return Optional.empty();
        }
        boolean isQuestion = Phrases.QUESTIONS.matchesStart(words);
        // "Could you do…?" is an imperative; only what follows a plain filler can be a yes-or-no question.
        boolean isPolite = clause.subList(0, clause.size() - words.size()).stream()
                .anyMatch(word -> word.matches("you|u|p[ou][ed]\\w+"));
        if (Phrases.PROHIBITIONS.matchesStart(words)) {
            return Optional.of(Clause.PROHIBITION);
        }
        // "Do a review" is longer than "do a", and the longer phrase decides.
        if (Phrases.INDIRECT_REQUESTS.findLengthAt(words, 0) > Phrases.ANSWER_REQUESTS.findLengthAt(words, 0)
                || (!isQuestion && !hasQuestionMark && namesOutputLocation(words))
                || (isPolite && namesOutputLocation(words))) {
            return Optional.of(Clause.CHANGE_REQUEST);
        }
        if (containsLaterImperative(words)) {
            return Optional.of(Clause.CHANGE_REQUEST);
        }
        if (Phrases.AMBIGUOUS_ANSWER_REQUESTS.matchesStart(words) && Phrases.LOCATION_OR_MANNER.occursIn(words)) {
            return Optional.of(Clause.UNKNOWN);
        }
        if (isQuestion || Phrases.ANSWER_REQUESTS.matchesStart(words)) {
            return Optional.of(Clause.QUESTION);
        }
        if (hasQuestionMark && isFirst && !isPolite && Phrases.AMBIGUOUS_QUESTIONS.matchesStart(words)) {
            return Optional.of(Phrases.STATEMENTS.matchesStart(words) ? Clause.QUESTION_OR_STATEMENT : Clause.QUESTION);
        }
        if (Phrases.CHANGE_REQUESTS.matchesStart(words) || isImperative(words)) {
            return Optional.of(Clause.CHANGE_REQUEST);
        }
        boolean isNeutral = Phrases.INSPECTION_REQUESTS.matchesStart(words)
                || Phrases.CONTEXT_MARKERS.matchesStart(words)
                || (!hasQuestionMark && Phrases.STATEMENTS.matchesStart(words));
        return Optional.of(isNeutral ? Clause.NEUTRAL : Clause.UNKNOWN);
    }

    /** Whether the answer is to go into a file, as in "explain it in its README". */
    private static boolean namesOutputLocation(List<String> words) {
        for (int index = 1; index < words.size(); index++) {
            if (Phrases.DOCUMENT.findLengthAt(words, index) > 0
                    && Phrases.LOCATION_PREPOSITIONS.occursIn(
                            words.subList(Math.max(0, index - MAX_DETERMINER_COUNT - 1), index))) {
                return true;
            }
        }
        return Phrases.OUTPUT_LOCATION.occursIn(words);
    }

    /** Whether an imperative follows with no punctuation, as in "if it is unused delete it" or "… then let's merge". */
    private static boolean containsLaterImperative(List<String> words) {
        boolean isConditional =
                words.getFirst().equals("if") || words.getFirst().equals("si");
        for (int index = 1; index < words.size(); index++) {
            List<String> rest = words.subList(index, words.size());
            List<String> afterMarker = Phrases.IMPERATIVE_MARKERS.skipLeading(rest);
            boolean followsMarker =
                    afterMarker.size() < rest.size() && Phrases.CHANGE_REQUESTS.matchesStart(afterMarker);
            boolean isConsequence = isConditional
                    && !SUBJECTS.contains(words.get(index - 1))
                    && rest.size() > 1
                    && OBJECTS.contains(rest.get(1))
                    && Phrases.CHANGE_REQUESTS.matchesStart(rest);
            if (followsMarker || isConsequence) {
                return true;
            }
        }
        return false;
    }

    /** Whatever the verb, "take it out" and "quítalo" are imperatives. */
    private static boolean isImperative(List<String> words) {
        String verb = words.get(0);
        boolean isKnown = Phrases.INSPECTION_REQUESTS.matchesStart(words)
                || Phrases.STATEMENTS.matchesStart(words)
                || Phrases.CONTEXT_MARKERS.matchesStart(words)
                || Phrases.AMBIGUOUS_QUESTIONS.matchesStart(words);
        boolean hasObject =
                (words.size() > 1 && OBJECTS.contains(words.get(1))) || verb.matches("\\w{3,}[aei](me)?l[oa]s?");
        return (hasObject && !isKnown) || Phrases.CHANGE_REQUESTS.matchesStart(List.of(removePronoun(verb)));
    }

    private static String removePronoun(String verb) {
        for (String pronoun : PRONOUNS) {
            if (verb.endsWith(pronoun)) {
                return verb.substring(0, verb.length() - pronoun.length());
            }
        }
        return verb;
    }
}
