package dev.odd.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The standard table of {@link Redactor}. Rules apply in order, and every quantifier that can backtrack is bounded. */
final class StandardSecretRules {
    private static final String TOKEN_START = "(?<![\\w-])";

    /** A boundary between the words of prose, of snake case or of camel case. */
    private static final String WORD_START = "(?:(?<!\\p{L})|(?<=\\p{Ll})(?=\\p{Lu}))";

    private static final String WORD_END = "s?(?!\\p{Ll})(?!(?<=\\p{Lu})\\p{Lu})";
    private static final String ARGUMENT = "[\"']?(?<secret>[^\\s\"'`]{1,200}+)";

    /** Between two lines of a key there may be escapes, quotation marks, concatenation or a block quote's marker. */
    private static final String KEY_LINE_BREAK = "(?:\\\\+[nr]|[\\s\"'`>,.#*|\\\\]|\\+(?=[\\s\"'])|//\\s){0,60}+";

    private static final SecretRule PRIVATE_KEY = ofShape(
            List.of("private key"),
            "-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
                    + "(?:" + KEY_LINE_BREAK + "(?:Proc-Type|DEK-Info|Version|Comment):[^\\n\\\\]{0,100}+){0,4}+"
                    + "(?:" + KEY_LINE_BREAK + "[A-Za-z0-9+/=]{16,}+){1,300}+"
                    + "(?:(?:" + KEY_LINE_BREAK + "[A-Za-z0-9+/=]{1,16}+){0,2}+" + KEY_LINE_BREAK
                    + "-----END [A-Z ]{0,30}-----)?");

    /** Prefixes that vendors give their tokens, so that scanners find them. */
    private static final List<String> TOKEN_PREFIXES = List.of(
            "ghp_",
            "gho_",
            "ghu_",
            "ghs_",
            "ghr_",
            "github_pat_",
            "glpat-",
            "glrt-",
            "gldt-",
            "glptt-",
            "glsa_",
            "glc_",
            "pypi-",
            "npm_",
            "rubygems_",
            "dckr_pat_",
            "hf_",
            "dop_v1_",
            "doo_v1_",
            "shpat_",
            "shpss_",
            "shpca_",
            "sk-",
            "sk_",
            "rk_",
            "whsec_",
            "gsk_",
            "xai-",
            "pplx-",
            "r8_",
            "nvapi-",
            "tvly-",
            "lsv2_",
            "pcsk_",
            "xoxa-",
            "xoxb-",
            "xoxc-",
            "xoxe-",
            "xoxp-",
            "xoxr-",
            "xoxs-",
            "xapp-",
            "AIza",
            "ya29.",
            "GOCSPX-",
            "SG.",
            "sbp_",
            "sb_secret_",
            "lin_api_",
            "ntn_",
            "figd_",
            "sntrys_",
            "sntryu_",
            "hvs.",
            "hvb.",
            "dp.st.",
            "dp.pt.",
            "pul-",
            "PMAK-",
            "NRAK-",
            "ATATT",
            "dapi",
            "sq0atp-",
            "sq0csp-",
            "sqp_",
            "squ_",
            "tskey-",
            "nfp_",
            "fo1_",
            "pscale_",
            "xkeysib-",
            "AGE-SECRET-KEY-");

    static final List<SecretRule> ALL = List.of(
            PRIVATE_KEY,
            ofSyntax(
                    TOKEN_PREFIXES.stream()
                            .map(prefix -> prefix.toLowerCase(Locale.ROOT))
                            .toList(),
                    TOKEN_START
                            + TOKEN_PREFIXES.stream().map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")"))
                            + "(?=[\\w.-]{0,60}?(?:[A-Za-z]\\d++[A-Za-z]|[a-z][A-Z]{2}|(?:[a-z]{1,2}[A-Z]){4}|\\d{8}))[\\w=-]{16,}+(?:\\.[\\w-]{16,}+){0,2}+",
                    Secrecy.WORD),
            ofShape(List.of("akia", "asia"), "\\b(?:AKIA|ASIA)[A-Z0-9]{16}\\b"),
            ofShape(List.of("eyj"), TOKEN_START + "eyJ[\\w-]{8,}+\\.[\\w-]{8,}+\\.[\\w-]*+"),
            ofShape(List.of(":aa"), "(?<!\\d)\\d{8,10}:AA[\\w-]{30,}+"),
            ofSyntax(
                    List.of("hooks"),
                    "(?:hooks\\.slack\\.com/\\w{1,20}|discord(?:app)?\\.com/api/webhooks)/(?<secret>[\\w/-]{20,}+)",
                    Secrecy.PASSWORD),
            // The password or the token in a URL.
            ofSyntax(
                    List.of("://"),
                    "://[^\\s/:]{0,200}+:(?!\\d{1,5}/)(?<secret>[^\\s/]{1,500}|[^\\s@]{1,100})@",
                    Secrecy.WORD),
            ofSyntax(List.of("://"), "://(?<secret>[^\\s/:@]{1,200}+)[@:]", Secrecy.RANDOM),
            ofSyntax(List.of("@tcp("), ":(?<secret>[^\\s:]{1,100})@tcp\\(", Secrecy.WORD),
            ofSyntax(
                    List.of("authorization"),
                    "(?i)authorization\\W{1,6}(?:basic|bearer|token) (?<secret>[\\w.~+/-]{8,}+=*+)",
                    Secrecy.WORD),
            ofSyntax(List.of("identified"), "(?i)\\bidentified (?:with \\w{1,40} )?by " + ARGUMENT, Secrecy.PASSWORD),
            ofSyntax(
                    List.of("identified"),
                    "(?i)\\bidentified (?:with \\w{1,40} )?by [\"'](?<secret>[^\\n\"']{1,200}+)",
                    Secrecy.WORD),
            // Short options, whose meaning depends on the program.
            ofSyntax(
                    List.of(" -u", " -a", "--user", "--auth"),
                    "(?<= )(?:-[ua] ?|--(?:user|auth)[ =])[\"']?(?!\\d+:|(?:root|\\w{0,9}uid):)[\\w.@-]{1,100}+:(?<secret>[^\\s\"'`]{4,200}+)",
                    Secrecy.WORD),
            ofSyntax(
                    List.of("mysql", "mariadb"),
                    "\\b(?:mysql|mariadb)\\w{0,9} (?:[^\\n]{0,200}? )?-p" + ARGUMENT,
                    Secrecy.WORD),
            ofSyntax(
                    List.of("login", "sshpass", "mongo", "sqlcmd", "zip", "mosquitto", "ldap", "redis-cli"),
                    "\\b(?:(?:login|sshpass|mongo\\w{0,9})\\b[^\\n]{0,200}? -p|(?:sqlcmd|mosquitto_\\w{3}|(?:un)?zip)\\b[^\\n]{0,200}? -P"
                            + "|ldap\\w{0,9}\\b[^\\n]{0,200}? -w|redis-cli\\b[^\\n]{0,200}? -a) " + ARGUMENT,
                    Secrecy.PASSWORD),
            // A user name and a password as a pair.
            ofSyntax(
                    List.of("auth", "login", "credential"),
                    "(?i)(?:auth|login|credentials?)\\w{0,20}+ ?=? ?[(\\[]{1,2}[\"'][^\\s\"']{1,100}+[\"'], ?[\"'](?<secret>[^\\s\"']{1,200}+)",
                    Secrecy.PASSWORD),
            ofSyntax(
                    List.of("log", "sign", "cred", "admin", "user", "account", "usuario"),
                    "(?i)\\b(?:log ?in|sign in|cred\\w{1,9}|admin|user|account|usuario)\\b[^\\n]{0,70}?(?: / |`/`|\\badmin[/:]|\\broot[/:])`?"
                            + "(?<secret>[^\\s\"'`,;)]{6,100}+)(?<![.])",
                    Secrecy.PASSWORD),
            ofSyntax(
                    List.of("cred", "auth", "login"),
                    "(?i)\\b(?:cred\\w{1,9}|auth|login)\\b[^\\n]{0,40}?[ `\"'][\\w.@-]{1,60}+:(?<secret>[^\\s\"'`,;)]{6,100}+)",
                    Secrecy.PASSWORD),
            ofSyntax(List.of("@"), "(?<= )\\w{1,40}+/(?<secret>[^\\s/@]{6,100}+)@[\\w/]", Secrecy.PASSWORD),
            // A password that resembles nothing else, near a word about an account.
            ofSyntax(
                    List.of("log", "sign", "user", "usuario", "account", "admin", "root", "ssh", "connect", "wifi"),
                    "(?i)\\b(?:log ?in|sign in|user(?:name)?|usuario|account|admin|root|ssh|\\w{0,9}connect\\w{0,3}|wifi)\\b[^\\n]{0,80}?[\\s\"'`]"
                            + "(?=[^\\s\"'`]{0,40}[!#$%^&*])(?<secret>[^\\s\"'`,;()/=:]{8,40}+)(?![(/=:])",
                    Secrecy.COMPLEX_PASSWORD),
            // A literal that a function takes as a key or a password.
            ofSyntax(
                    List.of("sign(", "verify(", "crypt(", "hmac", "securestring", "getconnection(", "store.load("),
                    "(?i)(?:\\b(?:sign|verify|(?:en|de)crypt|getConnection|\\w{0,9}store\\.load)\\(|hmac\\w{0,9}[.(]|SecureString )(?:[^\\n)]{0,120}?[ ,(]b?)?[\"']"
                            + "(?=[^\\s\"':]{0,60}\\d)(?!sha|[hr]s\\d)(?<secret>[^\\s\"':]{8,200}+)[\"']",
                    Secrecy.PHRASE),
            ofSyntax(
                    List.of("echo ", "printf "),
                    "\\b(?:echo|printf) (?:-n )?[\"']?(?:\\w{1,40}:)?(?<secret>[^\\s\"']{1,200}+)[\"']? ?\\|[^\\n]{0,120}?(?:passw|sudo -S|with-token)",
                    Secrecy.WORD),
            // An application password, which is shown in groups of four letters.
            ofShape(
                    List.of("pass"),
                    "(?i:pass(?:word)?)(?:=|: | is )[\"']?(?=[a-z ]{0,19}[^aeiou ]{4})(?<secret>(?:[a-z]{4} ){3}[a-z]{4})\\b"),
            // A word that ends its clause, and has no suffix of an adjective or a participle.
            ofSyntax(
                    List.of("password", "contrase"),
                    "(?i:password(?:(?: (?:in|for|of|on) [\\w ]{1,30}?)? is|'s)|(?:(?:user(?:name)?|usuario) \\w{1,40}|@[\\w.]{1,60}),? (?:and|with|y|con) (?:the |la )?(?:password|contraseña)) (?<secret>[a-z]{7,40}+)(?=[,.]|$)"
                            + "(?<!ed|ing|le|al|ry|ive|nt|ct|ly|ic|us|ss|id|te|re|que|en|wn|er|on|ough|case|short|long|safe)",
                    Secrecy.WORD),
            ofSyntax(List.of(":5432:"), ":5432:[\\w*]{1,60}+:\\w{1,60}+:" + ARGUMENT, Secrecy.WORD),
            ofShape(List.of("key=base64:"), "KEY=base64:(?<secret>[\\w+/]{20,}+=*+)"),
            // A plain word in YAML, and a number.
            ofSyntax(List.of("password: "), "(?im)(?:^ {1,20}|\\w_)password: (?<secret>[a-z]{6,40}+)$", Secrecy.WORD),
            ofShape(
                    List.of("pin", "pass"),
                    "(?i)\\b(?:pin|passcode|password)(?: for [\\w ]{1,30}?)?(?: is|:| es) (?<secret>\\d{4,20}+)(?![\\w-]| (?:char|byte|bit|digit|iter))"),
            // The value before its name.
            ofSyntax(
                    List.of(" as ", " is ", " como "),
                    "(?i)(?<![^\\s\"'`])(?<secret>[^\\s\"'`]{6,200}+)[\"'`]? (?:(?:as|is) (?:the|my|our) |como (?:la |el )?)(?:\\w{1,20} ){0,2}(?:password|passphrase|secret|token|api key|contraseña|clave)\\b",
                    Secrecy.PASSWORD),
            ofName(
                    NameRule.Kind.PASSWORD,
                    List.of("pass", "pw", "contra", "ted with", "clave", "psk"),
                    "(?i:pass(?:word|wd|phrase|code)|pwd|(?:store|key|require|pg)pass|contrase[nñ]a)|" + WORD_START
                            + "(?i:pw|psk|clave|contra(?= es ))|(?<=\\p{Ll})Pass|(?<!BY|COM)PASS(?==)|(?<=the |my )pass(?= is )|(?i:(?:protected|encrypted) with)|(?<=\\p{L}_|[a-z]\\.|--|[\"'])(?i:pass)(?=[\"']?[:= ])|(?<![\\w-])(?<!\\d |(?i:second|first|final|still|all|tests?) )(?:[Pp]ass(?=[:=])|PASS(?==))"),
            ofName(
                    NameRule.Kind.GENERATED,
                    List.of("key", "secret", "token", "_auth"),
                    "(?i:(?:api|access|secret|private|account|signing|encryption|master|license)[_ -]?key"
                            + "|(?:client|shared|signing|app|jwt|webhook|_)[_ -]?secret|(?:access|auth|api|refresh|_)[_-]?token)|_AUTH(?==)"),
            ofName(
                    NameRule.Kind.AMBIGUOUS,
                    List.of("secret", "token", "cred", "bearer"),
                    "(?i:secreto?|token|creden[tc]iale?|bearer)|" + WORD_START + "(?i:cred)"),
            ofName(
                    NameRule.Kind.GENERIC,
                    List.of(
                            "key", "llave", "auth", "sess", "sid", "cookie", "sig", "salt", "pepper", "pat", "hmac",
                            "seed", "otp", "appid", "licen", "dsn", "login", "jwt"),
                    "(?<!(?i:public|publishable|primary|foreign|cache|idempotency|partition|sort|object|site)[ _-]?)"
                            + WORD_START
                            + "(?i:key|llave|auth|session(?:_?id)?|sid|cookie|sig|signature|salt|pepper|pat|hmac|seed|t?otp|appid|licen[sc]e|dsn|jwt|login)|SESS(?:ION)?ID"));

    private StandardSecretRules() {}

    private static SecretRule ofShape(List<String> hints, String regex) {
        return ofSyntax(hints, regex, Secrecy.NONE);
    }

    private static SecretRule ofSyntax(List<String> hints, String regex, Secrecy minSecrecy) {
        return new PatternRule(LazyPattern.of(hints, regex), minSecrecy);
    }

    private static SecretRule ofName(NameRule.Kind kind, List<String> hints, String regex) {
        return new NameRule(LazyPattern.of(hints, "(?:" + regex + ")" + WORD_END), kind);
    }
}
