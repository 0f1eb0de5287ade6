package dev.odd.internal.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads what {@link FieldWriter} wrote. A missing or malformed value causes an {@link IllegalArgumentException}. */
final class FieldReader {
    private final Map<String, String> fields;
    private final String prefix;

    FieldReader(Map<String, String> fields) {
        this(fields, "");
    }

    private FieldReader(Map<String, String> fields, String prefix) {
        this.fields = fields;
        this.prefix = prefix;
    }

    Optional<String> findString(String key) {
        return Optional.ofNullable(fields.get(prefix + key));
    }

    String getString(String key) {
        return findString(key).orElseThrow(() -> new IllegalArgumentException("Missing field " + prefix + key));
    }

    int getInt(String key) {
        return Integer.parseInt(getString(key));
    }

    long getLong(String key) {
        return Long.parseLong(getString(key));
    }

    /** Returns false if the field is missing. */
    boolean getBoolean(String key) {
        return Boolean.parseBoolean(fields.get(prefix + key));
    }

    <T> T getObject(String key, Function<FieldReader, T> decoder) {
        return decoder.apply(new FieldReader(fields, prefix + key + "."));
    }

    <T> Optional<T> findObject(String key, Function<FieldReader, T> decoder) {
        return getBoolean(key) ? Optional.of(getObject(key, decoder)) : Optional.empty();
    }

    <T> List<T> getList(String key, Function<FieldReader, T> decoder) {
        return IntStream.range(0, findString(key).map(Integer::parseInt).orElse(0))
                .mapToObj(index -> getObject(key + "." + index, decoder))
                .toList();
    }

    List<String> getStrings(String key) {
        return getList(key, reader -> reader.getString("value"));
    }

    <K, V> Map<K, V> getMap(String key, Function<FieldReader, K> keyDecoder, Function<FieldReader, V> valueDecoder) {
        Map<K, V> map = new HashMap<>();
        getList(key, Function.identity()).forEach(entry -> map.put(keyDecoder.apply(entry), valueDecoder.apply(entry)));
        return map;
    }

    Map<String, String> getMap(String key) {
        return getMap(key, entry -> entry.getString("key"), entry -> entry.getString("value"));
    }
}
