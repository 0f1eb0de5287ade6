package dev.odd.text;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Judges a value without its context. */
final class SecretValues {
    private static final int MAX_JUDGED_LENGTH = 200;
    static final int MIN_PASSWORD_LENGTH = 6;
    private static final int MIN_RANDOM_LENGTH = 14;
    private static final int MIN_RANDOM_RUN_COUNT = 5;

    private static final Pattern NOT_A_SECRET = Pattern.compile("""
            (?x)
              (?!\\{noop})[<\\[{(=].* | \\$[{(].* | \\$(?:[A-Z][A-Z0-9_]*|[a-z_][A-Za-z_]*|\\d)(?:[-:./>\\[].*)?  # reference
            | %(?:\\w+%|[sdv({].?.*+(?<![0-9A-Z])) | [\\#@:?]\\{?[a-zA-Z_.]*}?                      # parameter
            | (?i:.*(?:x{4}|\\*{3}|\\.{3}|…|•|your[-_\\ ]|[-_]here\\b|1password|placeholder|redacted|(?:change|replace)[-_]?me).*)
            | [A-Z][A-Z0-9]*(?:_(?:[A-Z]+\\d{0,3}|\\d{1,4}))+                                      # constant
            | [a-zA-Z_][a-zA-Z_.?]{2,}\\d{0,3}(?:[(\\[<]|::|->).*                                 # call or index
            | (?:sha|md)\\d+[:-].{20,} | [a-z][\\w.-]*:\\d{2,5}(?:/.*)?                             # digest or port
            | [a-zA-Z_]+\\d?(?:\\??\\.[a-zA-Z_]{2,}\\d?)+(?:!|\\.\\d+)? | [a-z]+\\|.*                            # member, file or rules
            | (?:\\w+://|arn:|\\.{0,2}/[a-z.]+/|~/|\\./|[A-Z]:\\\\|\\^).*                            # location or regex
            | [a-z][\\w.+-]*@[\\w-]+(?:\\.[a-z]{2,})+ | @?[a-z/.-]+@v?\\d[\\d.]*\\.\\d+             # address or package
            | [A-Z]{2,}(?:-\\d+[A-Z]?)+ | \\d{4}-\\d\\d-\\d\\d.*                                    # ticket or date
            | [A-Z]\\d{1,3}[a-z]?(?:[-–/,][A-Z]?\\d{1,3}[a-z]?)* | [\\w./-]+\\.[a-z]{1,5}:[\\d,-]+     # item ids or a line
            | (?:[a-z_]+|[A-Z_]+)=[^=].*                                                          # another assignment
            | -{1,2}[a-z][a-z-]*                                                                  # option
            """);

    /** Technical terms that contain digits. */
    private static final Pattern TERM = Pattern.compile("""
            (?ix)
              (?:sha|aes|rsa|base|utf|u?int|float|oauth|pkcs|md|crc|tls|ssl|http|ipv|fido|uuid|bytes?|rfc|iso|
                 [hrep]s|ed|x|a|[uv])v?(?:[1-9]|1[26]|32|58|64|128|192|256|384|512|509|[1-9]\\d{3}(?<!20\\d\\d|1234)|25519|2048)(?:url|gcm|cbc|sum)?
            | argon2(?:id?|d)? | pbkdf2\\w* | chacha20 | poly1305 | secp\\d+[kr]1 | blake[23][bs]?
            | s3 | ec2 | k8s | 2fa | auth0 | i18n | e2e | log4j
            | \\d{1,5}(?:ms|[smhd]|sec|min|hr|[kmg]i?b?|bits?|bytes?|chars?|days?|hours?|st|nd|rd|th)
            """);

    private static final Pattern TERM_SEPARATOR = Pattern.compile("[-_./+: ]|(?<=[a-z\\d])(?=[A-Z][a-z]{2}|[A-Z]{3})");

    /** Names of variables, types, modes and states, and sentences about credentials. */
    private static final Pattern KEYWORDS = Pattern.compile("""
            (?ix)
              .*(?:passw|passphrase|pwd|secret|token|credential|contrase|required|invalid).*
            | (?-i:.*[a-z](?:Key|Id).*) | .*(?:(?<![a-z])key|apikey|hash|value|input|name|field|param|env|\\bmust|\\bis|\\bnot|\\bthe|\\bplease|\\benter|\\bat\\ least)\\b.*
            | true|false|null|nil|none|undefined|yes|no|on|off|empty|blank|default|optional|auto|include|omit|same-origin
            | str(?:ing)?|text|varchar|int(?:eger)?|number|bool(?:ean)?|bytes?|char|any|object|pass|pw|plain(?:text)?|raw
            | hidden|hashed|masked|enabled|disabled|bearer|basic|jwt|[bs]crypt|test|example|dummy|fake|wrong|expired|foo|bar
            """);

    private static final Pattern QUANTITY =
            Pattern.compile("[\\d.,_+%:/-]{0,5}|\\d+0{3}|\\d+[.,_+%:/-].*(?<!\\d)|[\\d.]+\\.\\d+");
    private static final Pattern PASSWORD_SYMBOL = Pattern.compile("\\S[!@#$%^&*?~]\\S|\\p{L}[!#$%&*]$|^[!@#$]\\p{L}");
    private static final Pattern PHRASE =
            Pattern.compile("(?=.*\\d)(?:(?:[a-z]+|\\d+)[-_]){2,}(?:[a-z]+|\\d+)|(?:[a-z]{3,}-){3,}[a-z]{3,}");
    private static final Pattern COMPLEX_PASSWORD = Pattern.compile(
            "(?![a-z-]+#\\d+$|[A-Z]*\\$[\\d.,]+$)(?=.*\\d)(?=.*\\p{L}{2})(?:(?=.*[!@#$%^&*~])|(?=.*\\p{Lu})(?=.*\\p{L}[013457]\\p{Ll}))[^/=:]{8,}");
    private static final Pattern CHARACTER_RUN = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\d+");

    private static final Pattern PRONOUNCEABLE = Pattern.compile("(?i)(?![a-f]+$)(?=.*[aeiou])\\p{L}{4,}");
    private static final Pattern LONG_SEGMENT =
            Pattern.compile("[A-Za-z0-9]{10}|(?:[A-Z0-9]{4,6}-){3}|(?:[!@#$%^&*].*){2}");

    private SecretValues() {}

    static Secrecy judge(String fullValue) {
        String value = fullValue.substring(0, Math.min(fullValue.length(), MAX_JUDGED_LENGTH));
        if (NOT_A_SECRET.matcher(value).matches() || value.codePoints().noneMatch(Character::isLetterOrDigit)) {
            return Secrecy.NONE;
        }
        if (isTerminology(TERM_SEPARATOR.splitAsStream(value).toList())) {
            return Secrecy.NONE;
        }
        boolean isOneWord = value.chars().noneMatch(Character::isWhitespace);
        if (isOneWord && isRandom(value)) {
            return Secrecy.RANDOM;
        }
        if (QUANTITY.matcher(value).matches()) {
            return Secrecy.NONE;
        }
        if (PHRASE.matcher(value).matches()) {
            return Secrecy.PHRASE;
        }
        boolean isMixed = containsDigit(value) || PASSWORD_SYMBOL.matcher(value).find();
        if (isOneWord
                && isMixed
                && value.length() >= MIN_PASSWORD_LENGTH
                && value.codePoints().filter(Character::isLetter).count() > 1) {
            return COMPLEX_PASSWORD.matcher(value).matches() ? Secrecy.COMPLEX_PASSWORD : Secrecy.PASSWORD;
        }
        return KEYWORDS.matcher(value).matches() ? Secrecy.NONE : Secrecy.WORD;
    }

    /** A generated string changes between digits, lower case and upper case far more often than an identifier does. */
    private static boolean isRandom(String value) {
        List<String> runs =
                CHARACTER_RUN.matcher(value).results().map(MatchResult::group).toList();
        int length = runs.stream().mapToInt(String::length).sum();
        int wordLength = runs.stream()
                .filter(PRONOUNCEABLE.asMatchPredicate())
                .mapToInt(String::length)
                .sum();
        return length >= MIN_RANDOM_LENGTH
                && runs.size() >= MIN_RANDOM_RUN_COUNT
                && wordLength * 2 <= length
                && LONG_SEGMENT.matcher(value).find()
                && value.codePoints().anyMatch(Character::isLetter);
    }

    /** Whether every part that has a digit is a technical term, or the number of one, as in {@code aes-256-gcm}. */
    private static boolean isTerminology(List<String> parts) {
        List<String> numericParts = IntStream.range(0, parts.size())
                .filter(index -> containsDigit(parts.get(index)))
                .mapToObj(index -> index > 0 && parts.get(index).matches("\\d+")
                        ? parts.get(index - 1) + parts.get(index)
                        : parts.get(index))
                .toList();
        return !numericParts.isEmpty() && numericParts.stream().allMatch(TERM.asMatchPredicate());
    }

    private static boolean containsDigit(String text) {
        return text.chars().anyMatch(Character::isDigit);
    }
}
