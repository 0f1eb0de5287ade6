package dev.odd.engram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.engram.FakeEngram.Version;
import dev.odd.session.ToolReply;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorCopy.Integrity;
import dev.odd.testkit.ScriptedHost;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The mirror as a model meets it, through the {@code odd} tool. */
@ParameterizedClass
@EnumSource(Version.class)
class SessionTest {
    private static final String REQUEST = "Add an export; it must write CSV.";
    private static final String KEY = "odd/export/tasks";
    private static final String PATH = "odd/tasks/export.md";

    @AutoClose
    private final FakeEngram engram;

    private final ScriptedHost host;

    SessionTest(Version version) {
        engram = new FakeEngram(version);
        host = checkout();
    }

    @Test
    void newDocumentIsSynced() {
        assertThat(create(host, REQUEST).text()).contains("Mirror: synced.");
        assertThat(copy()).isEqualTo(new MirrorCopy(PATH, host.text("export"), Integrity.PROVEN));
    }

    @Test
    void largeDocumentWithPrivateSpansIsRestoredWhole() {
        create(host, REQUEST);
        String text = host.text("export") + "\n" + "A note, ñ, <private>hush</private>.\n".repeat(6_000);
        host.save(PATH, text);
        assertThat(resume(host).text()).contains("Mirror: synced (redacted");

        ScriptedHost other = checkout();
        resume(other);

        assertThat(text).hasSizeGreaterThan(200_000);
        assertThat(other.text("export")).isEqualTo(text.replace("<private>hush</private>", "[REDACTED]"));
    }

    @Test
    void resumeWithoutNameOffersFeatureThatOnlyMirrorHas() {
        create(host, REQUEST);

        assertThat(checkout().user("Go on.").odd("resume").text())
                .contains("only the mirror has", "- export: 0/1 done");
    }

    @Test
    void pendingCopySyncsAfterServerRestart() {
        engram.server.stop();
        ToolReply reply = create(host, REQUEST);
        assertThat(reply.ok()).isTrue();
        assertThat(reply.text()).contains("Mirror: pending", "`engram serve`");

        engram.server.start();
        assertThat(host.odd("log", "text", "Commas are quoted.").text()).contains("Mirror: synced.");
        assertThat(copy().text()).isEqualTo(host.text("export"));
    }

    @Test
    void resumeRestoresProvenCopy() {
        create(host, REQUEST);
        ScriptedHost other = checkout();
        assertThat(resume(other).text()).contains("restored from the mirror.", "Mirror: synced.");
        assertThat(other.text("export")).isEqualTo(host.text("export"));
    }

    @Test
    void restoredAgentCopyIsProvenByNextChange() {
        String text = document();
        engram.add("demo", KEY, "Export tasks", "File: " + PATH + "\n\n" + text);
        assertThat(resume(host).text()).contains("restored from the mirror", "unproven");
        assertThat(host.text("export")).isEqualTo(text);

        host.odd("log", "text", "Commas are quoted.");
        assertThat(copy()).isEqualTo(new MirrorCopy(PATH, host.text("export"), Integrity.PROVEN));
    }

    @Test
    void resumeRefusesTruncatedAgentCopy() {
        assertResumeRefuses(document() + "ñ".repeat(30_000));
    }

    @Test
    void resumeRefusesTruncatedEnvelope() {
        assertResumeRefuses(CopyEnvelope.wrap(PATH, document() + "ñ".repeat(30_000), false, RepositoryTag.UNKNOWN));
    }

    @Test
    void privateSpansStayInTheFile() {
        assertThat(create(host, REQUEST + " Use <private>the hush\nvault</private>.")
                        .text())
                .contains("Mirror: synced (redacted");
        host.odd("log", "text", "Ask <private>hush</private> first.");
        assertThat(host.text("export")).contains("hush");
        assertThat(engram.requests).noneMatch(request -> request.contains("hush") || request.contains("vault"));

        ScriptedHost other = checkout();
        assertThat(resume(other).text()).contains("restored from the mirror, redacted");
        assertThat(other.text("export")).contains("Use [REDACTED].", "Ask [REDACTED] first.");
    }

    private void assertResumeRefuses(String content) {
        engram.add("demo", KEY, KEY, content);
        assertThat(resume(host)).isInstanceOfSatisfying(ToolReply.Refused.class, refused -> {
            assertThat(refused.code()).isEqualTo("damaged-copy");
            assertThat(refused.text()).contains("it must write CSV");
        });
        assertThat(host.documents().features()).isEmpty();
    }

    private ScriptedHost checkout() {
        return new ScriptedHost(builder -> builder.mirror(engram.mirror()).mirrorTimeout(Duration.ofSeconds(30)));
    }

    private MirrorCopy copy() {
        return engram.mirror().load("export", Duration.ofSeconds(30)).orElseThrow();
    }

    private static String document() {
        ScriptedHost unmirrored = new ScriptedHost();
        create(unmirrored, REQUEST);
        return unmirrored.text("export");
    }

    private static ToolReply resume(ScriptedHost host) {
        return host.user("Go on with the export.").odd("resume", "feature", "export");
    }

    private static ToolReply create(ScriptedHost host, String request) {
        return host.user(request)
                .odd(
                        "create",
                        "feature",
                        "export",
                        "objective",
                        "export orders",
                        "specs",
                        List.of(Map.of("text", "\"it must write CSV\"")),
                        "tasks",
                        List.of(Map.of("text", "writer", "specs", List.of("S1"))));
    }
}
