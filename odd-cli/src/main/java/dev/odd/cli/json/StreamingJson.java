package dev.odd.cli.json;

import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * Reads JSON as maps, and writes maps and records, with Jackson's streaming API. Initializing an object mapper would
 * add half to the lifetime of a hook's or a command's process.
 */
public final class StreamingJson {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /** A value that is already JSON, and whose members keep their order. */
    public record Raw(String json) {}

    private StreamingJson() {}

    /**
     * Parses one JSON object. A JSON null becomes a null value.
     *
     * @throws IOException if {@code bytes} hold anything else
     */
    public static JsonObject parseObject(byte[] bytes) throws IOException {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), bytes)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new StreamReadException(parser, "expected an object");
            }
            Map<String, Object> members = readMembers(parser);
            if (parser.nextToken() != null) {
                throw new StreamReadException(parser, "unexpected content after the object");
            }
            return new JsonObject(members);
        } catch (JacksonException e) {
            String location = e.getLocation() == null
                    ? ""
                    : ", on line " + e.getLocation().getLineNr();
            throw new IOException(e.getOriginalMessage() + location, e);
        }
    }

    /** Formats maps, records, lists and scalars on one line. Keys are sorted, so equal maps give equal text. */
    public static String format(Map<String, ?> members) {
        return format(members, ObjectWriteContext.empty());
    }

    /** Formats a map or a public record for a person to read. Record components keep their order. */
    public static String formatIndented(Object value) {
        return format(value, new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return createPrettyPrinter();
            }
        });
    }

    /** Returns a printer that indents by two spaces, as {@code JSON.stringify} does. */
    public static PrettyPrinter createPrettyPrinter() {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }

    private static String format(Object value, ObjectWriteContext context) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = FACTORY.createGenerator(context, text)) {
            writeValue(generator, value);
        }
        return text.toString();
    }

    private static Map<String, Object> readMembers(JsonParser parser) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            members.put(name, readValue(parser));
        }
        return members;
    }

    private static @Nullable Object readValue(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> readMembers(parser);
            case START_ARRAY -> {
                List<@Nullable Object> elements = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    elements.add(readValue(parser));
                }
                yield elements;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> null;
            default -> parser.getString();
        };
    }

    private static void writeRecord(JsonGenerator generator, Record record) {
        generator.writeStartObject();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                writeValue(
                        generator.writeName(component.getName()),
                        component.getAccessor().invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("Cannot read " + component + " of " + record.getClass(), e);
            }
        }
        generator.writeEndObject();
    }

    private static void writeValue(JsonGenerator generator, @Nullable Object value) {
        switch (value) {
            case null -> generator.writeNull();
            case Map<?, ?> members -> {
                generator.writeStartObject();
                new TreeMap<Object, Object>(members)
                        .forEach((name, member) -> writeValue(generator.writeName(name.toString()), member));
                generator.writeEndObject();
            }
            case List<?> elements -> {
                generator.writeStartArray();
                elements.forEach(element -> writeValue(generator, element));
                generator.writeEndArray();
            }
            case Raw(String json) -> generator.writeRawValue(json.replace('\n', ' '));
            case Record record -> writeRecord(generator, record);
            case Boolean flag -> generator.writeBoolean(flag);
            case Number number -> generator.writeNumber(number.toString());
            default -> generator.writeString(value.toString());
        }
    }
}
