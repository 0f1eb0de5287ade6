package dev.odd.internal.state;

import dev.odd.document.internal.Ids;
import dev.odd.evidence.Claim;
import dev.odd.evidence.Run;
import dev.odd.text.internal.PrivateSpans;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The stored format of journal entries. Format 2 only adds optional keys, so entries of format 1 decode unchanged. */
final class JournalCodec {
    private JournalCodec() {}

    static Map<String, String> encodeRun(Run run) {
        Map<String, String> fields = ObservationCodec.encode(run.observation());
        CheckoutCodec.write(new FieldWriter(fields), run.origin().checkout())
                .put("id", run.id())
                .put("source", run.source())
                .put("writes", run.writeCount())
                .put("session", run.origin().session())
                .put("worker", run.origin().worker())
                .put("task", run.origin().task());
        return fields;
    }

    /**
     * Decodes a run.
     *
     * @param defaultSessionId the session of an entry of format 1, which does not name it
     */
    static Run decodeRun(Map<String, String> fields, String defaultSessionId) {
        FieldReader reader = new FieldReader(fields);
        return new Run(
                Ids.getNumber(reader.getString("id")),
                ObservationCodec.decode(fields),
                // Format 1 stored an empty string or a prefixed fingerprint for a run with no source.
                reader.findString("source").filter(source -> !source.isEmpty() && !source.startsWith("not ")),
                reader.getInt("writes"),
                new Run.Origin(
                        reader.findString("session").orElse(defaultSessionId),
                        CheckoutCodec.read(reader),
                        reader.findString("worker"),
                        reader.findString("task")));
    }

    static Map<String, String> encodeClaim(Claim claim) {
        return FieldWriter.toMap(writer -> writer.putObject("pass", claim.passingRun(), JournalCodec::writeRunKey)
                .putOptional("red", claim.redRun(), JournalCodec::writeRunKey)
                .put("test", claim.testId()));
    }

    static Claim decodeClaim(Map<String, String> fields) {
        FieldReader reader = new FieldReader(fields);
        return new Claim(
                reader.getObject("pass", JournalCodec::readRunKey),
                reader.findObject("red", JournalCodec::readRunKey),
                reader.findString("test"));
    }

    static Map<String, String> encodeTranscriptEntry(TranscriptEntry entry) {
        return FieldWriter.toMap(writer -> writer.put("kind", EnumFormat.TRANSCRIPT_KIND.format(entry.kind()))
                .put("date", entry.date().toString())
                .put("text", entry.text())
                .put("reply", entry.isReply()));
    }

    static TranscriptEntry decodeTranscriptEntry(Map<String, String> fields) {
        FieldReader reader = new FieldReader(fields);
        return new TranscriptEntry(
                EnumFormat.TRANSCRIPT_KIND.parse(reader.getString("kind")),
                LocalDate.parse(reader.getString("date")),
                // Format 1 stored unclosed spans as they were typed.
                PrivateSpans.closeSpans(reader.getString("text")),
                reader.getBoolean("reply"));
    }

    /** Decodes each entry, and skips those that are damaged. */
    static <T> List<T> decodeAll(List<Map<String, String>> entries, Function<Map<String, String>, T> decoder) {
        return entries.stream()
                .flatMap(entry -> tryDecode(entry, decoder).stream())
                .toList();
    }

    /** Returns empty if {@code fields} is damaged. */
    static <T> Optional<T> tryDecode(Map<String, String> fields, Function<Map<String, String>, T> decoder) {
        try {
            return Optional.of(decoder.apply(fields));
        } catch (IllegalArgumentException | DateTimeException _) {
            return Optional.empty();
        }
    }

    private static void writeRunKey(FieldWriter writer, Run.Key key) {
        writer.put("session", key.session()).put("number", key.number());
    }

    private static Run.Key readRunKey(FieldReader reader) {
        return new Run.Key(reader.getString("session"), reader.getInt("number"));
    }
}
