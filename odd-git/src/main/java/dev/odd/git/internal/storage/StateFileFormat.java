package dev.odd.git.internal.storage;

import dev.odd.spi.PortException;
import dev.odd.text.internal.Texts;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * One line of JSON: a format version, a checksum and a flat map. Every hook process reads state, so this uses Jackson's
 * streaming API rather than initializing an object mapper.
 */
final class StateFileFormat {
    private static final int VERSION = 1;
    private static final JsonFactory FACTORY = new JsonFactory();

    private StateFileFormat() {}

    static byte[] format(Map<String, String> data) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // The line feed comes first, so that a line truncated by a crash doesn't merge with the next.
        bytes.write('\n');
        try (JsonGenerator generator = FACTORY.createGenerator(ObjectWriteContext.empty(), bytes)) {
            generator
                    .writeStartObject()
                    .writeNumberProperty("version", VERSION)
                    .writeStringProperty("check", computeChecksum(data))
                    .writeObjectPropertyStart("data");
            new TreeMap<>(data).forEach(generator::writeStringProperty);
            generator.writeEndObject().writeEndObject();
        }
        return bytes.toByteArray();
    }

    /**
     * Returns the map between the offsets {@code start} and {@code end}, or empty if that range is damaged.
     *
     * @throws PortException if {@code file} has a later format version
     */
    static Optional<Map<String, String>> parse(byte[] bytes, int start, int end, Path file) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), bytes, start, end - start)) {
            int version = parser.nextToken() == JsonToken.START_OBJECT && "version".equals(parser.nextName())
                    ? parser.nextIntValue(0)
                    : 0;
            if (version > VERSION) {
                throw new PortException(file + " was written by a newer ODD. Upgrade, or delete the file");
            }
            String checksum = "check".equals(parser.nextName()) ? parser.nextStringValue() : null;
            Map<String, String> data = new HashMap<>();
            if ("data".equals(parser.nextName()) && parser.nextToken() == JsonToken.START_OBJECT) {
                for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                    data.put(key, String.valueOf(parser.nextStringValue()));
                }
            }
            return version == VERSION && computeChecksum(data).equals(checksum) ? Optional.of(data) : Optional.empty();
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }

    private static String computeChecksum(Map<String, String> data) {
        long sum = 0;
        for (Map.Entry<String, String> entry : data.entrySet()) {
            sum += Texts.computeHash(entry.getKey()) * 31 + Texts.computeHash(entry.getKey() + entry.getValue());
        }
        return Long.toHexString(sum);
    }
}
