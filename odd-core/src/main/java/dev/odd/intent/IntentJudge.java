package dev.odd.intent;

/** Tells a request that is surely read-only from any other. */
@FunctionalInterface
public interface IntentJudge {
    /** Judges one message of the user's. A wrong {@code READ_ONLY} costs more than a missed one. */
    Intent judge(String message);

    /** Returns the judge for English and Spanish. Any other language is {@code MAY_CHANGE}. */
    static IntentJudge standard() {
        return new StandardJudge();
    }
}
