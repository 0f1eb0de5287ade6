package dev.odd.risk.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TokensTest {
    @Test
    void stringLiteralIsOneTokenInDoubleQuotes() {
        assertThat(Tokens.of("f('a b', '')")).containsExactly("f", "(", "\"a b\"", ",", "\"\"", ")");
    }

    @Test
    void singleQuoteCharacterIsNotAString() {
        assertThat(Tokens.of("a \"")).containsExactly("a", "\"").noneMatch(Tokens::isString);
    }
}
