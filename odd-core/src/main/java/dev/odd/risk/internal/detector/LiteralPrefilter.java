package dev.odd.risk.internal.detector;

import java.util.BitSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Selects, in one pass over a text, the rules that may match it: those of which a required literal occurs. Running every
 * pattern on every statement would take minutes for a large file.
 */
final class LiteralPrefilter {
    /** The low five bits of a character, which ignore letter case. A collision only adds a candidate. */
    private static final int SLOT_MASK = 31;

    /** A node of the trie of literals. */
    private static final class Node {
        final @Nullable Node[] children = new Node[SLOT_MASK + 1];
        final BitSet ruleIndexes = new BitSet(0);
    }

    private final Node root = new Node();

    /** Registers a rule that matches only text that contains one of {@code literals}. */
    void add(int ruleIndex, Set<String> literals) {
        for (String literal : literals) {
            Node node = root;
            for (int offset = 0; offset < literal.length(); offset++) {
                int slot = literal.charAt(offset) & SLOT_MASK;
                Node child = Objects.requireNonNullElseGet(node.children[slot], Node::new);
                node.children[slot] = child;
                node = child;
            }
            node.ruleIndexes.set(ruleIndex);
        }
    }

    BitSet findCandidates(String text) {
        BitSet candidates = new BitSet();
        candidates.or(root.ruleIndexes);
        for (int start = 0; start < text.length(); start++) {
            Node node = root;
            for (int offset = start; offset < text.length(); offset++) {
                node = node.children[text.charAt(offset) & SLOT_MASK];
                if (node == null) {
                    break;
                }
                if (!node.ruleIndexes.isEmpty()) {
                    candidates.or(node.ruleIndexes);
                }
            }
        }
        return candidates;
    }
}
