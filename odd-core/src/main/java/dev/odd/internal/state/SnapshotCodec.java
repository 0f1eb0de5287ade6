package dev.odd.internal.state;

import dev.odd.change.ContentChange;
import dev.odd.change.Snapshot;
import dev.odd.evidence.Run;
import dev.odd.spi.Workspace.Location;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The stored format of the records that grow with the number of files. An empty value encodes to an empty map. */
final class SnapshotCodec {
    private SnapshotCodec() {}

    static Map<String, String> encodeChangedFiles(ChangedFiles changed) {
        return FieldWriter.toMap(writer -> writer.putList(
                "files",
                changed.files().entrySet(),
                (nested, file) -> CheckoutCodec.write(nested, file.getKey().checkout())
                        .put("path", file.getKey().path())
                        .put("before", file.getValue().before())
                        .put("committed", file.getValue().committed())));
    }

    static ChangedFiles decodeChangedFiles(Map<String, String> fields) {
        return new ChangedFiles(new FieldReader(fields)
                .getMap(
                        "files",
                        file -> new Location(CheckoutCodec.read(file), file.getString("path")),
                        file -> new ChangedFiles.Content(file.getString("before"), file.findString("committed"))));
    }

    static Map<String, String> encodeGeneratedFiles(GeneratedFiles generated) {
        return FieldWriter.toMap(writer -> writer.putList(
                "files",
                generated.files().entrySet(),
                (nested, file) -> nested.put("path", file.getKey())
                        .put("before", file.getValue().before())
                        .put("after", file.getValue().after())));
    }

    static GeneratedFiles decodeGeneratedFiles(Map<String, String> fields) {
        return new GeneratedFiles(new FieldReader(fields)
                .getMap(
                        "files",
                        file -> file.getString("path"),
                        file -> new ContentChange(file.getString("before"), file.getString("after"))));
    }

    static Map<String, String> encodePreCall(PreCallSnapshot preCall) {
        return FieldWriter.toMap(writer -> writer.putList(
                        "snapshots",
                        preCall.snapshots().entrySet(),
                        (nested, entry) -> writeSnapshot(CheckoutCodec.write(nested, entry.getKey()), entry.getValue()))
                .put("attribution", EnumFormat.ATTRIBUTION.format(preCall.attribution()))
                .put("access", EnumFormat.WRITE_ACCESS.format(preCall.writeAccess()))
                .put("writeCount", preCall.writeCount())
                .put("startTime", preCall.startTime().toEpochMilli())
                .putList(
                        "features",
                        preCall.doneTaskHashes().entrySet(),
                        (nested, entry) -> SessionStateCodec.writeFeatureId(
                                nested.putStrings("done", entry.getValue()), entry.getKey())));
    }

    static PreCallSnapshot decodePreCall(Map<String, String> fields) {
        FieldReader reader = new FieldReader(fields);
        return new PreCallSnapshot(
                reader.getMap("snapshots", CheckoutCodec::read, SnapshotCodec::readSnapshot),
                EnumFormat.ATTRIBUTION.parse(reader.getString("attribution")),
                EnumFormat.WRITE_ACCESS.parse(reader.getString("access")),
                reader.getInt("writeCount"),
                Instant.ofEpochMilli(reader.getLong("startTime")),
                reader.getMap("features", SessionStateCodec::readFeatureId, entry -> entry.getStrings("done")));
    }

    static Map<String, String> encodeRunSnapshot(Run.Key run, Snapshot snapshot) {
        return FieldWriter.toMap(writer -> writeSnapshot(writer.put("run", run.number()), snapshot));
    }

    /** Returns empty if {@code fields} holds the snapshot of another run. */
    static Optional<Snapshot> decodeRunSnapshot(Map<String, String> fields, Run.Key run) {
        FieldReader reader = new FieldReader(fields);
        return reader.getInt("run") == run.number() ? Optional.of(readSnapshot(reader)) : Optional.empty();
    }

    private static void writeSnapshot(FieldWriter writer, Snapshot snapshot) {
        writer.put("head", snapshot.head())
                .put("fingerprint", snapshot.fingerprint())
                .putMap("dirty", snapshot.dirty())
                .putStrings("untracked", snapshot.untracked());
    }

    private static Snapshot readSnapshot(FieldReader reader) {
        return new Snapshot(
                reader.getString("head"),
                reader.getMap("dirty"),
                Set.copyOf(reader.getStrings("untracked")),
                reader.getLong("fingerprint"));
    }
}
