package dev.odd.risk.internal.diff;

import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Regex;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Syntax;
import dev.odd.risk.internal.source.Tokens;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives equal keys to statements that differ only in optional syntax or in renamed identifiers. */
final class StatementNormalizer {
    private static final String RENAMED_PLACEHOLDER = "\0";
    private static final Set<String> OPTIONAL_TOKENS =
            Set.of("final", "const", "let", "var", "val", "readonly", "override", ",", ";", "{", "}");
    private static final Set<String> EXPRESSION_PREFIXES = Set.of("if", "elif", "while", "return", "=");

    /** A replacement that is tried only on text that contains {@code trigger}. */
    private record Rewrite(String trigger, Pattern pattern, String replacement) {
        Rewrite(String trigger, String regex, String replacement) {
            this(trigger, Pattern.compile(regex), replacement);
        }

        String apply(String text) {
            return text.contains(trigger) ? pattern.matcher(text).replaceAll(replacement) : text;
        }
    }

    private static final List<Rewrite> OPTIONAL_SYNTAX = List.of(
            new Rewrite("this.", "\\bthis\\.", ""),
            new Rewrite("u\"", "\\bu(?=\")", ""),
            new Rewrite("u'", "\\bu(?=')", ""),
            new Rewrite("@N", "@(Nullable|Non[nN]ull) ", ""),
            new Rewrite("super(", "(?<=\\bsuper\\()\\w++, self(?=\\))", ""),
            // Explicit type arguments, casts, concatenated literals, and parentheses around a lambda's parameter.
            new Rewrite(">(", "(?<=\\w)<[\\w<>,.?\\[\\] ]{0,200}>(?=\\()", ""),
            new Rewrite(" as ", " as [\\w.]++(?=[),]|$)", ""),
            new Rewrite("+", "\" ?\\+ ?\"", ""),
            new Rewrite(">", "\\((\\w++)\\)(?= ?[=-]>)", "$1"));
    private static final String TRAILING_TYPE = "(?:const |let |var |val )?(\\w++): [^=(]++";
    private static final String LEADING_TYPE = "(?:final )?[A-Z][\\w<>,.?\\[\\] ]{0,200} (\\w++) ";
    private static final Pattern TYPED_LOCAL = Pattern.compile(Regex.anyOf(TRAILING_TYPE, LEADING_TYPE) + "(?== )");
    private static final Pattern DEFAULT_VALUE = Pattern.compile("=[^,)]*");

    private final StatementDiff diff;
    private final RenamedNames renamedNames;

    StatementNormalizer(StatementDiff diff, RenamedNames renamedNames) {
        this.diff = diff;
        this.renamedNames = renamedNames;
    }

    /** The key includes an annotation's target and the enclosing function, unless they were renamed. */
    ScopedKey getKey(Statement statement) {
        String targetName = diff.getAnnotationTargets().getTargetName(statement);
        boolean isInSameFunction = statement.isInFunction()
                && statement.findOwner().stream()
                        .noneMatch(owner -> renamedNames.containsDeclaration(owner.name())
                                || renamedNames.containsDeclaration(owner.typeName()));
        return new ScopedKey(
                normalize(statement),
                isInSameFunction ? statement.getScopeName() : "",
                renamedNames.containsDeclaration(targetName) ? "" : targetName);
    }

    /** A declaration keeps the names that its callers depend on. */
    private String normalize(Statement statement) {
        Syntax syntax = diff.getSyntax();
        Optional<Declaration> declaration = statement.findDeclaration();
        if (declaration.isPresent() && syntax == Syntax.PYTHON) {
            return removeTypeHints(statement, declaration.get());
        }
        if (declaration.isPresent() && declaration.get().kind().isType()) {
            return statement.getKey();
        }
        // Kotlin callers pass arguments by name, and frameworks bind annotated parameters by name.
        boolean bindsParameterNames = declaration.isPresent()
                && (syntax == Syntax.KOTLIN || statement.getFullText().contains("@RequestParam "));
        List<String> tokens = tokenize(statement);
        BitSet keyIndexes = syntax == Syntax.JAVASCRIPT ? Tokens.findKeyIndexes(tokens) : new BitSet();
        StringBuilder key = new StringBuilder();
        for (int index = 0; index < tokens.size(); index++) {
            String token = tokens.get(index);
            boolean canBeLocal = !bindsParameterNames
                    && (index == 0 || !tokens.get(index - 1).equals("."));
            if (!keyIndexes.get(index) && isRenamed(statement, token, canBeLocal)) {
                key.append(RENAMED_PLACEHOLDER);
            } else if (!OPTIONAL_TOKENS.contains(token)) {
                key.append(token);
            }
        }
        return key.toString();
    }

    private boolean isRenamed(Statement statement, String token, boolean canBeLocal) {
        if (renamedNames.isEmpty() || !Character.isJavaIdentifierPart(token.charAt(0))) {
            return false;
        }
        return (!statement.isDeclaration() && renamedNames.containsDeclaration(token))
                || (canBeLocal && renamedNames.containsLocal(statement, token));
    }

    private static List<String> tokenize(Statement statement) {
        String text = statement.getFullText();
        for (Rewrite rewrite : OPTIONAL_SYNTAX) {
            text = rewrite.apply(text);
        }
        Matcher typedLocal = TYPED_LOCAL.matcher(text);
        if (!statement.isDeclaration() && typedLocal.lookingAt()) {
            text = typedLocal.replaceFirst("$1$2");
        }
        List<String> tokens = Tokens.of(text);
        removeOuterParentheses(tokens, tokens.size() - (text.endsWith(":") ? 2 : 1));
        return tokens;
    }

    /** A formatter puts a whole expression in parentheses to wrap it. */
    private static void removeOuterParentheses(List<String> tokens, int closeIndex) {
        int depth = 0;
        for (int index = closeIndex; index > 0; index--) {
            depth -= Tokens.getDepthChange(tokens.get(index), "(", ")");
            if (depth <= 0) {
                if (index < closeIndex && EXPRESSION_PREFIXES.contains(tokens.get(index - 1))) {
                    tokens.remove(closeIndex);
                    tokens.remove(index);
                }
                return;
            }
        }
    }

    /** Python does not enforce type hints, so a declaration is its name, its parameters and their default values. */
    private static String removeTypeHints(Statement statement, Declaration declaration) {
        String text = statement.getFullText();
        if (declaration.kind() == Declaration.Kind.FIELD) {
            String initializer = text.contains("=") ? text.substring(text.indexOf('=')) : "";
            return declaration.qualifiedName() + Statement.stripFormatting(initializer);
        }
        if (declaration.kind().isType()) {
            return statement.getKey().replace("(object)", "");
        }
        List<String> defaultValues = DEFAULT_VALUE
                .matcher(text)
                .results()
                .map(value -> Statement.stripFormatting(value.group()))
                .toList();
        return text.endsWith(":")
                ? declaration.qualifiedName() + declaration.signature() + defaultValues
                : statement.getKey();
    }
}
