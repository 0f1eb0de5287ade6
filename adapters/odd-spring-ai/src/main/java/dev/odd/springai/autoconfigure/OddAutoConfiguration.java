package dev.odd.springai.autoconfigure;

import dev.odd.framework.ReportHandler;
import dev.odd.framework.ToolMapping;
import dev.odd.git.GitOdd;
import dev.odd.session.Odd;
import dev.odd.spi.Listener;
import dev.odd.springai.OddAdvisors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/**
 * Puts every {@code ChatClient.Builder} bean under ODD. An application's own {@link Odd}, {@link ToolMapping} or
 * {@link OddAdvisors} bean replaces the one here, and its {@link Listener} and {@link ReportHandler} beans are used.
 */
@AutoConfiguration
@ConditionalOnBooleanProperty(name = "odd.enabled", matchIfMissing = true)
@EnableConfigurationProperties(OddProperties.class)
public final class OddAutoConfiguration {

    OddAutoConfiguration() {}

    @Bean
    @ConditionalOnMissingBean({Odd.class, OddAdvisors.class})
    Odd odd(OddProperties properties, ObjectProvider<Listener> listeners) {
        Path project = Path.of(properties.project());
        if (!Files.isDirectory(project) || GitOdd.findProject(project).isEmpty()) {
            throw new IllegalArgumentException("odd.project is not a directory in a git repository: "
                    + project.toAbsolutePath() + ". Correct it, or set odd.enabled=false.");
        }
        Odd.Builder builder =
                GitOdd.at(project).subagents(!properties.tools().delegate().isEmpty());
        listeners.orderedStream().forEach(builder::listener);
        return builder.build();
    }

    @Bean
    @ConditionalOnMissingBean
    ToolMapping oddToolMapping(OddProperties properties) {
        return properties.tools().toMapping();
    }

    @Bean
    @ConditionalOnMissingBean
    OddAdvisors oddAdvisors(Odd odd, ToolMapping tools, Optional<ReportHandler> reportHandler) {
        OddAdvisors advisors = OddAdvisors.of(odd, tools);
        return reportHandler.map(advisors::withReportHandler).orElse(advisors);
    }
}
