package dev.odd.integration.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class CodexIT extends HostStories {
    CodexIT() {
        super(new CodexDriver());
    }

    @Test
    void oddRunReportsReadOnlyGitDirectory() throws IOException {
        runTurn("Run the tests", new ModelAction.Shell(HostSandbox.LAUNCHER + " run -- node --test"), CLOSE);
        assertThat(model.getContext(false)).contains("this run was not recorded");
    }
}
