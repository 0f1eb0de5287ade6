package dev.odd.risk.internal.detector;

import static dev.odd.risk.RiskRule.Side.EXISTING;
import static dev.odd.risk.RiskRule.Side.LOST;
import static dev.odd.risk.RiskRule.Side.REMOVED;
import static dev.odd.risk.RiskRule.View.BLOCKS;
import static dev.odd.risk.RiskRule.View.CODE;
import static dev.odd.risk.RiskRule.View.FUNCTION;
import static dev.odd.risk.RiskRule.View.TEXT;
import static dev.odd.risk.internal.detector.FileFilters.JAVASCRIPT;
import static dev.odd.risk.internal.detector.FileFilters.PYTHON;
import static dev.odd.risk.internal.source.Regex.annotations;
import static dev.odd.risk.internal.source.Regex.anyOf;
import static dev.odd.risk.internal.source.Regex.calls;
import static dev.odd.risk.internal.source.Regex.ignoreCase;
import static dev.odd.risk.internal.source.Regex.methodCalls;
import static dev.odd.risk.internal.source.Regex.quoted;
import static dev.odd.risk.internal.source.Regex.words;

import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskRule;
import java.util.List;

/** The rules for item 3. They read only what is lost, because an addition breaks no user. */
final class ContractRules {
    private static final RuleFactory RULES = new RuleFactory(RiskItem.CONTRACTS, LOST);

    private static final String HTTP_METHOD = "get|post|put|patch|delete";
    private static final String ROUTER = "\\b(app|router|routes?|server|mux|api|group|http|[re])";
    /** A handler distinguishes a route from a client's request: a method reference, a named handler or a lambda. */
    private static final String HANDLER_ARGUMENT = anyOf(", ?[\\w.]*(::|[hH]andler|[cC]ontroller)", ", ?\\w+ ->");

    private static final String JSON_RESPONSE = "\\.(status\\(\\d+\\)\\.)?json\\(";
    private static final String GO_FLAG_SET = "\\b(p?flag|fs|[fF]lags(\\(\\))?|PersistentFlags\\(\\))";
    private static final String ROUTE_REASON = "a route is changed or removed";
    private static final String FLAG_REASON = "a command-line flag is changed or removed";
    private static final String EXPORT_REASON = "an export is changed or removed";

    static final List<RiskRule> TABLE = List.of(
            RULES.create(
                    "route-annotation",
                    ROUTE_REASON,
                    CODE,
                    annotations("(Get|Post|Put|Patch|Delete)(Mapping)?", "RequestMapping|Path|Controller"),
                    annotations("GET|POST|PUT|PATCH|DELETE"),
                    "^@\\w+" + methodCalls(HTTP_METHOD, "route|websocket"),
                    "^#\\[" + calls(HTTP_METHOD, "route")),
            RULES.create(
                    "route-registration",
                    ROUTE_REASON,
                    TEXT,
                    ROUTER + methodCalls(ignoreCase(HTTP_METHOD, "route|handle|HandleFunc")) + " ?[\"'`]([A-Z]+ )?/",
                    calls(ignoreCase(HTTP_METHOD, "handle|HandleFunc")) + " ?" + quoted("([A-Z]+ )?/[^\"'`]*")
                            + HANDLER_ARGUMENT,
                    calls("(re_)?path") + " ?r?" + quoted("[^\"']*")
                            + ", ?(\\w*views\\.|[\\w.]+\\.as_view|include\\(|[\\w.]+, name=)"),
            RULES.create(
                    "request-parameter",
                    "a request parameter is changed or removed",
                    CODE,
                    "@(RequestParam|RequestHeader|QueryParam|HeaderParam)(\\(.*\"\"| )",
                    calls("c\\.(Default)?Query(Param)?", "Query\\(\\)\\.Get", "req\\.query") + "\"\"",
                    calls("request\\.(args|GET|query_params)\\.get", "request\\.getParameter") + "\"\""),
            RULES.create(
                    "response",
                    "a response changes",
                    CODE,
                    "\\bres(ponse)?" + JSON_RESPONSE + ".",
                    "^return (jsonify|JsonResponse)\\(",
                    calls("c\\.JSON") + "(http\\.Status(OK|Created)|20\\d)",
                    "^@(ResponseStatus|HttpCode)\\(",
                    calls("res\\.(sendStatus|status)") + "\\d"),
            RULES.create(
                            "response-field",
                            "a field of a response is removed",
                            BLOCKS,
                            "\\b(res|Response|NextResponse)" + JSON_RESPONSE + " \\{ \\w+(:|,|$)")
                    .in(JAVASCRIPT),
            RULES.create(
                            "serializer-field",
                            "a field of a serializer is changed or removed",
                            BLOCKS,
                            "Serializer\\): \\{ (class Meta: \\{ fields ?=|\\w+ = serializers\\.)")
                    .in(PYTHON),
            RULES.create(
                            "model-field",
                            "a field of a model changes its default or is removed",
                            BLOCKS,
                            "\\((BaseModel|BaseSettings)\\): \\{ [a-z]\\w*:")
                    .in(PYTHON),
            RULES.create(
                            "serialization-option",
                            "how every message is serialized",
                            CODE,
                            words("setPropertyNamingStrategy|setSerializationInclusion"),
                            words("FAIL_ON_UNKNOWN_PROPERTIES|DisallowUnknownFields"))
                    .on(EXISTING),
            RULES.create(
                    "flag-property",
                    FLAG_REASON,
                    BLOCKS,
                    "\\b(cli|cobra)\\.(\\w+Flag|Command) \\{ (Name|Use|Aliases|Value|EnvVars):",
                    anyOf(calls("[fF]lags\\.\\w+"), "\\.option\\([^{]*")
                            + " \\{ (default|alias|char|choices|options|type):"),
            RULES.create(
                            "configuration-schema",
                            "a key of a configuration schema is removed",
                            BLOCKS,
                            ignoreCase("(config|options|settings)schema = z\\.object\\( \\{ \\w+:"))
                    .in(JAVASCRIPT),
            RULES.create(
                    "flag",
                    FLAG_REASON,
                    CODE,
                    calls("add_argument|add_parser|typer\\.Option"),
                    calls("AddCommand|RegisterCommand|addSubcommand|NewFlagSet"),
                    "\\bcobra\\.Command$",
                    methodCalls("Flag|Arg|[cC]ommand") + "\"\"[^\"]*\"\"\\)\\.",
                    annotations("\\w+\\.command"),
                    "^@" + calls("click\\.(option|argument)", "(CommandLine\\.)?Option", "Parameter"),
                    methodCalls("option|requiredOption|addOption") + "\"\"",
                    GO_FLAG_SET + methodCalls("(String|Bool|Int|Uint|Duration|Float|Var)\\w*"),
                    "^#\\[(arg|clap)\\("),
            RULES.create(
                    "configuration-key",
                    "a configuration key is changed or removed",
                    CODE,
                    "^@" + calls("Value|ConfigurationProperties|ConfigProperty"),
                    calls("viper\\.Get\\w*", "SetDefault", "(props|properties)\\.getProperty") + "\"\""),
            RULES.create(
                            "application-setting",
                            "a setting of the application is changed or removed",
                            TEXT,
                            "^[\\w.-]+ ?[:=] ?\\S")
                    .in("(^|/)application\\.(ya?ml|properties)$")
                    .on(REMOVED),
            RULES.create(
                    "serialized-name",
                    "a serialized name is changed or removed",
                    TEXT,
                    "^@(\\w+:)?" + words("Json[A-Z]\\w+|SerializedName|SerialName|XmlElement"),
                    "`.*\\b(json|yaml|toml|mapstructure):\"\\w",
                    "^#\\[serde\\(rename"),
            RULES.create("javascript-export", EXPORT_REASON, CODE, "^export \\*")
                    .in(JAVASCRIPT),
            RULES.create("commonjs-export", EXPORT_REASON, BLOCKS, "^module\\.exports = \\{ \\w+(:[^{]*)?$")
                    .in(JAVASCRIPT),
            RULES.create("union-member", "a value of an exported type is removed", CODE, "^export type \\w+ = .*\"\"")
                    .in(JAVASCRIPT),
            RULES.create("python-export", EXPORT_REASON, CODE, "^__all__ ?=").in(PYTHON),
            RULES.create(
                            "default-value",
                            "a default changes",
                            CODE,
                            "^(\\w+ )*(DEFAULT_\\w+|[dD]efault[A-Z]\\w*)(: \\w+| \\w+)? = (\"\"|\\d|[tT]rue|[fF]alse)")
                    .on(REMOVED),
            RULES.create(
                            "wire-format",
                            "the form in which a value is sent",
                            FUNCTION,
                            "\\.(do )?(write to|read from|(un)?marshal json|to json|from json|(de)?seriali[sz]e|to dict)$")
                    .on(REMOVED),
            RULES.create("module-export", EXPORT_REASON, CODE, "^exports ").in("module-info\\.java$"),
            RULES.create(
                            "interface-definition",
                            "an interface definition changes",
                            TEXT,
                            "^(?!\"?(description|summary|example|title|version)\"?:).")
                    .in(anyOf(
                            "\\.(proto|graphqls?|thrift|wsdl|xsd|schema\\.json)$",
                            "(openapi|swagger|asyncapi)[\\w.-]*\\.(ya?ml|json)$"))
                    .on(REMOVED));

    private ContractRules() {}
}
