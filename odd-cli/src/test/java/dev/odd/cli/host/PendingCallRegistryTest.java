package dev.odd.cli.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PendingCallRegistryTest {
    private static final Map<String, Object> ARGUMENTS = Map.of("op", "done", "task", "T12");
    private static final PendingCallRegistry.Caller FIRST = new PendingCallRegistry.Caller("first", "/worktree");
    private static final PendingCallRegistry.Caller SECOND = new PendingCallRegistry.Caller("second", "");

    private PendingCallRegistry registry;

    @BeforeEach
    void createRegistry(@TempDir Path project) throws IOException {
        Files.createDirectory(project.resolve(".git"));
        registry = new PendingCallRegistry(project);
    }

    @Test
    void anagramArgumentsAreDifferentCalls() {
        registry.registerCall(FIRST, ARGUMENTS, "");
        registry.registerCall(SECOND, Map.of("op", "done", "task", "T21"), "");
        assertThat(registry.claimCall(ARGUMENTS, "", "second")).contains(FIRST);
    }

    @Test
    void memberOrderIsIgnored() {
        registry.registerCall(FIRST, new TreeMap<>(ARGUMENTS), "");
        assertThat(registry.claimCall(new TreeMap<>(ARGUMENTS).reversed(), "", "stale"))
                .contains(FIRST);
    }

    @Test
    void callIdDecidesBetweenEqualCalls() {
        registry.registerCall(FIRST, ARGUMENTS, "use 1");
        registry.registerCall(SECOND, ARGUMENTS, "use 2");
        assertThat(registry.claimCall(ARGUMENTS, "use 1", "second")).contains(FIRST);
    }

    @Test
    void callIsClaimedOnce() {
        registry.registerCall(FIRST, ARGUMENTS, "");
        registry.claimCall(ARGUMENTS, "", "stale");
        assertThat(registry.claimCall(ARGUMENTS, "", "stale")).isEmpty();
    }
}
