package dev.odd.intent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class QuotesTest {
    @Test
    void findAllSkipsBlankAndUnclosedQuotations() {
        assertThat(Quotes.findAll("a \"b\" “c \"d” «e» \"\" \"f")).containsExactly("b", "c \"d", "e");
    }

    @Test
    void matchesIgnoresOnlyWhitespace() {
        assertThat(Quotes.matches("two  decimals", "with two\ndecimals.")).isTrue();
        assertThat(Quotes.matches("Two decimals", "with two decimals.")).isFalse();
    }

    @Test
    void blankQuotationNeverMatches() {
        assertThat(Quotes.matches(" ", "a b")).isFalse();
    }

    @Test
    void closestPassageSharesMostWords() {
        List<String> messages =
                List.of("hello there", "Add an export for me; amounts always have two decimals. Thanks a lot");

        assertThat(Quotes.findClosestPassage("amounts have decimals", messages))
                .isEqualTo("amounts always have two decimals.");
    }
}
