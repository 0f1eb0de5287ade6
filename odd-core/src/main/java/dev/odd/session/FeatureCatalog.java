package dev.odd.session;

import dev.odd.change.Checkout;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.internal.feature.FeatureRepository;
import dev.odd.internal.mirror.MirrorSynchronizer;
import dev.odd.internal.state.FeatureId;
import dev.odd.spi.PortException;
import java.util.List;
import java.util.Optional;

/** Lists a project's features with their documents and mirror states. */
final class FeatureCatalog {
    private final FeatureRepository features;
    private final MirrorSynchronizer mirror;

    FeatureCatalog(FeatureRepository features, MirrorSynchronizer mirror) {
        this.features = features;
        this.mirror = mirror;
    }

    List<Feature> listFeatures() {
        return features.list(Checkout.OWN).stream()
                .flatMap(id -> findFeature(id).stream())
                .toList();
    }

    private Optional<Feature> findFeature(FeatureId id) {
        String path = id.name();
        try {
            path = features.getPath(id);
            return features.find(id)
                    .map(file -> new Feature(
                            id.name(), file.path(), new Result.Accepted<>(file.text()), mirror.findKnownStatus(file)));
        } catch (PortException e) {
            return Optional.of(new Feature(
                    id.name(),
                    path,
                    new Refusal<>(RefusalCode.UNREADABLE, String.valueOf(e.getMessage())),
                    Optional.empty()));
        }
    }
}
