package dev.odd.session;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.odd.change.Changes;
import dev.odd.change.Glob;
import dev.odd.document.LogEntry;
import dev.odd.document.Result;
import dev.odd.document.Spec;
import dev.odd.document.Task;
import dev.odd.document.TaskStatus;
import dev.odd.edit.FeatureEdits;
import dev.odd.edit.ObservedRuns;
import dev.odd.evidence.SummaryLine;
import dev.odd.guard.Closing;
import dev.odd.operation.Operation;
import dev.odd.risk.RiskRule;
import dev.odd.spi.MirrorStatus;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Finds every public record, and fills each optional and collection, so that a new record is covered without a sample. */
class JsonRoundTripTest {
    private static final JsonMapper MAPPER = new JsonMapper();

    /** These hold functions, compiled patterns or a parser's state, and are not data. */
    private static final Set<Class<?>> NON_DATA_RECORDS = Set.of(
            Changes.class,
            Feature.class,
            FeatureEdits.class,
            FeatureEdits.Finished.class,
            ObservedRuns.class,
            RiskRule.class,
            SummaryLine.class);

    private static final Map<Class<?>, Object> SAMPLES = Map.ofEntries(
            Map.entry(String.class, "señor \"1\""),
            Map.entry(int.class, 2),
            Map.entry(Integer.class, 2),
            Map.entry(long.class, Long.MAX_VALUE),
            Map.entry(boolean.class, true),
            Map.entry(OptionalInt.class, OptionalInt.of(1)),
            Map.entry(Duration.class, Duration.ofMinutes(3)),
            Map.entry(Instant.class, Instant.parse("2027-01-04T09:00:00.123456789Z")),
            Map.entry(LocalDate.class, LocalDate.of(2027, 1, 4)),
            Map.entry(URI.class, URI.create("http://localhost:7437")),
            Map.entry(Glob.class, new Glob("src/**")),
            Map.entry(Spec.class, new Spec("S1", "text", "assumption")),
            Map.entry(
                    LogEntry.class,
                    new LogEntry("L2", Optional.of(LocalDate.of(2027, 1, 4)), LogEntry.Kind.USER, "L1", "text")),
            Map.entry(
                    Task.class,
                    new Task(
                            "T2",
                            TaskStatus.BLOCKED,
                            "text",
                            List.of("S1"),
                            List.of("T1"),
                            "inline",
                            "GREEN: 1/1",
                            List.of("abcdef1"),
                            "none",
                            "reason")));

    static List<Class<?>> listRecords() {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.odd").stream()
                        .filter(type -> type.isRecord() && !type.getName().contains(".internal."))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> Modifier.isPublic(
                                type.getModifiers() & type.getNestHost().getModifiers()))
                        .filter(type -> !NON_DATA_RECORDS.contains(type))
                        .toList();
    }

    @ParameterizedTest
    @MethodSource("listRecords")
    void recordRoundTrips(Class<?> type) throws ReflectiveOperationException {
        Object original = createSample(type);

        assertThat(MAPPER.readValue(MAPPER.writeValueAsString(original), type)).isEqualTo(original);
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Operation.class,
                ToolCall.class,
                Gate.class,
                ToolReply.class,
                ToolRun.class,
                Closing.class,
                Result.class,
                MirrorStatus.class
            })
    void everyCaseIsReadAsItsSealedInterface(Class<?> sealedType) throws ReflectiveOperationException {
        for (Class<?> type : sealedType.getPermittedSubclasses()) {
            Object original = createSample(type);

            assertThat(MAPPER.readValue(MAPPER.writeValueAsString(original), sealedType))
                    .isEqualTo(original);
        }
    }

    private static Object createSample(Type type) throws ReflectiveOperationException {
        return switch (type) {
            case Class<?> known when SAMPLES.containsKey(known) -> SAMPLES.get(known);
            case Class<?> enumType when enumType.isEnum() -> enumType.getEnumConstants()[0];
            case Class<?> recordType when recordType.isRecord() -> createRecord(recordType);
            case Class<?> sealedType
            when sealedType.isSealed() -> createSample(sealedType.getPermittedSubclasses()[0]);
            case ParameterizedType generic -> createContainer(generic);
            case TypeVariable<?> _ -> "value";
            default -> throw new AssertionError("There is no sample of " + type);
        };
    }

    private static Object createContainer(ParameterizedType type) throws ReflectiveOperationException {
        Object element = createSample(type.getActualTypeArguments()[0]);
        return switch (((Class<?>) type.getRawType()).getSimpleName()) {
            case "Optional" -> Optional.of(element);
            case "List" -> List.of(element);
            case "Set" -> Set.of(element);
            case "Map" -> Map.of(element, createSample(type.getActualTypeArguments()[1]));
            default -> throw new AssertionError("There is no sample of " + type);
        };
    }

    private static Object createRecord(Class<?> type) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            values.add(createSample(component.getGenericType()));
        }
        return type.getConstructor(Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new))
                .newInstance(values.toArray());
    }
}
