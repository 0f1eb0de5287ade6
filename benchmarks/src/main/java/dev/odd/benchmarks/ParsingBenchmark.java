package dev.odd.benchmarks;

import dev.odd.markdown.FeatureMarkdown;
import dev.odd.validation.Validator;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.commonmark.parser.Parser;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Parsing and validating, beside commonmark-java's full parse of the same text. */
@State(Scope.Benchmark)
@Warmup(time = 1)
@Measurement(time = 1)
public class ParsingBenchmark {
    private final Parser commonmark = Parser.builder().build();
    private List<String> texts = List.of();

    /** A size, or the freehand documents of the test suite. */
    @Param({"5KB", "150KB", "4MiB", "freehand"})
    public String input = "";

    @Setup
    public void generate() throws IOException {
        texts = new ArrayList<>();
        switch (input) {
            case "5KB" -> texts.add(Workloads.formatDocument("orders", 17));
            case "150KB" -> texts.add(Workloads.formatDocument("orders", 520));
            case "4MiB" ->
                texts.add(Workloads.formatDocument(
                        "orders of every shop, as the accountant exports them at the close of each month of the financial year, with their taxes",
                        9_990));
            default -> {
                for (File form :
                        Objects.requireNonNull(new File("odd-markdown/src/test/resources/forms").listFiles())) {
                    texts.add(Files.readString(form.toPath()));
                }
            }
        }
        if (FeatureMarkdown.parse(texts.get(0)).document().tasks().isEmpty()) {
            throw new IllegalStateException(input + " is over a limit, so nothing would be timed");
        }
    }

    @Benchmark
    public Object odd() {
        return texts.stream()
                .map(text -> Validator.standard().validate(FeatureMarkdown.parse(text)))
                .toList();
    }

    @Benchmark
    public Object commonmark() {
        return texts.stream().map(commonmark::parse).toList();
    }
}
