package dev.odd.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.git.GitOdd;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the program of the embedding guide. */
class HarnessTest {
    @Test
    void turnClosesAfterSendBack(@TempDir Path project) throws IOException {
        Shop.create(project);
        Iterator<Harness.Action> script = List.<Harness.Action>of(
                        new Harness.WriteFile("app.ini", "timeout=30\n"),
                        new Harness.RunCommand("cat app.ini"),
                        new Harness.CallOdd(
                                Map.of("op", "classify", "understood", true, "resumable", true, "risks", List.of())),
                        new Harness.Answer("Done."),
                        new Harness.Answer("Risk: none"))
                .iterator();
        List<String> inputs = new ArrayList<>();

        String answer = new Harness(project, GitOdd.at(project).build().session("test"))
                .runTurn(
                        input -> {
                            inputs.add(input);
                            return script.next();
                        },
                        "Raise the timeout");

        assertThat(inputs.get(2)).startsWith("timeout=30");
        assertThat(inputs.get(3)).startsWith("Small");
        assertThat(inputs.getLast()).contains("no Risk line");
        assertThat(answer).contains("Not verified").containsOnlyOnce("Risk: none");
    }

    @Test
    void mainWritesFile(@TempDir Path project) throws IOException {
        Shop.create(project);

        Harness.main(new String[] {project.toString()});

        assertThat(project.resolve("app.ini")).hasContent("timeout=30");
    }
}
