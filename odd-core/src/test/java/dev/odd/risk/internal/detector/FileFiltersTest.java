package dev.odd.risk.internal.detector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileFiltersTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "blockchain/application.yml",
                "config/clock.toml",
                "lock-service/application.yml",
                "messages-api/application.properties",
                "golang/config.yaml"
            })
    void configurationIsRecognizedWhateverItsDirectoryIsCalled(String path) {
        assertThat(FileFilters.CONFIGURATION).accepts(path);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pnpm-lock.yaml",
                "a.lock.yml",
                "messages_es.properties",
                "ValidationMessages.properties",
                "messages/es.yml",
                "lang/es.yml",
                "config/locales/es.yml"
            })
    void translationOrLockfileIsNoConfiguration(String path) {
        assertThat(FileFilters.CONFIGURATION).rejects(path);
    }
}
