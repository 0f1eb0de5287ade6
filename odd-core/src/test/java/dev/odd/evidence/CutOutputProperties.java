package dev.odd.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Cuts and filters the output of real runs that failed. */
class CutOutputProperties {
    private static final List<String> SEARCH_WORDS = List.of(
            "pass",
            "passed",
            "passing",
            "PASS",
            "fail",
            "failed",
            "FAIL",
            "ok",
            "OK",
            "Tests",
            "Test Suites",
            "Test Files",
            "Ran",
            "result",
            "error",
            "BUILD",
            "SUCCESS",
            "skipped",
            "adds",
            "subtracts",
            "0");

    /** A command of a pipeline, with its effect on the lines. */
    record Filter(String command, UnaryOperator<List<String>> operator) {
        @Override
        public String toString() {
            return command;
        }
    }

    @Property(seed = "15", tries = 4000)
    void failingRunBehindFiltersIsNeverGreen(
            @ForAll("failingSamples") Sample sample,
            @ForAll("pipelines") List<Filter> pipeline,
            @ForAll boolean isBehindScript) {
        List<String> lines = sample.output().lines().toList();
        StringBuilder command = new StringBuilder(
                isBehindScript && !sample.name().contains("workspaces") ? "make test" : sample.command());
        command.append(" 2>&1");
        for (Filter filter : pipeline) {
            lines = filter.operator().apply(lines);
            command.append(" | ").append(filter.command());
        }
        String output = lines.stream().map(line -> line + "\n").collect(Collectors.joining());
        assertThat(Checks.standard().observe(command.toString(), 0, output).isGreen())
                .as(output)
                .isFalse();
    }

    @Property(seed = "16", tries = 2000)
    void failingRunCutByHostIsNeverGreen(
            @ForAll("failingSamples") Sample sample,
            @ForAll @IntRange(max = 100) int startPercent,
            @ForAll @IntRange(max = 100) int lengthPercent) {
        int start = sample.output().length() * startPercent / 100;
        int end = start + (sample.output().length() - start) * lengthPercent / 100;
        String output =
                sample.output().substring(0, start) + "\n" + sample.output().substring(end);
        CommandResult result = new CommandResult(Outcome.UNKNOWN, OptionalInt.empty(), output, false, List.of());
        assertThat(Checks.standard()
                        .recognize(sample.command(), "")
                        .observe(result, "")
                        .isGreen())
                .as(output)
                .isFalse();
    }

    @Provide
    Arbitrary<Sample> failingSamples() {
        return Arbitraries.of(
                Sample.ALL.stream().filter(sample -> sample.exitStatus() != 0).toList());
    }

    @Provide
    Arbitrary<List<Filter>> pipelines() {
        Arbitrary<Integer> lineCounts = Arbitraries.integers().between(1, 40);
        Arbitrary<Filter> greps = Combinators.combine(
                        Arbitraries.of(SEARCH_WORDS).list().ofMinSize(1).ofMaxSize(3),
                        Arbitraries.of("-E", "-E", "-iE", "-vE"))
                .as(CutOutputProperties::createGrep);
        return Arbitraries.oneOf(
                        lineCounts.map(CutOutputProperties::createTail),
                        lineCounts.map(CutOutputProperties::createHead),
                        greps)
                .list()
                .ofMinSize(1)
                .ofMaxSize(2);
    }

    private static Filter createTail(int count) {
        return new Filter("tail -n " + count, lines -> lines.subList(Math.max(0, lines.size() - count), lines.size()));
    }

    private static Filter createHead(int count) {
        return new Filter("head -" + count, lines -> lines.subList(0, Math.min(count, lines.size())));
    }

    private static Filter createGrep(List<String> words, String options) {
        UnaryOperator<String> fold = text -> options.contains("i") ? text.toLowerCase(Locale.ROOT) : text;
        return new Filter(
                "grep " + options + " '" + String.join("|", words) + "'",
                lines -> lines.stream()
                        .filter(line ->
                                words.stream().map(fold).anyMatch(fold.apply(line)::contains) != options.contains("v"))
                        .toList());
    }
}
