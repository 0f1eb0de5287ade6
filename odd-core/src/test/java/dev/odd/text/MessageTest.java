package dev.odd.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.text.internal.Message;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MessageTest {
    @Test
    void translationsHaveTheSamePlaceholderCount() {
        assertThat(Message.values())
                .allSatisfy(message -> assertThat(countPlaceholders(message, Language.SPANISH))
                        .isEqualTo(countPlaceholders(message, Language.ENGLISH)));
    }

    @Test
    void placeholderInValueStaysText() {
        assertThat(Message.BLOCKED.format(Language.ENGLISH, "{}", "$1")).isEqualTo("{} blocked: $1");
    }

    private static long countPlaceholders(Message message, Language language) {
        return Pattern.compile("\\{}")
                .matcher(message.format(language))
                .results()
                .count();
    }
}
