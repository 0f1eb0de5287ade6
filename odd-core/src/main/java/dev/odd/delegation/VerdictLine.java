package dev.odd.delegation;

import dev.odd.document.Verdict;
import dev.odd.document.internal.SpecRanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One line of a worker's final message.
 *
 * @param specIds every spec id that the line names
 */
record VerdictLine(List<String> specIds, List<Statement> statements) {

    /** A quotation or a copied log entry, whose verdicts are not the worker's own. */
    private static final Pattern QUOTED_LINE = Pattern.compile("\\s*(?:>|[-*] L\\d)");

    /** A verdict in capitals that is not a count, or one in any case that is the value of a label or a table cell. */
    private static final Pattern VERDICT = Pattern.compile("""
            (?x)
              (?<! (?<![\\w.]) \\d{1,6} \\s ) (?<! [Nn]o \\s ) \\b (PASS|PARTIAL|FAIL) (?:ED|ES|S)? \\b
            | (?: [:|—–-] | \\b S \\d{1,6} ) [\\s*_`✅❌⚠]{1,6} (?i: (pass|partial|fail) (?:ed|es|s)? )
              (?= [\\s*_`]{0,4} (?: $ | [|.,;:(—–-] ) | (?<! ss | sed | ses ) \\s to \\b )
            """);

    /** The ids in "FAIL: S1; PASS: S2" belong to the verdict before them, and those in "PASS. S1 FAIL" do not. */
    private static final Pattern ID_LIST_START = Pattern.compile("\\W*(?:for |on )?S\\d");

    private static final Pattern ID_LIST_END = Pattern.compile("[;,.][^\\w;,.]*+$");
    private static final Pattern NEGATION_END = Pattern.compile("(?i)(?:not|n't|never|unable to)(?: \\w+){0,2} $");

    private static final Pattern CONCLUSION_LABEL = Pattern.compile(
            "(?i)\\W*|.*\\b(?:overall|verdict|result|conclusion|status|outcome|summary|verification|review|change"
                    + "|veredicto|resultado)s?(?: is| es)?\\W*");

    /**
     * One verdict on the line.
     *
     * @param specIds the specs that it judges, if the line names any
     * @param isConclusion whether it starts the line or has a label such as "Verdict", and so is not part of prose
     */
    record Statement(Verdict verdict, List<String> specIds, boolean isConclusion) {}

    static VerdictLine parse(String line) {
        if (QUOTED_LINE.matcher(line).lookingAt()) {
            return new VerdictLine(List.of(), List.of());
        }
        List<MatchResult> matches = VERDICT.matcher(line).results().toList();
        List<Statement> statements = new ArrayList<>();
        boolean isPrecedingListConsumed = false;
        for (int index = 0; index < matches.size(); index++) {
            MatchResult match = matches.get(index);
            int group = selectGroup(match);
            String before =
                    line.substring(index == 0 ? 0 : matches.get(index - 1).end(), match.start(group));
            String after = line.substring(
                    match.end(),
                    index + 1 < matches.size() ? matches.get(index + 1).start() : line.length());
            Verdict verdict = Verdict.valueOf(match.group(group).toUpperCase(Locale.ROOT));
            List<String> ownIds = isPrecedingListConsumed ? List.of() : findSpecIds(before);
            boolean precedesIds = ownIds.isEmpty()
                    && ID_LIST_START.matcher(after).lookingAt()
                    && (index + 1 == matches.size()
                            || ID_LIST_END.matcher(after).find());
            isPrecedingListConsumed = precedesIds;
            boolean isNegated = NEGATION_END.matcher(before).find();
            if (!isNegated || verdict == Verdict.PASS) {
                statements.add(new Statement(
                        isNegated ? Verdict.PARTIAL : verdict,
                        precedesIds ? findSpecIds(after) : ownIds,
                        CONCLUSION_LABEL.matcher(before).matches()));
            }
        }
        return new VerdictLine(findSpecIds(line), statements);
    }

    private static int selectGroup(MatchResult match) {
        return match.group(1) == null ? 2 : 1;
    }

    private static List<String> findSpecIds(String text) {
        return SpecRanges.findRanges(text).stream()
                .distinct()
                .flatMap(range -> range.listIds().stream())
                .distinct()
                .toList();
    }
}
