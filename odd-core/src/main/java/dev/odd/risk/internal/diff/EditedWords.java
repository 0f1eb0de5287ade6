package dev.odd.risk.internal.diff;

import dev.odd.risk.internal.source.Identifiers;
import dev.odd.risk.internal.source.Statement;
import dev.odd.risk.internal.source.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the edited part of a rewritten statement. Statements with one prefix are compared once, on demand. */
final class EditedWords {
    private static final int MAX_ELEMENT_DEPTH = 4;

    /** An argument, a parameter or a list element: the range of its tokens, and their text. */
    private record Element(int start, int end, List<String> tokens) {}

    /** The scope of a statement, and its code up to the first bracket. */
    private record Prefix(String scopeName, String code) {}

    private record ParsedStatement(Statement statement, List<String> tokens, List<Element> elements) {}

    private final Map<Prefix, List<Statement>> removedByPrefix;
    private final Map<Prefix, List<Statement>> addedByPrefix;
    private final Map<Statement, String> wordsByStatement = new HashMap<>();

    EditedWords(List<Statement> removed, List<Statement> added) {
        this.removedByPrefix = groupByPrefix(removed);
        this.addedByPrefix = groupByPrefix(added);
    }

    /** Returns the words of {@code statement}, without the elements that its counterparts contain too. */
    String getWords(Statement statement) {
        Prefix prefix = getPrefix(statement);
        List<Statement> originals = removedByPrefix.remove(prefix);
        List<Statement> rewrites = addedByPrefix.remove(prefix);
        if (originals != null && rewrites != null) {
            List<ParsedStatement> before =
                    originals.stream().map(EditedWords::parse).toList();
            List<ParsedStatement> after =
                    rewrites.stream().map(EditedWords::parse).toList();
            putEditedWords(before, after);
            putEditedWords(after, before);
        }
        return wordsByStatement.getOrDefault(statement, statement.getWords());
    }

    private static Map<Prefix, List<Statement>> groupByPrefix(List<Statement> statements) {
        return statements.stream()
                .collect(Collectors.groupingBy(EditedWords::getPrefix, HashMap::new, Collectors.toList()));
    }

    private void putEditedWords(List<ParsedStatement> statements, List<ParsedStatement> counterparts) {
        Set<List<String>> unchangedElements = new HashSet<>();
        counterparts.forEach(
                counterpart -> counterpart.elements().forEach(element -> unchangedElements.add(element.tokens())));
        for (ParsedStatement parsed : statements) {
            BitSet unchangedIndexes = new BitSet();
            for (Element element : parsed.elements()) {
                if (unchangedElements.contains(element.tokens())) {
                    unchangedIndexes.set(element.start(), element.end());
                }
            }
            // Every operand of a condition affects its result.
            if (!parsed.statement().isCondition()) {
                List<String> editedTokens = IntStream.range(0, parsed.tokens().size())
                        .filter(index -> !unchangedIndexes.get(index))
                        .mapToObj(parsed.tokens()::get)
                        .toList();
                wordsByStatement.put(
                        parsed.statement(),
                        Identifiers.splitWords(Statement.truncate(Tokens.joinAsCode(editedTokens))));
            }
        }
    }

    private static Prefix getPrefix(Statement statement) {
        String code = statement.getCode();
        int end = 0;
        while (end < code.length() && "([{".indexOf(code.charAt(end)) < 0) {
            end++;
        }
        return new Prefix(statement.getScopeName(), code.substring(0, end));
    }

    private static ParsedStatement parse(Statement statement) {
        List<String> tokens = Tokens.of(statement.getFullText());
        List<Element> elements = new ArrayList<>();
        Deque<Integer> starts = new ArrayDeque<>();
        for (int index = 0; index < tokens.size(); index++) {
            String token = tokens.get(index);
            if (",)]}".contains(token) && !starts.isEmpty()) {
                int start = starts.pop();
                if (starts.size() < MAX_ELEMENT_DEPTH) {
                    elements.add(new Element(start, index, tokens.subList(start, index)));
                }
                if (token.equals(",")) {
                    starts.push(index + 1);
                }
            } else if ("([{".contains(token)) {
                starts.push(index + 1);
            }
        }
        return new ParsedStatement(statement, tokens, elements);
    }
}
