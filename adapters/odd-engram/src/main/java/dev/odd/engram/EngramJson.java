package dev.odd.engram;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** The JSON of Engram's API. Parse errors are dropped, because their messages may quote a document. */
final class EngramJson {
    static final EngramJson INSTANCE = new EngramJson();

    /** The members of every response that is not a row. One that the server omits is empty. */
    record Summary(String id, String code, String service) {
        Summary {
            id = Objects.requireNonNullElse(id, "");
            code = Objects.requireNonNullElse(code, "");
            service = Objects.requireNonNullElse(service, "");
        }
    }

    private final JsonMapper mapper = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();
    private final ObjectReader summaryReader = mapper.readerFor(Summary.class);
    private final ObjectReader rowReader = mapper.readerFor(Observation.class);
    private final ObjectReader rowsReader = mapper.readerForListOf(Observation.class);

    private EngramJson() {}

    String format(Map<String, ?> members) {
        return mapper.writeValueAsString(members);
    }

    Summary parseSummary(byte[] body) {
        return EngramJson.<Summary>parse(summaryReader, body).orElseGet(() -> new Summary("", "", ""));
    }

    Optional<Observation> parseRow(byte[] body) {
        return parse(rowReader, body);
    }

    /** Old versions write an empty list as null. */
    Optional<List<Observation>> parseRows(byte[] body) {
        try {
            List<Observation> rows = rowsReader.readValue(body);
            return rows == null ? Optional.of(List.of()) : Optional.of(rows).filter(list -> !list.contains(null));
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }

    private static <T> Optional<T> parse(ObjectReader reader, byte[] body) {
        try {
            return Optional.ofNullable(reader.readValue(body));
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }
}
