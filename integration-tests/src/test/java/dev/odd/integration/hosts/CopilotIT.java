package dev.odd.integration.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class CopilotIT extends HostStories {
    CopilotIT() {
        super(new CopilotDriver());
    }

    @Test
    void claudeCodeHooksHandleNoEventTwice() throws IOException {
        sandbox.runCommand(HostSandbox.LAUNCHER, "init", "claude-code");
        runTurn(FEATURE_PROMPT, CREATE, START, WRITE_TEST, RUN_TESTS, WRITE_SOURCE, RUN_TESTS, DONE, CLOSE);
        assertThat(model.getContext(false))
                .containsOnlyOnce("seven steps")
                .contains("run E2")
                .doesNotContain("run E3");
    }
}
