package dev.odd.risk;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * One row of a rule table. It raises at most one signal in a file.
 *
 * <p>Rules see statements, not lines: comments are gone, wrapped lines are joined, and code that only moved or was
 * restyled is omitted. A {@link View#PATH} rule applies to any file with such a change. No rule reads tests.
 *
 * @param id the stable id that its signals carry
 * @param item the item that it raises
 * @param strength the strength of its signals
 * @param files accepts the path of each file that it applies to
 * @param side the statements that it reads
 * @param view how it reads them
 * @param pattern found in what it reads
 * @param reason what the signal says
 */
public record RiskRule(
        String id,
        RiskItem item,
        Signal.Strength strength,
        Predicate<String> files,
        Side side,
        View view,
        Pattern pattern,
        String reason) {
    static final String CUSTOM_ID = "custom";

    /** Which statements a rule reads. */
    public enum Side {
        /** Those that the change removes or rewrites. */
        REMOVED,
        /** Like {@link #REMOVED}, but not those whose names and plain values are all kept by an added statement. */
        LOST,
        /** Those that it removes, rewrites or adds. */
        EITHER,
        /** Like {@link #EITHER}, but not in a function or file that is new. */
        EXISTING,
        /**
         * Those that stay in their function, between other statements or in another block. For rules about order.
         */
        REORDERED,
        /** All those of a function that was there before and is changed, whether they change or not. */
        AROUND,
        /** Like {@link #AROUND}, but only where a condition changes. */
        AROUND_CONDITION,
        /** All those of a file in which a type that was there before gains, loses or retypes a field. */
        AROUND_FIELDS
    }

    /** How a rule reads a statement. */
    public enum View {
        /** It reads the file's path instead. */
        PATH,
        /** The code, with its strings emptied. */
        CODE,
        /** The code with its strings. */
        TEXT,
        /** Like {@link #TEXT}, after the headers of up to three blocks around it, each followed by an opening brace. */
        BLOCKS,
        /** The code's identifiers in lower case, split into words: {@code hasRole(x)} is {@code has role(x)}. */
        WORDS,
        /** Like {@link #WORDS}, without the arguments, parameters and list elements that a rewrite keeps. */
        EDITED_WORDS,
        /** The type and the function that contain it, split into words: {@code file lock.try acquire}. */
        FUNCTION
    }

    /** Returns a strong rule with the id {@code custom}, for added and removed statements in any file. */
    public static RiskRule of(RiskItem item, String reason, View view, String regex) {
        return new RiskRule(
                CUSTOM_ID, item, Signal.Strength.STRONG, _ -> true, Side.EITHER, view, Pattern.compile(regex), reason);
    }

    /** Returns this rule with another id. */
    public RiskRule withId(String id) {
        return new RiskRule(id, item, strength, files, side, view, pattern, reason);
    }

    /** Returns this rule for the files in whose path {@code regex} is found, in any letter case. */
    public RiskRule in(String regex) {
        return in(Pattern.compile(regex, Pattern.CASE_INSENSITIVE).asPredicate());
    }

    /** Returns this rule for the files whose path {@code files} accepts. */
    public RiskRule in(Predicate<String> files) {
        return new RiskRule(id, item, strength, files, side, view, pattern, reason);
    }

    /** Returns this rule for the statements of {@code side}. */
    public RiskRule on(Side side) {
        return new RiskRule(id, item, strength, files, side, view, pattern, reason);
    }

    /** Returns this rule as a weak one. */
    public RiskRule weak() {
        return new RiskRule(id, item, Signal.Strength.WEAK, files, side, view, pattern, reason);
    }
}
