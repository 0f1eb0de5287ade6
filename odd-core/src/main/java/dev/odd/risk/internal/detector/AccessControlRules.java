package dev.odd.risk.internal.detector;

import static dev.odd.risk.RiskRule.Side.AROUND_CONDITION;
import static dev.odd.risk.RiskRule.Side.EITHER;
import static dev.odd.risk.RiskRule.Side.EXISTING;
import static dev.odd.risk.RiskRule.Side.LOST;
import static dev.odd.risk.RiskRule.Side.REORDERED;
import static dev.odd.risk.RiskRule.View.CODE;
import static dev.odd.risk.RiskRule.View.EDITED_WORDS;
import static dev.odd.risk.RiskRule.View.FUNCTION;
import static dev.odd.risk.RiskRule.View.PATH;
import static dev.odd.risk.RiskRule.View.TEXT;
import static dev.odd.risk.RiskRule.View.WORDS;
import static dev.odd.risk.internal.detector.FileFilters.CONFIGURATION;
import static dev.odd.risk.internal.detector.FileFilters.PROGRAM_EXCEPT_COMPONENT;
import static dev.odd.risk.internal.detector.FileFilters.PROGRAM_OR_SQL;
import static dev.odd.risk.internal.detector.FileFilters.PYTHON;
import static dev.odd.risk.internal.source.Regex.anyOf;
import static dev.odd.risk.internal.source.Regex.calls;
import static dev.odd.risk.internal.source.Regex.ignoreCase;
import static dev.odd.risk.internal.source.Regex.methodCalls;
import static dev.odd.risk.internal.source.Regex.quoted;
import static dev.odd.risk.internal.source.Regex.words;

import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskRule;
import java.util.List;

/** The rules for item 2 about authentication and permissions. A bare "token" or "role" is too ambiguous to count. */
final class AccessControlRules {
    private static final RuleFactory RULES = new RuleFactory(RiskItem.SECURITY, EITHER);

    private static final String AUTH = anyOf(
            "auth|authn|authz|authenticat(e|ed|ion|or)|(un)?authori[sz](e|ed|ation|er)",
            "o ?auth2?|oidc|openid|saml|jwt|pkce|code (challenge|verifier)",
            "csrf|xsrf|rbac|acl|totp|mfa|webauthn");
    private static final String CHECK_VERB = "has|check|require|requires|ensure|assert|verify";
    private static final String PRIVILEGE = "role|authority|perms?|access(?! to)";
    private static final String DENIED_STATUS = "\\b(status|code|abort|error)[a-z ]*(\\(|[=:]+ ?)40[13]\\b";
    private static final String OWNER_ID = "\\b(owner|tenant|user|account|created by)( id|\\.id)?(\\(\\))?";
    private static final String CURRENT_USER = words("request\\.user|current user|session\\.user|req\\.user");

    static final List<RiskRule> TABLE = List.of(
            RULES.create(
                    "access-annotation",
                    "an access rule",
                    CODE,
                    "^@(\\w+\\.)*"
                            + words(
                                    "Pre(Authorize|Filter)|PostAuthorize|Secured|Enable\\w*Security|CrossOrigin",
                                    "RolesAllowed|PermitAll|DenyAll|Requires(Permissions|Roles|Authentication)",
                                    "UseGuards|Roles|Public",
                                    "\\w*(login|permission|auth|jwt|admin|staff_member)_required",
                                    "csrf_\\w+|permission_classes|user_passes_test")),
            RULES.create(
                    "permission-check",
                    "a permission check",
                    EDITED_WORDS,
                    words(anyOf(CHECK_VERB, "grant|revoke") + " (any )?"
                            + anyOf(PRIVILEGE, "admin|owner|ownership|scopes?")),
                    words("is (admin|super ?(user|admin)|staff|owner|granted|permitted)"),
                    words("permit all|deny all|access denied|forbidden|insufficient scope"),
                    words("access (control|level|policy)", "security (manager|context)"),
                    words("permissions?(?! error)", "privileges?", "authorities"),
                    words("(user|admin) roles?", "roles?\\.(admin|owner)", "(can|may) (access|manage|administer)"),
                    calls("enforce[a-z ]*", "(user|ability|policy)\\.(can|cannot|check|allows?)"),
                    DENIED_STATUS),
            RULES.create(
                            "reordered-permission-check",
                            "a permission check is reordered",
                            WORDS,
                            "^[a-z .]*"
                                    + calls("(check|require|ensure|verify) (auth\\w*|permissions?|role|access|admin)"),
                            "^[a-z .]*" + calls("authori[sz]e|authenticate"),
                            methodCalls("use") + ".*" + words(AUTH))
                    .on(REORDERED),
            RULES.create(
                            "security-middleware",
                            "a protective middleware is removed",
                            TEXT,
                            "django\\.middleware\\.(csrf|security|clickjacking)",
                            "django\\.contrib\\.auth\\.middleware")
                    .in(PYTHON)
                    .on(LOST),
            RULES.create(
                            "ownership-check",
                            "a check of who owns a record",
                            WORDS,
                            "^if\\b.*" + OWNER_ID + " ?(!==?|\\.equals\\().*" + words("user|owner|tenant"),
                            "\\brole ?[!=]==? ?[a-z. ]*" + words("admin|owner"))
                    .in(PROGRAM_EXCEPT_COMPONENT),
            RULES.create(
                            "caller-scoped-query",
                            "a query that is limited to its caller",
                            EDITED_WORDS,
                            "\\b(owner|account|tenant|organi[sz]ation|org)( id)? ?[=:] ?[a-z.]*" + CURRENT_USER,
                            words("tenant context"))
                    .in(PROGRAM_EXCEPT_COMPONENT)
                    .on(EXISTING),
            RULES.create("authentication", "authentication or authorization", EDITED_WORDS, words(AUTH)),
            RULES.create(
                            "credentials",
                            "credentials",
                            EDITED_WORDS,
                            words(
                                            "password|passwd|passphrase|credentials?|creds|secrets?",
                                            "(api|private|access|secret) key|key ?(ring|chain)\\w*",
                                            "(access|refresh|bearer|id|session|api|reset|verify|revoke|invalidate) token",
                                            "token (expir\\w+|ttl|lifetime|source)|expires in")
                                    + "(?! (label|placeholder|hint|text|title|icon|field|input|visible|message))")
                    .in(PROGRAM_EXCEPT_COMPONENT),
            RULES.create(
                            "login-session",
                            "a login session or its cookie",
                            WORDS,
                            words("(set|delete|clear) cookie", "cookie[ .](set )?(secure|domain|jar|store)"),
                            words("session (cookie|expir\\w+|fixation)", "session\\.(invalidate|regenerate|cycle key)"),
                            words("(log|sign) ?out"))
                    .in(PROGRAM_EXCEPT_COMPONENT),
            RULES.create(
                    "security-header",
                    "a security header",
                    TEXT,
                    quoted(ignoreCase("(proxy-)?authorization|set-cookie|www-authenticate|x-api-key")),
                    quoted(ignoreCase("content-security-policy|x-frame-options|strict-transport-security")),
                    quoted(ignoreCase("access-control-allow-\\w+")),
                    ignoreCase("[\"'`]bearer [\"'`$%{]")),
            RULES.create(
                            "origin-check",
                            "a check of a request's origin",
                            WORDS,
                            words("(same|cross) origin"),
                            "\\b(url|location|event|e|req|request)\\.origin ?[!=]=")
                    .on(EXISTING),
            RULES.create(
                            "around-permission-check",
                            "code around a permission check",
                            WORDS,
                            words(anyOf(CHECK_VERB) + " (any )?" + anyOf(PRIVILEGE, "permissions?")),
                            words("forbidden|unauthori[sz]ed|unauthenticated|permission denied|access denied"),
                            DENIED_STATUS)
                    .on(AROUND_CONDITION),
            RULES.create(
                            "database-privilege",
                            "database privileges",
                            TEXT,
                            ignoreCase("(^|[\"'] *)(grant|revoke) (all|select|insert|update|delete|usage|execute)\\b"),
                            ignoreCase("row level security", "create policy "))
                    .in(PROGRAM_OR_SQL),
            RULES.create(
                            "security-function",
                            "security code",
                            FUNCTION,
                            words(
                                            AUTH,
                                            "log ?in|sign ?in|permissions?|password|credentials?",
                                            "saniti[sz]e|redact|(un)?trusted|(en|de)crypt|escape\\w*|shell ?\\w+",
                                            "can (access|manage)|is (safe|allowed|permitted)",
                                            "(verify|validate|check) (token|signature|origin|host|redirect)",
                                            "(token|signature|origin) valid")
                                    + "[^.]*$",
                            "\\b(log ?in|token|api key|access|roles?) (interceptor|filter|middleware|guard|policy)\\.",
                            "\\.can activate$")
                    .in(PROGRAM_EXCEPT_COMPONENT),
            RULES.create(
                            "security-path",
                            "security code",
                            PATH,
                            "(^|[/_.-])"
                                    + ignoreCase(
                                            AUTH,
                                            "security|permissions?|app/policies|credentials?|crypto|passwords?",
                                            "cors|saniti[sz]er|(body|rate)[_-]?limit(er)?")
                                    + "[/_.A-Z-]",
                            "[a-z](Auth|Authentication|Authorization|Security|Permissions?)[A-Z.]")
                    .in(PROGRAM_EXCEPT_COMPONENT),
            RULES.create(
                            "security-setting",
                            "a security setting",
                            WORDS,
                            "^[^=:]*"
                                    + words(
                                            AUTH,
                                            "security|cors|ssl|tls|password|secret|api key",
                                            "privileged|permissions|run as (user|non root)|privilege escalation")
                                    + "[^=:]*[=:]")
                    .in(CONFIGURATION),
            RULES.createForFiles(
                    "key-or-policy-file",
                    "a key or an access policy",
                    ".*\\.(pem|key|jks|p12|pfx|keystore|rego)",
                    "\\.htaccess|\\.htpasswd|CODEOWNERS|authorized_keys|sudoers",
                    "rbac/.*\\.ya?ml",
                    "[\\w-]*(rbac|cluster-?role|role-?binding|network-?policy)[\\w-]*\\.ya?ml",
                    "(firestore|storage)\\.rules"));

    private AccessControlRules() {}
}
