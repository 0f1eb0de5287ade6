package dev.odd.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExitStatusFlowTest {
    private static final String CHECK = "false check";

    /** Format strings that take a list of commands. */
    private static final List<String> CONTEXTS = """
            %s
            %s; true
            %s || true
            %s && true
            %s | true
            true | %s
            %s & wait
            true || %s
            true || A=$(true) %s
            false && %s
            ! %s
            time ! %s
            { %s; }
            { %s; true; }
            { %s; true; } || true
            { %s; true; } && true
            { %s; true; } | true
            { %s; true; } & wait
            { %s; true; } > /dev/null || true
            { %s; true; } > $(echo /dev/null) || true
            { %s; true & } || true
            { echo }; %s; true; } || true
            { %s; echo {; } || true
            { true & } || %s
            (true &) || %s
            true || { true; %s; }
            false && { true; %s; }; true
            ! { true; %s; }
            ( %s )
            ( %s; true )
            ( %s; true; ) && true
            ( %s; true ) || true
            !(true; %s)
            true || (true; %s)
            if %s; then true; fi
            if { true; %s; } then true; fi
            if false; then %s; fi
            if true; then true; else %s; fi
            if true; then %s; true; fi || true
            while false; do %s; done
            for a in; do %s; for b in c; do true; done; done
            for a in b; do %s; true; done && true
            case a in b) %s;; esac
            (case a in b) true; %s;; esac)
            f() { %s; }
            f() ( true; %s )
            function f { %s; }
            f() { %s; true; }; f || true
            echo $( %s )
            set -e; %s
            set +e; %s
            set -o pipefail; %s
            set +o errexit +o pipefail; %s
            false && set -e; %s; true
            true || set -e; %s; true
            set -e | true; %s; true
            set -e && true & %s; true
            if false; then set -e; fi; %s; true
            { set +e; }; %s; true
            eval set +e; %s; true
            f() { set +e; }; set -e; f; %s; true
            true && exit; %s
            false || exit 0; %s
            false || exit 1; %s
            trap 'exit 0' EXIT; %s
            """.lines().toList();

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void bashFailsEveryLineWhoseSuccessWouldProveFailingCheck(@TempDir Path directory) throws Exception {
        List<String> lines = Stream.of(CHECK)
                .flatMap(ExitStatusFlowTest::nestInEachContext)
                .flatMap(ExitStatusFlowTest::nestInEachContext)
                .flatMap(line -> Stream.of(line, "set -eo pipefail; " + line))
                .filter(ExitStatusFlowTest::provesSuccess)
                .toList();

        assertThat(lines).hasSizeGreaterThan(500);
        assertThat(findSuccessfulLines(lines, directory)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{ true; false check; }",
                "{ false check; } > log && true",
                "set -e; { false check; true; }; true",
                "set -e; (cd a && false check); true",
                "set -eo pipefail; { false check; true; } | cat; true",
                "set -o errexit; set +x; false check; true",
                "cd a && set -o pipefail && false check | cat",
                "false check && echo a | cat",
                "bash -ec 'false check; true' && true",
                "cd a || exit; false check",
                "cd a || { echo missing; exit 1; }; false check",
                "(exit 0); false check",
                "trap 'rm a' EXIT; false check",
                "f() { true; }; ! true; if true; then true; fi; case a in a) true;; esac; false check",
                "if ($a) { echo a } else { echo b }; false check"
            })
    void successIsProvedWhereFailurePropagates(String line) {
        assertThat(provesSuccess(line)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f()\n{\n false check\n}",
                "function f\n{\n false check\n}",
                "if ($a) { false check }",
                "if ($a) { echo a } else { false check }",
                "foreach ($a in $b) { false check }"
            })
    void successIsNotProvedInBlockThatMayNotRun(String line) {
        assertThat(provesSuccess(line)).isFalse();
    }

    private static Stream<String> nestInEachContext(String list) {
        return Stream.concat(
                CONTEXTS.stream().map(context -> context.formatted(list)),
                Stream.of("bash -c ", "bash -ec ", "eval ").map(launcher -> launcher + CommandLine.quote(list)));
    }

    private static boolean provesSuccess(String text) {
        CommandLine line = CommandLine.parse(text);
        int index = line.commands().stream().map(Command::format).toList().indexOf(CHECK);
        return index >= 0 && new ExitStatusFlow(line, index).provesSuccess();
    }

    /** Runs each line in a subshell of one bash process. {@code eval} confines a syntax error to its line. */
    private static List<String> findSuccessfulLines(List<String> lines, Path directory)
            throws IOException, InterruptedException {
        Path input = Files.write(directory.resolve("lines"), lines);
        Process bash = new ProcessBuilder("bash", "-c", """
                        while IFS= read -r line; do
                          (eval "$line") > /dev/null 2>&1 < /dev/null
                          if [ $? = 0 ]; then echo "$line"; fi
                        done
                        """)
                .redirectInput(input.toFile())
                .start();
        String output = new String(bash.getInputStream().readAllBytes(), UTF_8);
        assertThat(bash.waitFor()).isZero();
        return output.lines().toList();
    }
}
