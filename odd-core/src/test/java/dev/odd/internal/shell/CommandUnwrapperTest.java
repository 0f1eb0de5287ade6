package dev.odd.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.internal.shell.Command.Join;
import dev.odd.internal.shell.Command.Redirection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandUnwrapperTest {
    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            bash -lc 'make a' § make a
            sh scripts/test.sh fast § ./scripts/test.sh fast
            cmd /c make a § make a
            eval make a § make a
            eval § eval
            pwsh -Command § pwsh -Command
            pwsh -File a.ps1 § pwsh -File a.ps1
            command § command
            npx --yes § npx --yes
            ./a=b c § ./a=b c
            =a b § =a b
            """)
    void launcherIsRemovedOnlyIfItStartsCommand(String line, String expected) {
        assertThat(CommandLine.parse(line).commands())
                .extracting(Command::format)
                .containsExactly(expected);
    }

    @Test
    void scriptIsJoinedToNextCommandLikeItsShell() {
        assertThat(CommandLine.parse("sh -c 'a && b' | c").commands())
                .extracting(Command::next)
                .containsExactly(Join.AND, Join.PIPE, Join.END);
    }

    @Test
    void redirectionOfShellAppliesToItsScript() {
        assertThat(CommandLine.parse("sh -c 'a 2> errors.log' > output.log")
                        .commands()
                        .getFirst()
                        .redirections())
                .containsExactly(new Redirection("errors.log", true), new Redirection("output.log", false));
    }

    @Test
    void keywordsOfConditionalAreRemoved() {
        assertThat(CommandLine.parse("a; if b && c; then d; fi").commands())
                .extracting(Command::program)
                .containsExactly("a", "b", "c", "d", "fi");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nice ", "eval "})
    void deepChainOfLaunchersIsCutOff(String launcher) {
        assertThat(CommandLine.parse(launcher.repeat(20) + "make").commands())
                .extracting(command -> String.join(" ", command.words()))
                .containsExactly(launcher.repeat(7) + "make");
    }
}
