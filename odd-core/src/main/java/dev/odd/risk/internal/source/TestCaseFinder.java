package dev.odd.risk.internal.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the tests of JUnit, TestNG, Kotest, pytest, unittest, Go, Rust, and JavaScript's {@code it} and {@code test}. */
public final class TestCaseFinder {
    private static final Pattern TEST_ANNOTATION = Regex.compile(
            "@(\\w+\\.)*" + Regex.words("Test|ParameterizedTest|RepeatedTest|TestFactory|Property|Example"),
            "#\\[(\\w+::)?test\\b");
    private static final Pattern ANNOTATED_FUNCTION = Regex.compile("`(?<quoted>[^`]++)`", "\\b(?<name>\\w++)\\(");
    private static final Pattern NAMED_FUNCTION =
            Pattern.compile("(?:(?:async )?def (?=test)|func (?:\\([^)]*+\\) )?(?=Test(?!Main\\b)))(\\w++)\\(");
    private static final String MODIFIER = "(?:\\.(?:only|skip|todo|fixme|concurrent|serial|failing))*+";
    private static final String EACH_TABLE = "(?:\\.each\\(.*\\)(?=\\())?";
    private static final String INLINE_REQUIRE = "require\\([\"'](?:node:test|ava|tape?)[\"']\\)(?:\\.(?:it|test))?";
    private static final String TEST_FUNCTION =
            "(?:await )?(?:(?:(?:t|Deno)\\.)?[xf]?(?:it|test)|" + INLINE_REQUIRE + ")";
    private static final Pattern TEST_CALL =
            Pattern.compile(TEST_FUNCTION + MODIFIER + EACH_TABLE + "\\( ?([\"'`])(?<name>.*?)\\1");

    private static final Pattern DISABLING_ANNOTATION = Regex.compile(
            "@(\\w+\\.)*(Disabled|Ignore|skip|xfail)\\b", "@Test\\(.*\\benabled ?= ?false", "#\\[ignore\\b");
    private static final Pattern DISABLED_CALL = Regex.compile(
            "(await )?x(it|test|describe)\\b",
            "(" + TEST_FUNCTION + "|(await )?(describe|suite))(\\.\\w+)?\\.(skip|todo|fixme)\\b");
    private static final Pattern UNCONDITIONAL_SKIP = Regex.compile(
            "t\\.Skip(f|Now)?\\(", "(pytest\\.skip|self\\.skipTest|(t|this)\\.skip)\\(", "(skip|todo): (true|[\"'])");

    private TestCaseFinder() {}

    /** Returns the tests in {@code source}, in order. A test within another is part of its body. */
    public static List<TestCase> find(Syntax syntax, String source) {
        List<Statement> statements = StatementReader.readVerbatim(syntax, source);
        List<TestCase> tests = new ArrayList<>();
        Set<Statement> disabled = new HashSet<>();
        List<Statement> annotations = new ArrayList<>();
        int index = 0;
        while (index < statements.size()) {
            Statement statement = statements.get(index++);
            if (statement.getCode().startsWith("@") || statement.getCode().startsWith("#[")) {
                annotations.add(statement);
                continue;
            }
            if (anyStartsWith(annotations, DISABLING_ANNOTATION)
                    || DISABLED_CALL.matcher(statement.getText()).lookingAt()
                    || statement.findBlockHeader().filter(disabled::contains).isPresent()) {
                disabled.add(statement);
            }
            Optional<String> name = findTestName(statement, anyStartsWith(annotations, TEST_ANNOTATION));
            annotations.clear();
            if (name.isPresent()) {
                List<Statement> body = readBody(statement, statements.subList(index, statements.size()));
                tests.add(new TestCase(
                        name.get(), statement, body, disabled.contains(statement) || skipsItself(statement, body)));
                index += body.size();
            }
        }
        return tests;
    }

    private static Optional<String> findTestName(Statement statement, boolean hasTestAnnotation) {
        String text = statement.getText();
        Matcher annotated = ANNOTATED_FUNCTION.matcher(text);
        if (hasTestAnnotation && annotated.find()) {
            return Optional.of(Objects.requireNonNullElse(annotated.group("name"), annotated.group("quoted")));
        }
        Matcher function = NAMED_FUNCTION.matcher(text);
        if (function.lookingAt()) {
            return Optional.of(function.group(1));
        }
        Matcher call = TEST_CALL.matcher(text);
        return call.lookingAt() ? Optional.of(call.group("name")) : Optional.empty();
    }

    /** A statement that starts with a comma or a parenthesis continues the header behind an object literal. */
    private static List<Statement> readBody(Statement header, List<Statement> following) {
        Set<Statement> members = new HashSet<>(Set.of(header));
        int count = 0;
        for (Statement statement : following) {
            boolean continuesHeader =
                    statement.getCode().startsWith(",") || statement.getCode().startsWith(")");
            if (!continuesHeader
                    && statement.findBlockHeader().filter(members::contains).isEmpty()) {
                break;
            }
            members.add(statement);
            count++;
        }
        return following.subList(0, count);
    }

    private static boolean skipsItself(Statement header, List<Statement> body) {
        List<Statement> unconditional = body.stream()
                .filter(statement ->
                        statement.findBlockHeader().filter(header::equals).isPresent())
                .toList();
        return anyStartsWith(unconditional, UNCONDITIONAL_SKIP);
    }

    private static boolean anyStartsWith(List<Statement> statements, Pattern pattern) {
        return statements.stream()
                .anyMatch(statement -> pattern.matcher(statement.getText()).lookingAt());
    }
}
