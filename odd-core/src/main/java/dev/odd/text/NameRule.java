package dev.odd.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the value that follows a secret-like name. The less certain the name and the further away the value, the more
 * the value must look like a credential.
 *
 * @param pattern matches the name, or the word in it that makes it secret-like
 */
record NameRule(LazyPattern pattern, Kind kind) implements SecretRule {
    private static final int MAX_DISTANCE = 90;
    private static final int MAX_VALUE_LENGTH = 200;

    /** The rest of the name, as in {@code SECRET_KEY_BASE}. */
    private static final Pattern NAME_SUFFIX = Pattern.compile("(?:[_.-]?\\w){0,40}+");

    /** A name that ends so describes a credential, and is not one. */
    private static final Pattern METADATA_SUFFIX = Pattern.compile(
            "(?i).*(?:ur[li]|file|path|dir|name|id|arn|ref|type|format|algorithm|len(?:gth)?|size|count|limit|ttl|expir\\w*"
                    + "|timeout|lifetime|seconds|header|prefix|regex|pattern|policy|field|label|endpoint|version|error|message|user|mode|env)s?");

    /** Syntax in which a quoted value is a literal, as in JSON, a setter, an XML attribute or SQL. */
    private static final Pattern QUOTED_LITERAL = Pattern.compile("""
            (?x)
            \\\\?["'`*\\]]{0,3}+ (?: (?::\\ ?&?\\w{1,9})?\\ {0,9}(?:[:=]=?|=>) | \\( | (?<=["']), | \\s{1,9}value[=:] | (?:\\ (?:for|of)\\ [\\w\\ -]{1,40}?)?\\ is | \\ to | ) \\*{0,2}
            \\ {0,20}+ [bu]? \\\\? (?<quote>'''|["'`]) (?<value>[^\\s"'`,;)\\]](?:(?!\\\\?\\k<quote>)[^\\n]){0,200}+) \\\\? \\k<quote> (?!\\ ?:)
            """);

    /** An environment variable, an option, a query parameter, a connection string or an XML element. */
    private static final Pattern BARE_LITERAL = Pattern.compile(
            "=(?<value>(?:[^\\s\"'`&;,)]|&(?![\\w.-]{1,40}=|[&\\s])|\\)(?=\\w)){1,200}+)(?![,)])|(?:</name>\\s{0,20}+<value|(?: \\w{1,20}=\"[^\"]{0,200}+\")?)>\\s{0,20}+(?:<!\\[CDATA\\[)?(?<element>(?<=\\[)[^\\s\\]]{1,200}+|[^\\s<]{1,200}+)\\s{0,20}(?:]]>)?</");

    /** A candidate value. Punctuation around it belongs to the sentence or the markup. */
    private static final Pattern WORD = Pattern.compile(
            "\\[redacted]|(?:[^\\s\"'`“”«»,;:=|>*(\\\\]|\\*(?=\\w)(?<!\\*\\*))(?:[^\\s\"'`“”«»,;&\\\\<]|&(?!\\w{1,20}=))*+");

    private static final Pattern TRAILING_PUNCTUATION = Pattern.compile("(?:[.:?)\\]}|]|\\*\\*){1,5}$");

    private static final Pattern ADJACENT_GAP =
            Pattern.compile("[^\\w.,;]*(?:(?:(?:for|of|between|del?|para) [\\w -]{1,60} )?(?:is|es|(?<=')s)\\W+)?");
    private static final Pattern SENTENCE_END = Pattern.compile("[.;]\\s");
    private static final Pattern OBJECT_ID = Pattern.compile("(?:[a-z]+-)?[0-9a-f-]+");

    /** What stands between a name and a value that is said to be it, as in "the password for staging is". */
    private static final Pattern CONNECTOR_END = Pattern.compile(
            "(?is)(?:\\W*|.*(?:[:=→/—|]|\\s-|=?>|\\b(?:is|are|was|to|be|now|use|it's|es|son|será|a|por)\\b)[^\\w,]*|.*[(,] ?[\"']|.*```\\w*\\s+)");

    private static final Pattern OTHER_SUBJECT_END = Pattern.compile(
            "(?is)(?!.*\\b(?:for|of) [\\w -]{1,40} is\\W+$).*(?:\\b(?:commit|sha\\d*|md5|hash|checksum|digest|fingerprint|branch|in|since|revert|build|issue|ticket|user(?:name)?|usuario|host|server|region)|[\\s_-]id)(?:\\s+is)?\\W{1,4}");

    /** How certain it is that a name stands for a credential. */
    enum Kind {
        /** A person may have chosen the value. */
        PASSWORD(Secrecy.WORD, Secrecy.PHRASE, Secrecy.PASSWORD),
        /** An unambiguous name of a generated value, such as "API key". */
        GENERATED(Secrecy.WORD, Secrecy.PHRASE, Secrecy.COMPLEX_PASSWORD),
        /** A word that has ordinary meanings too, such as "token". */
        AMBIGUOUS(Secrecy.PHRASE, Secrecy.PASSWORD, Secrecy.COMPLEX_PASSWORD),
        /** A word that mostly has other meanings, such as "key". */
        GENERIC(Secrecy.COMPLEX_PASSWORD, Secrecy.COMPLEX_PASSWORD, Secrecy.RANDOM);

        private final Secrecy minForLiteral;
        private final Secrecy minForAdjacent;
        private final Secrecy minForConnected;

        Kind(Secrecy minForLiteral, Secrecy minForAdjacent, Secrecy minForConnected) {
            this.minForLiteral = minForLiteral;
            this.minForAdjacent = minForAdjacent;
            this.minForConnected = minForConnected;
        }
    }

    @Override
    public List<Span> findSecrets(String text) {
        List<Span> secrets = new ArrayList<>();
        Matcher name = pattern.createMatcher(text);
        int index = 0;
        while (name.find(index)) {
            String suffix = matchAt(NAME_SUFFIX, text, name.end())
                    .map(MatchResult::group)
                    .orElse("");
            int nameEnd = name.end() + suffix.length();
            Optional<Span> secret = METADATA_SUFFIX.matcher(suffix).matches()
                    ? Optional.empty()
                    : findLiteral(text, nameEnd, suffix.isEmpty()).or(() -> findNearbyValue(text, nameEnd));
            secret.ifPresent(secrets::add);
            index = secret.map(Span::end).orElse(nameEnd);
        }
        return secrets;
    }

    private Optional<Span> findLiteral(String text, int nameEnd, boolean isWholeName) {
        Secrecy minSecrecy = isWholeName ? kind.minForLiteral : kind.minForAdjacent;
        return matchAt(QUOTED_LITERAL, text, nameEnd)
                .or(() -> matchAt(BARE_LITERAL, text, nameEnd))
                .map(match -> {
                    String group = match.group("value") != null ? "value" : "element";
                    return new Span(match.start(group), match.end(group));
                })
                .filter(span -> span.end() - span.start() < MAX_VALUE_LENGTH)
                .filter(span -> SecretValues.judge(text.substring(span.start(), span.end()))
                        .isAtLeast(minSecrecy));
    }

    private Optional<Span> findNearbyValue(String text, int nameEnd) {
        Matcher word =
                WORD.matcher(text).region(nameEnd, Math.min(text.length(), nameEnd + MAX_DISTANCE + MAX_VALUE_LENGTH));
        while (word.find()
                && word.start() - nameEnd <= MAX_DISTANCE
                && !word.group().contains(Redactor.REPLACEMENT)) {
            String value = TRAILING_PUNCTUATION.matcher(word.group()).replaceFirst("");
            if (isCredential(text.substring(nameEnd, word.start()), value)) {
                int start = word.start();
                boolean isCut = word.end() == word.regionEnd() && word.end() < text.length();
                int end = isCut && word.region(start, text.length()).lookingAt() ? word.end() : start + value.length();
                return Optional.of(new Span(start, end));
            }
        }
        return Optional.empty();
    }

    /** {@code gap} is the text between the name and {@code value}. */
    private boolean isCredential(String gap, String value) {
        if (gap.isEmpty()
                || value.length() < SecretValues.MIN_PASSWORD_LENGTH
                || value.chars().allMatch(Character::isLowerCase)) {
            return false;
        }
        Secrecy secrecy = SecretValues.judge(value);
        if (!secrecy.isAtLeast(Secrecy.PHRASE) || OTHER_SUBJECT_END.matcher(gap).matches()) {
            return false;
        }
        if (ADJACENT_GAP.matcher(gap).matches()) {
            return secrecy.isAtLeast(kind.minForAdjacent);
        }
        if (CONNECTOR_END.matcher(gap).matches() && !SENTENCE_END.matcher(gap).find()) {
            return secrecy.isAtLeast(kind.minForConnected);
        }
        return kind != Kind.GENERIC
                && secrecy.isAtLeast(Secrecy.COMPLEX_PASSWORD)
                && !OBJECT_ID.matcher(value).matches();
    }

    private static Optional<MatchResult> matchAt(Pattern pattern, String text, int index) {
        Matcher matcher = pattern.matcher(text).region(index, text.length()).useTransparentBounds(true);
        return matcher.lookingAt() ? Optional.of(matcher) : Optional.empty();
    }
}
