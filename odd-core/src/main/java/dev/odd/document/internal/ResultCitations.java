package dev.odd.document.internal;

import java.util.regex.Pattern;

/** Recognizes a successful result in freehand English or Spanish text. */
public final class ResultCitations {
    private static final String COMMIT = "(?<![\\w/.-])(?=[a-f]{0,39}\\d)(?=\\d{0,39}[a-f])[0-9a-f]{7,40}(?![\\w-])";
    private static final String RATIO = "(?<![\\w/.-])[1-9]\\d{0,8}/\\d{1,9}(?![\\w/])";
    private static final String COUNT =
            "(?<![\\w/.-])[1-9]\\d{0,8} (?i:tests?|pass|green|ok\\b|pruebas|pasan|packages ok)";
    private static final String TRANSITION = "RED ?(?:→|->) ?GREEN|GREEN\\W{0,3}[1-9]";
    private static final Pattern RESULT = Pattern.compile(String.join("|", COMMIT, RATIO, COUNT, TRANSITION));

    /** Too common in prose to count anywhere but in an evidence field. */
    private static final Pattern REFERENCE = Pattern.compile(
            "`[^`]+`|https?://|#\\d|(?i:\\bexit(?: code| status)?:? 0\\b)|\\bRED\\b.{0,200}\\bGREEN\\b|^GREEN\\b");

    /** A GREEN label whose value says that no test passed. */
    private static final Pattern ABSENT_GREEN = Pattern.compile("(?i)\\bGREEN\\W{1,3}"
            + "(?:(?:n/a|not (?:seen|observed|applicable|needed)|no (?:aplica|observado)|0/\\d+|0 tests)\\b"
            + "|(?:none|ninguno|skipped|no|[-–—])(?: ?[(,]|$))");

    private static final Pattern PLAN = Pattern.compile(
            "(?i)\\b(?:will|to be|pending|planned|tbd|not (?:yet|run)|no test ran|pendientes?|por (?:hacer|ejecutar))\\b");
    private static final Pattern FAILURE = Pattern.compile(
            "\\bRED\\b|(?i:(?<!\\b0 |\\bno |\\bnone )\\b(?:fail(?:s|ed|ing|ures?)?|fall(?:an?|idas?))\\b)");
    private static final Pattern PASS = Pattern.compile(
            "\\bGREEN\\b(?!: (?:\\S+ ){0,2}(?<!\\b0 |\\bno |\\bnone )fail(?:ed|ing)\\b)|(?i:\\b(?:pass(?:e[sd])?|pasan)\\b)");
    private static final Pattern CODE_SPAN = Pattern.compile("`[^`]*`");

    private ResultCitations() {}

    /** Whether a clause of an evidence field cites a result, a command or a link, and is no plan or failure. */
    public static boolean isSuccess(String clause) {
        boolean hasReference = REFERENCE.matcher(clause).find()
                && !ABSENT_GREEN.matcher(clause).find();
        return (hasReference || RESULT.matcher(clause).find()) && !isPlanOrFailure(clause);
    }

    /** Whether a line of prose has a clause that cites a commit or a count, and is no plan or failure. */
    public static boolean containsResult(String line) {
        return Clauses.split(line).stream()
                .anyMatch(clause -> RESULT.matcher(clause).find() && !isPlanOrFailure(clause));
    }

    private static boolean isPlanOrFailure(String clause) {
        String prose = CODE_SPAN.matcher(clause).replaceAll("");
        return PLAN.matcher(prose).find()
                || (FAILURE.matcher(prose).find() && !PASS.matcher(prose).find());
    }
}
