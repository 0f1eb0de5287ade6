package dev.odd.internal.util;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Updates of immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    public static <T> List<T> append(List<T> list, T element) {
        return concat(list, List.of(element));
    }

    public static <T> List<T> remove(List<T> list, Predicate<? super T> filter) {
        return list.stream().filter(filter.negate()).toList();
    }

    /** Replaces the element whose key equals that of {@code element}, or appends {@code element}. */
    public static <T> List<T> put(List<T> list, T element, Function<T, ?> keyExtractor) {
        Map<Object, T> byKey = new LinkedHashMap<>();
        append(list, element).forEach(each -> byKey.put(keyExtractor.apply(each), each));
        return List.copyOf(byKey.values());
    }
}
