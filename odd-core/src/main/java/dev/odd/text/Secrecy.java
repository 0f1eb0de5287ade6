package dev.odd.text;

/** How much a value looks like a credential, in ascending order. */
enum Secrecy {
    /** A keyword, a reference, a placeholder, an expression, a path or a quantity. */
    NONE,
    /** Plain words or a long number, such as {@code swordfish}. Only their position can make them a credential. */
    WORD,
    /** Joined words, such as {@code purple-monkey-42}, which is also the form of many names. */
    PHRASE,
    /** Letters mixed with digits or symbols, as people choose them. */
    PASSWORD,
    /** A password that satisfies a strict policy, and so resembles nothing else. */
    COMPLEX_PASSWORD,
    /** A long generated string. */
    RANDOM;

    boolean isAtLeast(Secrecy other) {
        return compareTo(other) >= 0;
    }
}
