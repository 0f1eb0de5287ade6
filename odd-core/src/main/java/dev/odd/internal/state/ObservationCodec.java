package dev.odd.internal.state;

import dev.odd.evidence.Counts;
import dev.odd.evidence.NameFilter;
import dev.odd.evidence.Observation;
import dev.odd.evidence.Outcome;
import dev.odd.evidence.Run;
import dev.odd.evidence.TestDetails;
import dev.odd.evidence.TestDetails.Completeness;
import dev.odd.evidence.TestIdDigest;
import dev.odd.evidence.TestSelection;
import dev.odd.evidence.TestVariant;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The stored format of an {@link Observation}. Its keys share a map with those of its run. */
final class ObservationCodec {
    private static final EnumFormat<Run.Kind> KIND = new EnumFormat<>(Map.of(
            Run.Kind.TEST, "TEST",
            Run.Kind.CHECK, "CHECK",
            Run.Kind.OTHER, "OTHER",
            Run.Kind.INERT, "IDLE",
            Run.Kind.OUTSIDE_REPOSITORY, "ELSEWHERE"));
    private static final EnumFormat<Outcome> OUTCOME = new EnumFormat<>(Map.of(
            Outcome.SUCCEEDED, "SUCCEEDED",
            Outcome.FAILED, "FAILED",
            Outcome.INTERRUPTED, "INTERRUPTED",
            Outcome.RUNNING, "RUNNING",
            Outcome.UNKNOWN, "UNKNOWN",
            Outcome.NO_TESTS, "NO_TESTS"));
    private static final EnumFormat<Completeness> COMPLETENESS = new EnumFormat<>(Map.of(
            Completeness.EXIT_STATUS_ONLY, "exit-status-only",
            Completeness.PARTIAL, "partial",
            Completeness.COMPLETE, "complete",
            Completeness.ALL_TESTS_NAMED, "all-tests-named"));

    private ObservationCodec() {}

    /** Returns the fields that store {@code observation}, in a new mutable map. */
    static Map<String, String> encode(Observation observation) {
        return FieldWriter.toMap(writer -> {
            writer.put("kind", KIND.format(observation.kind()))
                    .put("label", observation.label())
                    .put("key", observation.commandKey())
                    .put("outcome", OUTCOME.format(observation.outcome()))
                    .put("passedCount", observation.counts().passed())
                    .put("failedCount", observation.counts().failed())
                    .put("skippedCount", observation.counts().skipped())
                    .putStrings("failedTests", observation.failedTestIds())
                    .put("problem", observation.problem())
                    .putOptional("details", Optional.of(observation.details()), ObservationCodec::writeDetails);
            observation.exitStatus().ifPresent(status -> writer.put("exitStatus", status));
        });
    }

    /**
     * Reads what {@link #encode} wrote, or a run entry of format 1, which has no details. Other keys are ignored.
     *
     * @throws IllegalArgumentException if a required key is missing or a value is malformed
     */
    static Observation decode(Map<String, String> fields) {
        FieldReader reader = new FieldReader(fields);
        Outcome outcome = OUTCOME.parse(reader.getString("outcome"));
        return new Observation(
                KIND.parse(reader.getString("kind")),
                reader.getString("label"),
                reader.getString("key"),
                outcome,
                reader.findString("counts")
                        .map(ObservationCodec::parseFormat1Counts)
                        .orElseGet(() -> readCounts(reader)),
                Set.copyOf(reader.getStrings("failedTests")),
                reader.findString("exitStatus").stream()
                        .mapToInt(Integer::parseInt)
                        .findFirst(),
                reader.findString("problem"),
                reader.findObject("details", ObservationCodec::readDetails)
                        .orElseGet(() -> TestDetails.ofUnknown(outcome == Outcome.FAILED)));
    }

    private static Counts readCounts(FieldReader reader) {
        return new Counts(reader.getInt("passedCount"), reader.getInt("failedCount"), reader.getInt("skippedCount"));
    }

    private static Counts parseFormat1Counts(String counts) {
        String[] numbers = counts.split(" ", -1);
        if (numbers.length != 3) {
            throw new IllegalArgumentException("counts must hold three numbers: " + counts);
        }
        return new Counts(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]));
    }

    private static void writeDetails(FieldWriter writer, TestDetails details) {
        writer.put("completeness", COMPLETENESS.format(details.completeness()))
                .put("hasTestFailure", details.hasTestFailure())
                .putStrings("runners", new TreeSet<>(details.runners()))
                .putList("selections", details.selections(), ObservationCodec::writeSelection)
                .putStrings("failedSuites", new TreeSet<>(details.failedSuites()))
                .put("passed", formatDigest(details.passed()))
                .put("skipped", formatDigest(details.skipped()));
    }

    private static TestDetails readDetails(FieldReader reader) {
        return new TestDetails(
                COMPLETENESS.parse(reader.getString("completeness")),
                reader.getBoolean("hasTestFailure"),
                Set.copyOf(reader.getStrings("runners")),
                reader.getList("selections", ObservationCodec::readSelection),
                Set.copyOf(reader.getStrings("failedSuites")),
                parseDigest(reader.getString("passed")),
                parseDigest(reader.getString("skipped")));
    }

    private static void writeSelection(FieldWriter writer, TestSelection selection) {
        writer.put("launcher", selection.launcher())
                .put("directory", selection.directory())
                .put("path", selection.path())
                .putList("nameFilters", selection.nameFilters(), ObservationCodec::writeNameFilter)
                .putStrings(
                        "variants",
                        selection.variants().stream()
                                .map(TestVariant::format)
                                .sorted()
                                .toList())
                .putStrings("exclusions", new TreeSet<>(selection.exclusions()))
                .put("includesSubprojects", selection.includesSubprojects());
    }

    private static TestSelection readSelection(FieldReader reader) {
        return new TestSelection(
                reader.getString("launcher"),
                reader.getString("directory"),
                reader.getString("path"),
                reader.getList("nameFilters", ObservationCodec::readNameFilter),
                reader.getStrings("variants").stream().map(TestVariant::parse).collect(Collectors.toSet()),
                Set.copyOf(reader.getStrings("exclusions")),
                reader.getBoolean("includesSubprojects"));
    }

    private static void writeNameFilter(FieldWriter writer, NameFilter filter) {
        writer.putStrings("fragments", filter.fragments()).put("endsWord", filter.endsWord());
    }

    private static NameFilter readNameFilter(FieldReader reader) {
        return new NameFilter(reader.getStrings("fragments"), reader.getBoolean("endsWord"));
    }

    /** A digest is binary data, so it is stored in Base64. */
    private static String formatDigest(TestIdDigest digest) {
        ByteBuffer bytes = ByteBuffer.allocate(digest.hashes().size() * Integer.BYTES);
        digest.hashes().forEach(bytes::putInt);
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    private static TestIdDigest parseDigest(String base64) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(base64));
        List<Integer> hashes = new ArrayList<>();
        while (bytes.remaining() >= Integer.BYTES) {
            hashes.add(bytes.getInt());
        }
        return new TestIdDigest(hashes);
    }
}
