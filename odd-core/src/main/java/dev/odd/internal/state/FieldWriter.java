package dev.odd.internal.state;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes nested values into a flat map, under keys such as {@code workers.0.name}. */
final class FieldWriter {
    private final Map<String, String> fields;
    private final String prefix;

    FieldWriter(Map<String, String> fields) {
        this(fields, "");
    }

    private FieldWriter(Map<String, String> fields, String prefix) {
        this.fields = fields;
        this.prefix = prefix;
    }

    static Map<String, String> toMap(Consumer<FieldWriter> encoder) {
        Map<String, String> fields = new HashMap<>();
        encoder.accept(new FieldWriter(fields));
        return fields;
    }

    FieldWriter put(String key, String value) {
        fields.put(prefix + key, value);
        return this;
    }

    FieldWriter put(String key, long value) {
        return put(key, Long.toString(value));
    }

    FieldWriter put(String key, boolean value) {
        return put(key, Boolean.toString(value));
    }

    FieldWriter put(String key, Optional<String> value) {
        value.ifPresent(text -> put(key, text));
        return this;
    }

    <T> FieldWriter putObject(String key, T value, BiConsumer<FieldWriter, T> encoder) {
        encoder.accept(new FieldWriter(fields, prefix + key + "."), value);
        return this;
    }

    <T> FieldWriter putOptional(String key, Optional<T> value, BiConsumer<FieldWriter, T> encoder) {
        value.ifPresent(present -> put(key, true).putObject(key, present, encoder));
        return this;
    }

    <T> FieldWriter putList(String key, Collection<T> values, BiConsumer<FieldWriter, T> encoder) {
        int index = 0;
        for (T value : values) {
            putObject(key + "." + index++, value, encoder);
        }
        return values.isEmpty() ? this : put(key, index);
    }

    FieldWriter putStrings(String key, Collection<String> values) {
        return putList(key, values, (writer, value) -> writer.put("value", value));
    }

    FieldWriter putMap(String key, Map<String, String> values) {
        return putList(
                key,
                new TreeMap<>(values).entrySet(),
                (writer, entry) -> writer.put("key", entry.getKey()).put("value", entry.getValue()));
    }
}
