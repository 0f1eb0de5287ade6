package dev.odd.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The captured output of a real runner, from {@code summaries/index.tsv}. */
record Sample(String name, String command, int exitStatus, String expected, String output) {
    static final List<Sample> ALL = readResource("index.tsv")
            .lines()
            .skip(1)
            .map(row -> row.split("\t", -1))
            .map(row -> new Sample(
                    row[0].replace(".txt", ""), row[1], Integer.parseInt(row[2]), row[3], readResource(row[0])))
            .toList();

    static Sample get(String name) {
        return ALL.stream()
                .filter(sample -> sample.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Returns GREEN, RED, NOT_A_TEST or the name of the outcome. */
    static String classify(Observation observation) {
        if (observation.kind() != Run.Kind.TEST) {
            return "NOT_A_TEST";
        }
        if (observation.isGreen()) {
            return "GREEN";
        }
        return observation.isRed() ? "RED" : observation.outcome().name();
    }

    Observation observe() {
        return Checks.standard().observe(command, exitStatus, output);
    }

    /** Returns the observation of the command piped to {@code tail}, which hides its exit status. */
    Observation observeTail(int lineCount) {
        List<String> lines = output.lines().toList();
        String tail = String.join("\n", lines.subList(Math.max(0, lines.size() - lineCount), lines.size()));
        return Checks.standard().observe(command + " 2>&1 | tail -" + lineCount, 0, tail);
    }

    @Override
    public String toString() {
        return name;
    }

    private static String readResource(String name) {
        try (InputStream stream =
                Objects.requireNonNull(Sample.class.getResourceAsStream("/summaries/" + name), name)) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
