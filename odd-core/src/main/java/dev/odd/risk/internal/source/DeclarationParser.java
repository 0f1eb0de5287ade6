package dev.odd.risk.internal.source;

import dev.odd.risk.internal.source.Declaration.Kind;
import dev.odd.risk.internal.source.Declaration.Visibility;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognizes the declaration in a statement that is at the top level of a file, or directly in a type. */
final class DeclarationParser {
    private static final int MAX_STATEMENT_LENGTH = 1_500;

    private static final String TYPE_KEYWORD = Regex.anyOf(
            "class|@?interface|enum|record|object|struct|trait|type|namespace|mod", "impl(?:<.*?>)?(?: .* for)?");
    private static final Pattern TYPE = Pattern.compile("(?:enum |const )?" + TYPE_KEYWORD + " (?<name>\\w+)");

    private static final String FUNCTION_KEYWORD = "(?:def|fun|function\\*?|(?:const )?fn|func) ";
    private static final String GO_RECEIVER = "(?:\\((?:\\w+ )?\\*?(?<receiver>\\w+)[^)]*+\\) )?";
    private static final String KOTLIN_RECEIVER = "(?:<[^(]*?> ?)?(?:\\w+\\.)?";
    private static final String TYPE_PARAMETERS = "(?:<[^(]*>|\\[[^(]*])?";
    private static final Pattern FUNCTION = Pattern.compile(
            FUNCTION_KEYWORD + GO_RECEIVER + KOTLIN_RECEIVER + "(?<name>\\w+) ?" + TYPE_PARAMETERS + "\\(");

    private static final String VARIABLE = "(?:const |let |var )?(?<name>#?\\w+)(?:: [^=]*+)?";
    private static final String FUNCTION_EXPRESSION =
            "(?<async>async )?" + Regex.anyOf("function\\b[^(]*+\\(", "(?:<[^(]*>)?\\((?=.*=>|[^)]*$)");
    private static final Pattern FUNCTION_VARIABLE = Pattern.compile(VARIABLE + " ?= ?" + FUNCTION_EXPRESSION);
    private static final Pattern FUNCTION_PROPERTY = Pattern.compile("(?<name>\\w+)\\??: \\((?=[^()]*+\\) ?=>)");
    private static final Pattern METHOD =
            Pattern.compile("(?<type>[\\w<>\\[\\],.?&@ ]*? )?\\*?(?<name>#?\\w+)\\??(?:<[^(]*>)? ?\\(");
    private static final Pattern INJECTING_CONSTRUCTOR = Pattern.compile("constructor\\(.*\\b(private|readonly) ");

    private static final Pattern JAVA_FIELD = Pattern.compile("(?<type>[\\w<>\\[\\],.? ]+) (?<name>\\w+)(?: ?=|$)");
    private static final Pattern VARIABLE_FIELD = Pattern.compile("(?:const |let |var |val )+(?<name>\\w+)");
    private static final Pattern EXPORTED_VARIABLE = Pattern.compile("(?:const |let |var |(?=\\w++ ?=))(?<name>\\w+)");
    private static final Pattern TYPED_FIELD = Pattern.compile("(?<name>\\w+)(?=\\??:| [\\w*\\[])");
    private static final Pattern AROUND_FIELD_TYPE = Regex.compile("^\\??:", "=.*", "\"\".*", ",$");
    private static final Pattern ENUM_CONSTANT = Pattern.compile("(?<name>[A-Z]\\w*+)(?= ?[(=]|$)");
    private static final Pattern PYTHON_CONSTANT = Pattern.compile("(?<name>[A-Z][A-Z0-9_]*+) ?[:=]");
    private static final Set<String> KEYWORDS = Set.of(
            "if",
            "for",
            "while",
            "switch",
            "catch",
            "return",
            "import",
            "package",
            "else",
            "try",
            "except",
            "finally",
            "const",
            "var",
            "use",
            "extends",
            "implements");

    private final Syntax syntax;
    private final @Nullable Declaration owner;
    private final Modifiers modifiers;
    /** The statement without its modifiers. */
    private final String text;

    private final boolean isCalledIndirectly;

    private DeclarationParser(
            Syntax syntax, String statement, @Nullable Declaration owner, boolean isCalledIndirectly) {
        this.syntax = syntax;
        this.owner = owner;
        this.modifiers = Modifiers.parse(statement);
        this.text = statement.substring(modifiers.length());
        this.isCalledIndirectly =
                isCalledIndirectly || INJECTING_CONSTRUCTOR.matcher(text).lookingAt();
    }

    /**
     * Returns the declaration that {@code statement} makes as a member of {@code owner}.
     *
     * @param isCalledIndirectly whether it is only called through a supertype or by dependency injection, so that no
     *     other file depends on its signature
     */
    static Optional<Declaration> parse(
            Syntax syntax, String statement, @Nullable Declaration owner, boolean isCalledIndirectly) {
        if (!syntax.hasDeclarations()) {
            return Optional.empty();
        }
        String truncated = statement.substring(0, Math.min(statement.length(), MAX_STATEMENT_LENGTH));
        DeclarationParser parser = new DeclarationParser(syntax, truncated, owner, isCalledIndirectly);
        return parser.match(TYPE)
                .map(parser::createType)
                .or(parser::parseCompanionObject)
                .or(parser::parseConstant)
                .or(parser::parseFunction)
                .or(parser::parseField)
                .filter(declaration -> declaration.kind() == Kind.FUNCTION || !KEYWORDS.contains(declaration.name()));
    }

    private Declaration createType(Matcher header) {
        String name = header.group("name");
        if (text.startsWith("impl")) {
            return new Declaration(
                    Kind.IMPLEMENTATION, Visibility.PUBLIC, "", name, "impl " + name, Signature.EMPTY, false);
        }
        Signature signature = text.startsWith("(", header.end()) && syntax != Syntax.PYTHON
                ? SignatureParser.parseComponents(syntax, text, header.end() + 1)
                : Signature.EMPTY;
        return create(getTypeKind(), name, signature);
    }

    /** The members of a companion object are used through the name of its class. */
    private Optional<Declaration> parseCompanionObject() {
        return Optional.ofNullable(owner)
                .filter(_ -> text.startsWith("companion object"))
                .map(type -> new Declaration(
                        Kind.OBJECT,
                        Collections.min(List.of(type.visibility(), getVisibility(type.name()))),
                        "",
                        type.name(),
                        type.name() + ".Companion",
                        Signature.EMPTY,
                        true));
    }

    private Kind getTypeKind() {
        if (text.startsWith("object ")) {
            return Kind.OBJECT;
        }
        if (text.startsWith("enum ") || text.startsWith("const enum ")) {
            return Kind.ENUM;
        }
        boolean isInterface = text.startsWith("interface") || text.startsWith("trait") || text.endsWith(" interface");
        return isInterface ? Kind.INTERFACE : Kind.CLASS;
    }

    private Optional<Declaration> parseConstant() {
        if (syntax == Syntax.PYTHON) {
            return match(PYTHON_CONSTANT).map(field -> create(Kind.FIELD, field.group("name"), Signature.EMPTY));
        }
        if (owner == null || owner.kind() != Kind.ENUM) {
            return Optional.empty();
        }
        Declaration type = owner;
        return match(ENUM_CONSTANT)
                .map(constant -> constant.group("name"))
                .filter(name -> !name.equals(type.name()))
                .map(name -> new Declaration(
                        Kind.FIELD,
                        type.visibility(),
                        type.name(),
                        name,
                        qualify(type.name(), name),
                        Signature.EMPTY,
                        true));
    }

    private Optional<Declaration> parseFunction() {
        Optional<Matcher> header = match(FUNCTION);
        if (syntax == Syntax.JAVASCRIPT) {
            header = header.or(() -> match(FUNCTION_VARIABLE)).or(() -> matchMember(FUNCTION_PROPERTY));
        }
        if (syntax == Syntax.JAVA || syntax == Syntax.JAVASCRIPT || syntax == Syntax.GO) {
            header = header.or(() -> matchMember(METHOD));
        }
        return header.map(this::createFunction);
    }

    private Declaration createFunction(Matcher header) {
        String name = header.group("name");
        boolean isAsync = modifiers.isAsync() || findGroup(header, "async").isPresent();
        Signature signature = SignatureParser.parseFunction(
                syntax, text, header.end(), findGroup(header, "type").orElse(""), isAsync);
        return findGroup(header, "receiver")
                .map(receiver -> create(Kind.FUNCTION, receiver, getVisibility(receiver), name, signature))
                .orElseGet(() -> create(Kind.FUNCTION, name, signature));
    }

    private Optional<Declaration> parseField() {
        if (syntax == Syntax.JAVA) {
            return matchMember(JAVA_FIELD)
                    .map(field ->
                            create(Kind.FIELD, field.group("name"), Signature.ofField(field.group("type"), false)));
        }
        return match(modifiers.isExported() ? EXPORTED_VARIABLE : VARIABLE_FIELD)
                .map(field -> create(Kind.FIELD, field.group("name"), Signature.EMPTY))
                .or(() -> matchMember(TYPED_FIELD)
                        .map(field -> create(
                                Kind.FIELD, field.group("name"), parseFieldSignature(text.substring(field.end())))));
    }

    /** Python does not enforce a field's type, and a field with a default value is optional there. */
    private Signature parseFieldSignature(String suffix) {
        return syntax == Syntax.PYTHON
                ? Signature.ofField("", suffix.contains("="))
                : Signature.ofField(AROUND_FIELD_TYPE.matcher(suffix).replaceAll(""), suffix.startsWith("?"));
    }

    private Declaration create(Kind kind, String name, Signature signature) {
        return owner == null
                ? create(kind, "", Visibility.PUBLIC, name, signature)
                : create(kind, owner.name(), owner.visibility(), name, signature);
    }

    private Declaration create(
            Kind kind, String typeName, Visibility typeVisibility, String name, Signature signature) {
        Visibility visibility = Collections.min(List.of(typeVisibility, getVisibility(name)));
        return new Declaration(
                kind,
                visibility,
                typeName,
                name,
                qualify(typeName, name),
                signature,
                typeName.isEmpty() || modifiers.isStatic() || (owner != null && owner.kind() == Kind.OBJECT));
    }

    private Visibility getVisibility(String name) {
        return isCalledIndirectly ? Visibility.FILE : modifiers.getVisibility(syntax, name, owner);
    }

    private Optional<Matcher> match(Pattern pattern) {
        return Optional.of(pattern.matcher(text)).filter(Matcher::lookingAt);
    }

    private Optional<Matcher> matchMember(Pattern pattern) {
        return owner == null ? Optional.empty() : match(pattern);
    }

    private static Optional<String> findGroup(Matcher matcher, String name) {
        return matcher.namedGroups().containsKey(name) ? Optional.ofNullable(matcher.group(name)) : Optional.empty();
    }

    private static String qualify(String typeName, String name) {
        return typeName.isEmpty() || typeName.equals(name) ? name : typeName + "." + name;
    }
}
