package dev.odd.internal.tool.operation;

import dev.odd.document.FeatureDocument;
import dev.odd.document.RefusalCode;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.feature.RefusalException;
import dev.odd.internal.feature.WriteGate;
import dev.odd.internal.mirror.MirrorRestorer;
import dev.odd.internal.mirror.MirrorSynchronizer;
import dev.odd.internal.state.FeatureId;
import dev.odd.operation.Operation;
import dev.odd.spi.MirrorCopy;
import dev.odd.spi.MirrorStatus;
import java.util.Optional;

/** Ends a conflict with the mirror. The other version is backed up before anything is replaced. */
public final class ResolveHandler {
    private final FeatureEditor editor;
    private final FeatureRepository features;
    private final MirrorSynchronizer mirror;
    private final MirrorRestorer restorer;

    public ResolveHandler(
            FeatureEditor editor, FeatureRepository features, MirrorSynchronizer mirror, MirrorRestorer restorer) {
        this.editor = editor;
        this.features = features;
        this.mirror = mirror;
        this.restorer = restorer;
    }

    OperationResult<FeatureDocument> handle(Operation.Resolve operation, OperationContext context) {
        FeatureFile original = editor.read(context);
        FeatureId id = original.id();
        MirrorCopy copy = mirror.findKnownStatus(original)
                .filter(MirrorStatus.Conflict.class::isInstance)
                .flatMap(_ -> restorer.loadCopy(id))
                .orElseThrow(() -> new RefusalException(
                        RefusalCode.NO_CONFLICT,
                        "The file and the mirror are not in conflict. Call resume to compare them again."));
        WriteGate.requireAccess(context.getWriteAccess());
        String summary = switch (operation.keep()) {
            case FILE -> "Kept the file's version. The other is in " + mirror.saveBackup(id, copy.text());
            case MIRROR -> "Kept the mirror's version. The other is in " + replaceFile(original, copy, context);
        };
        mirror.allowOverwrite(id, copy.text());
        FeatureFile file = features.get(id);
        return OperationResult.of(
                        file.document(),
                        summary + ". "
                                + mirror.reconcile(id)
                                        .map(NextStep::describeMirror)
                                        .orElse(""))
                .withFile(file)
                .with(new Effect.AdoptFeature());
    }

    /** Returns the location of the file's backup. */
    private String replaceFile(FeatureFile file, MirrorCopy copy, OperationContext context) {
        if (!restorer.isRestorable(file.id(), copy)) {
            throw new RefusalException(
                    RefusalCode.DAMAGED_COPY,
                    "The mirror's copy is cut short, altered or only a summary. Call resolve with keep: file.");
        }
        String text = file.text().text();
        String backupLocation = mirror.saveBackup(file.id(), text);
        features.replaceText(file.id(), context.getWriteAccess(), Optional.of(text), copy.text());
        return backupLocation;
    }
}
