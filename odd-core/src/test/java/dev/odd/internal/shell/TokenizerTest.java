package dev.odd.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.internal.shell.Command.Join;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokenizerTest {
    @ParameterizedTest
    @CsvSource({"a& b, BACKGROUND", "a & b, BACKGROUND", "{ a; } & b, BACKGROUND", "a; & b, SEQUENCE", "(a;) && b, AND"
    })
    void operatorJoinsCommands(String line, Join join) {
        assertThat(Tokenizer.split(line)).extracting(Command::next).endsWith(join, Join.END);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a $((1 > 2))", "for ((1 > 2))", "a \"b\\", "a 'b", "a \"\\\" > b\""})
    void arithmeticOrQuotedTextIsOneWord(String line) {
        Command command = Tokenizer.split(line).getFirst();
        assertThat(command.words()).hasSize(2);
        assertThat(command.redirections()).isEmpty();
    }

    @Test
    void descriptorBeforeRedirectionIsNoArgument() {
        assertThat(Tokenizer.split("a b>c *>d 2>e").getFirst().words()).containsExactly("a", "b");
    }

    @Test
    void trailingNewlineEndsLine() {
        assertThat(Tokenizer.split("a\n")).extracting(Command::next).containsExactly(Join.END);
    }

    @Test
    void arithmeticExpansionBecomesPlaceholder() {
        assertThat(Tokenizer.split("a x$((1 > 2))y").getFirst().words()).containsExactly("a", "x$(…)y");
    }

    @Test
    void wordBeforeClosingParenthesisIsInSubshell() {
        assertThat(Tokenizer.split("(a); b"))
                .extracting(command -> command.scope().getDepth())
                .containsExactly(1, 1, 0);
    }

    @Test
    void unclosedHereDocumentRunsToEnd() {
        assertThat(Tokenizer.split("cat <<EOF\na\nb").getFirst().input()).isEqualTo("a\nb");
    }

    @Test
    void deepNestingKeepsCommandsAfterItInOuterShell() {
        List<Command> commands = Tokenizer.split("( ".repeat(40) + "a" + " )".repeat(39) + "; b ); c");
        assertThat(commands)
                .filteredOn(command -> !command.isBlockEnd())
                .extracting(command -> command.scope().getDepth())
                .containsExactly(16, 1, 0);
    }
}
