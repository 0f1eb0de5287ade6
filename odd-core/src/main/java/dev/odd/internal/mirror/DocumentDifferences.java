package dev.odd.internal.mirror;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Item;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Names the parts in which two versions of a document differ. */
final class DocumentDifferences {
    private DocumentDifferences() {}

    /** Returns the ids of the specs, tasks and entries that differ or that only one version has. */
    static List<String> find(FeatureDocument first, FeatureDocument second) {
        return Stream.of(
                        first.header().equals(second.header()) ? Stream.<String>empty() : Stream.of("the header"),
                        findItems(first.specs(), second.specs()),
                        findItems(first.tasks(), second.tasks()),
                        findItems(first.log(), second.log()))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    private static Stream<String> findItems(List<? extends Item> first, List<? extends Item> second) {
        Set<Item> commonItems = new HashSet<>(first);
        commonItems.retainAll(new HashSet<Item>(second));
        return Stream.<Item>concat(first.stream(), second.stream())
                .filter(item -> !commonItems.contains(item))
                .map(item -> item.id().isEmpty() ? "the Log" : item.id());
    }
}
