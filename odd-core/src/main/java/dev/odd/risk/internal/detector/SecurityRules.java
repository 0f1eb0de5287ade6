package dev.odd.risk.internal.detector;

import static dev.odd.risk.RiskRule.Side.EITHER;
import static dev.odd.risk.RiskRule.Side.EXISTING;
import static dev.odd.risk.RiskRule.View.BLOCKS;
import static dev.odd.risk.RiskRule.View.CODE;
import static dev.odd.risk.RiskRule.View.EDITED_WORDS;
import static dev.odd.risk.RiskRule.View.TEXT;
import static dev.odd.risk.RiskRule.View.WORDS;
import static dev.odd.risk.internal.detector.FileFilters.JAVASCRIPT;
import static dev.odd.risk.internal.source.Regex.anyOf;
import static dev.odd.risk.internal.source.Regex.calls;
import static dev.odd.risk.internal.source.Regex.ignoreCase;
import static dev.odd.risk.internal.source.Regex.quoted;
import static dev.odd.risk.internal.source.Regex.words;

import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskRule;
import java.util.List;

/** The rules for item 2 about untrusted input, cryptography and sandboxing. */
final class SecurityRules {
    private static final RuleFactory RULES = new RuleFactory(RiskItem.SECURITY, EITHER);

    private static final String VALIDATION =
            "(validate|is valid|has invalid|is invalid|illegal|unsafe|safe|escape|escaped|strip|reject)";
    private static final String UNTRUSTED_VALUE = anyOf(
            "path|url|uri|host|hostname|origin|redirect|scheme|protocol",
            "file ?name|user ?name|header|cookie|command|entry");
    private static final String PREFIX_TEST = calls("starts ?with|has prefix");
    private static final String SQL_STATEMENT = "\\b(select .* from|insert into|update \\S+ set|delete from) ";
    private static final String QUOTED_INTERPOLATION = "'%*(\" ?\\+|%s|\\$?\\{\\w)";
    private static final String REJECTION = "(\\w+\\.)?(throw|raise|return .*err)";

    static final List<RiskRule> TABLE = List.of(
            RULES.create(
                    "sql-interpolation",
                    "SQL that is built from a value",
                    TEXT,
                    ignoreCase(SQL_STATEMENT + ".*(=|like|[(,]) ?" + QUOTED_INTERPOLATION)),
            RULES.create(
                            "guard-options",
                            "the options of a guard",
                            BLOCKS,
                            words("cors|helmet|csrf|jwt\\.\\w+|rateLimit|res\\.cookie") + "[^{]*[(,] \\{ \\w+:",
                            "\\bwebPreferences: \\{ (node|context|sandbox|web)")
                    .in(JAVASCRIPT),
            RULES.create(
                    "cryptography",
                    "cryptography or TLS",
                    EDITED_WORDS,
                    words("bcrypt|scrypt|argon2|pbkdf2|hmac|cipher|(en|de)crypt(ed|ion)?|secure random"),
                    words("ssl|tls|x509|sni|trust manager|hostname verifier|key ?store"),
                    words("insecure|reject unauthorized|known hosts|host key|gpg|pgp"),
                    words("(verify|check) (signature|hostname|cert|certificate|checksum|digest)"),
                    words("compare digest|timing safe|constant time"),
                    "\\bverify ?= ?false"),
            RULES.create(
                    "input-guard",
                    "a guard against hostile input",
                    EDITED_WORDS,
                    words("saniti[sz]er?", "(un)?escape (html|xml|sql|shell)\\d*", "html ?\\.?escape"),
                    words("dompurify|dangerously set|shlex\\.quote|helmet\\("),
                    words("redact(ed)?|scrub", "sensitive (data|keys|fields|headers|params|values)"),
                    words("xss|xxe|ssrf|cors|csp|captcha|sandbox(ed)?|traversal|http only|same site"),
                    words(
                            "(allow|white|deny|black) ?list(ed)?",
                            "allow(ed)? (hosts|origins|classes|protocols|schemes)"),
                    words("is (safe|unsafe|trusted)", "safe (join|load|url|path)", "secure (filename|processing)"),
                    words("external (general |parameter )?entities"),
                    "\\bshell ?= ?true",
                    "(^|[ (=])(eval|exec)\\(",
                    calls("pickle\\.loads?", "yaml\\.load")),
            RULES.create(
                    "hostile-literal",
                    "a guard against hostile input",
                    TEXT,
                    quoted("__proto__", "javascript:"),
                    "disallow-doctype",
                    "external-(general|parameter)-entities",
                    ignoreCase("contains|includes|starts_?with|HasPrefix") + "\\(.{0,40}" + quoted("\\.\\.[/\\\\]*"),
                    quoted("\\.\\.") + " in "),
            RULES.create(
                            "untrusted-value-check",
                            "a check of an untrusted name or address",
                            WORDS,
                            words(VALIDATION + " ([a-z]+ )?" + UNTRUSTED_VALUE) + "(?! (exception|error))",
                            words(UNTRUSTED_VALUE + " (is )?(valid|safe|allowed|trusted)"))
                    .on(EXISTING),
            RULES.create(
                    "path-containment",
                    "a check that a path stays in its directory",
                    WORDS,
                    words("canonical|real ?path|normali[sz]e|abs ?path|clean|resolve") + ".*" + PREFIX_TEST,
                    PREFIX_TEST + ".*"
                            + words("canonical|real ?path", "(base|root|dest|target|destination) (dir|path)"),
                    words("commonpath|is relative to|filepath\\.is local|nofollow"),
                    words("(eval|follow|follow [a-z]+|allowed) (sym ?)links?"),
                    calls("basename|filepath\\.base|path\\.base") + ".*\\) ?[!=]="),
            RULES.create(
                    "path-rejection",
                    "a check that a path stays in its directory",
                    BLOCKS,
                    ignoreCase("\\bif \\(?(!|not )[\\w.()]*(starts_?with|hasprefix)\\([^{]*(root|dir)\\b[^{]*\\{ "
                            + REJECTION)),
            RULES.create(
                    "nested-sanitizer",
                    "a guard against hostile input",
                    BLOCKS,
                    "\\b(def|function) _?(saniti[sz]e|escape)\\w*\\([^{]*\\{ "),
            RULES.create(
                    "input-limit",
                    "a limit on untrusted input",
                    WORDS,
                    "[<>]=? ?[a-z .]*\\bmax(imum)? ([a-z]+ )?"
                            + words(
                                    "depth|nesting|recursion|redirects",
                                    "body|payload|headers?|request|message|frame|upload"),
                    words("limit reader|max bytes reader|rate limit(er)?")),
            RULES.create(
                    "raw-html",
                    "HTML from a string",
                    CODE,
                    "\\.(innerHTML|outerHTML) ?\\+?=",
                    calls("insertAdjacentHTML|mark_safe|bypassSecurityTrust\\w+")),
            RULES.create(
                            "file-permissions",
                            "file permissions",
                            CODE,
                            words("[cC]hmod\\w*|[cC]hown|umask|setuid|PosixFilePermissions?|S_I[RWX][A-Z]{3}"),
                            words("0o?[4-7][04-7][04-7]"))
                    .on(EXISTING),
            RULES.create(
                    "trust",
                    "trust or certificates",
                    EDITED_WORDS,
                    words("(un)?trusted|certs?|certificates?|signer|signing"),
                    words("privileged|capabilities\\(|seccomp|selinux|apparmor|chroot|impersonat\\w+")),
            RULES.create(
                    "dynamic-loading",
                    "loading classes or objects by name",
                    CODE,
                    words("Class\\.forName|loadClass|ObjectInputStream|resolveClass|ObjectInputFilter")));

    private SecurityRules() {}
}
