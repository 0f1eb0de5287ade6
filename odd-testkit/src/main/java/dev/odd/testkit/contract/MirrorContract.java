package dev.odd.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.odd.spi.Mirror;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What every {@link Mirror} does. */
public abstract class MirrorContract {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** For subclasses. */
    protected MirrorContract() {}

    /** Returns a new, empty mirror. */
    protected abstract Mirror newMirror();

    @Test
    void missingCopyIsEmpty() {
        assertEquals(Optional.empty(), newMirror().load("missing", TIMEOUT));
    }

    @Test
    void copyRoundTripsAsProven() {
        Mirror mirror = newMirror();
        String text = "\n  # Año ✅ <b> & \"x\"\r\n\r\nlast  \n\n";
        mirror.save("export", "odd/tasks/export.md", text, TIMEOUT);
        assertEquals(
                Optional.of(new MirrorCopy("odd/tasks/export.md", text, MirrorCopy.Integrity.PROVEN)),
                mirror.load("export", TIMEOUT));
    }

    @Test
    void saveReplacesCopy() {
        Mirror mirror = newMirror();
        mirror.save("export", "odd/tasks/export.md", "# One\n", TIMEOUT);
        mirror.save("export", "odd/tasks/export.md", "# ONE \n", TIMEOUT);
        assertEquals(Optional.of("# ONE \n"), mirror.load("export", TIMEOUT).map(MirrorCopy::text));
    }

    @Test
    void similarFeatureNamesDoNotCollide() {
        Mirror mirror = newMirror();
        List<String> features = List.of(
                "csv-export",
                "csv_export",
                "CSV-Export",
                "csv export",
                "old/csv-export",
                "x".repeat(150) + "1",
                "x".repeat(150) + "2");
        features.forEach(feature -> mirror.save(feature, "odd/tasks/a.md", "# " + feature + "\n", TIMEOUT));
        features.forEach(feature -> assertEquals(
                Optional.of("# " + feature + "\n"),
                mirror.load(feature, TIMEOUT).map(MirrorCopy::text)));
    }

    @Test
    void copyEqualsShareableText() {
        Mirror mirror = newMirror();
        String text = "# Keys\n<private>the vault's address</private>\n";
        mirror.save("keys", "odd/tasks/keys.md", text, TIMEOUT);
        assertEquals(
                Optional.of(mirror.shareable(text)),
                mirror.load("keys", TIMEOUT).map(MirrorCopy::text));
    }

    @Test
    void largeSaveStoresAllOrKeepsPreviousCopy() {
        Mirror mirror = newMirror();
        String expected = "ñ".repeat(30_000);
        mirror.save("export", "odd/tasks/export.md", "# Small\n", TIMEOUT);
        try {
            mirror.save("export", "odd/tasks/export.md", expected, TIMEOUT);
        } catch (MirrorException e) {
            assertEquals(MirrorException.Problem.TOO_LARGE, e.problem());
            expected = "# Small\n";
        }
        assertEquals(Optional.of(expected), mirror.load("export", TIMEOUT).map(MirrorCopy::text));
    }
}
