package dev.odd.risk.internal.detector;

import dev.odd.risk.RiskRule;
import dev.odd.risk.RiskRule.Side;
import dev.odd.risk.RiskRule.View;
import dev.odd.risk.Signal;
import dev.odd.risk.internal.diff.FileDiff;
import dev.odd.risk.internal.source.Declaration;
import dev.odd.risk.internal.source.Identifiers;
import dev.odd.risk.internal.source.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Applies a table of {@link RiskRule}s. Each rule raises at most one signal in a file, and they keep its order. */
final class RuleTableDetector implements RiskDetector {
    /** The indexes of the rules that read the same text, which is then computed and scanned once. */
    private record RuleGroup(Side side, View view, BitSet ruleIndexes, LiteralPrefilter prefilter) {}

    private final List<RiskRule> rules;
    private final List<RuleGroup> groups = new ArrayList<>();

    private RuleTableDetector(List<RiskRule> rules, Function<Pattern, Set<String>> toRequiredLiterals) {
        this.rules = rules;
        for (int index = 0; index < rules.size(); index++) {
            RuleGroup group = findOrAddGroup(rules.get(index));
            group.ruleIndexes().set(index);
            group.prefilter()
                    .add(index, toRequiredLiterals.apply(rules.get(index).pattern()));
        }
    }

    /** Returns a detector for rules whose patterns use only the syntax that {@link RequiredLiterals} supports. */
    static RuleTableDetector withPrefilter(List<RiskRule> rules) {
        return new RuleTableDetector(rules, pattern -> RequiredLiterals.find(pattern.pattern()));
    }

    static RuleTableDetector withoutPrefilter(List<RiskRule> rules) {
        return new RuleTableDetector(rules, _ -> RequiredLiterals.NONE);
    }

    @Override
    public List<Signal> detect(FileDiff file, RepositoryIndex repository) {
        Map<Side, List<Statement>> statementsBySide = new EnumMap<>(Side.class);
        Map<Integer, Signal> signalsByRuleIndex = new TreeMap<>();
        for (RuleGroup group : groups) {
            BitSet applicable = new BitSet();
            group.ruleIndexes().stream()
                    .filter(index -> rules.get(index).files().test(file.getPath()))
                    .forEach(applicable::set);
            if (applicable.isEmpty()) {
                continue;
            }
            List<Statement> statements =
                    statementsBySide.computeIfAbsent(group.side(), side -> selectStatements(file, side));
            if (group.view() == View.PATH) {
                applicable.stream()
                        .forEach(index -> matchPath(rules.get(index), file, statements)
                                .ifPresent(signal -> signalsByRuleIndex.put(index, signal)));
            } else {
                signalsByRuleIndex.putAll(matchStatements(group, applicable, file, statements));
            }
        }
        return List.copyOf(signalsByRuleIndex.values());
    }

    private RuleGroup findOrAddGroup(RiskRule rule) {
        for (RuleGroup group : groups) {
            if (group.side() == rule.side() && group.view() == rule.view()) {
                return group;
            }
        }
        groups.add(new RuleGroup(rule.side(), rule.view(), new BitSet(), new LiteralPrefilter()));
        return groups.getLast();
    }

    private Map<Integer, Signal> matchStatements(
            RuleGroup group, BitSet pendingIndexes, FileDiff file, List<Statement> statements) {
        Map<Integer, Signal> signalsByRuleIndex = new HashMap<>();
        // The edited words are a part of the words, and far more expensive to compute.
        View prefilterView = group.view() == View.EDITED_WORDS ? View.WORDS : group.view();
        for (Statement statement : statements) {
            BitSet candidates = group.prefilter().findCandidates(render(file, statement, prefilterView));
            candidates.and(pendingIndexes);
            for (int index = candidates.nextSetBit(0); index >= 0; index = candidates.nextSetBit(index + 1)) {
                RiskRule rule = rules.get(index);
                if (rule.pattern()
                                .matcher(render(file, statement, group.view()))
                                .find()
                        && isOnSide(file, statement, group.side())) {
                    signalsByRuleIndex.put(index, createSignal(rule, file, statement.getLine()));
                    pendingIndexes.clear(index);
                }
            }
        }
        return signalsByRuleIndex;
    }

    private static Optional<Signal> matchPath(RiskRule rule, FileDiff file, List<Statement> statements) {
        if (!rule.pattern().matcher(file.getPath()).find()
                && !rule.pattern().matcher(file.getChange().oldPath()).find()) {
            return Optional.empty();
        }
        boolean needsRemoval = rule.side() == Side.REMOVED || rule.side() == Side.LOST;
        return statements.stream()
                .filter(statement -> isOnSide(file, statement, rule.side()))
                .findFirst()
                .map(Statement::getLine)
                .or(() -> file.isOpaque() && !needsRemoval ? Optional.of(1) : Optional.empty())
                .map(line -> createSignal(rule, file, line));
    }

    private static List<Statement> selectStatements(FileDiff file, Side side) {
        return switch (side) {
            case REMOVED, LOST -> file.getRemoved();
            case EITHER -> file.listChanged();
            case EXISTING -> file.listChangedInExistingCode();
            case REORDERED -> file.listReordered();
            case AROUND -> file.listInChangedFunctions(_ -> true);
            case AROUND_CONDITION -> file.listInChangedFunctions(Statement::isCondition);
            case AROUND_FIELDS -> file.listAllIfFieldsChanged();
        };
    }

    /** Whether a statement is lost is expensive to decide, so it is checked only after a match. */
    private static boolean isOnSide(FileDiff file, Statement statement, Side side) {
        return side != Side.LOST || file.isLost(statement);
    }

    private static String render(FileDiff file, Statement statement, View view) {
        return switch (view) {
            case PATH -> file.getPath();
            case CODE -> statement.getCode();
            case TEXT -> statement.getText();
            case BLOCKS -> statement.getTextInBlocks();
            case WORDS -> statement.getWords();
            case EDITED_WORDS -> file.getEditedWords(statement);
            case FUNCTION ->
                statement
                        .findOwner()
                        .filter(owner -> owner.kind() == Declaration.Kind.FUNCTION)
                        .map(function -> Identifiers.splitWords(function.typeName() + "." + function.name()))
                        .orElse("");
        };
    }

    private static Signal createSignal(RiskRule rule, FileDiff file, int line) {
        return new Signal(rule.id(), rule.item(), rule.strength(), file.getPath(), line, rule.reason());
    }
}
