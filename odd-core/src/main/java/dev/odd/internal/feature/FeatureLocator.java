package dev.odd.internal.feature;

import dev.odd.change.Checkout;
import dev.odd.document.internal.FeatureNames;
import dev.odd.internal.source.CheckoutResolver;
import dev.odd.internal.state.CallContext;
import dev.odd.internal.state.FeatureId;
import dev.odd.internal.state.FeatureState;
import dev.odd.internal.state.SessionState;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which checkout's document a call means. */
public final class FeatureLocator {
    private static final int MAX_NAME_LENGTH = 200;

    private final FeatureRepository features;
    private final CheckoutResolver checkouts;

    public FeatureLocator(FeatureRepository features, CheckoutResolver checkouts) {
        this.features = features;
        this.checkouts = checkouts;
    }

    /** Returns the checkout that contains the caller's working directory, or else the project's own. */
    public Checkout findCheckout(CallContext context) {
        return context.directory().isEmpty() ? Checkout.OWN : checkouts.findCheckout(context.directory());
    }

    /** Returns the feature whose document is at {@code path}, which is absolute or relative to the project. */
    public Optional<FeatureId> findByPath(String path) {
        return features.findByPath(checkouts.findCheckout(path), path);
    }

    /** Returns the session's feature. If its worktree has been removed, that is the copy in the project's own. */
    public Optional<FeatureId> findSessionFeature(SessionState state) {
        return state.feature()
                .map(FeatureState::id)
                .map(id -> new FeatureId(checkouts.resolveExisting(id.checkout()), id.name()));
    }

    /**
     * Returns the feature that an operation applies to: the named one, or else the session's. It is in the caller's
     * checkout if it exists there, else in the checkout of the session's feature, else in the project's own.
     *
     * @param nameOrPath a feature name, or the path of its document
     */
    public Optional<FeatureId> findTarget(CallContext context, SessionState state, Optional<String> nameOrPath) {
        Optional<FeatureId> sessionFeature = findSessionFeature(state);
        Optional<FeatureId> byPath = nameOrPath.flatMap(this::findByPath);
        return byPath.map(FeatureId::name)
                .or(() -> nameOrPath)
                .or(() -> sessionFeature.map(FeatureId::name))
                .map(name -> {
                    requireContainedName(name);
                    List<FeatureId> candidates = Stream.of(
                                    byPath.map(FeatureId::checkout).filter(checkout -> !checkout.isOwn()),
                                    Optional.of(findCheckout(context)),
                                    sessionFeature.map(FeatureId::checkout),
                                    Optional.of(Checkout.OWN))
                            .flatMap(Optional::stream)
                            .distinct()
                            .map(checkout -> new FeatureId(checkout, name))
                            .toList();
                    return candidates.stream()
                            .filter(id -> candidates.size() == 1
                                    || features.findText(id).isPresent())
                            .findFirst()
                            .orElse(candidates.getFirst());
                });
    }

    /** An existing file may have any name, so only a name that leaves the document directory is refused. */
    private static void requireContainedName(String name) {
        boolean isContained = name.length() <= MAX_NAME_LENGTH
                && name.chars().noneMatch(character -> character < ' ' || character == '\\' || character == ':')
                && Stream.of(name.split("/", -1)).noneMatch(Set.of("", ".", "..")::contains);
        if (!isContained) {
            RefusalException.requireAccepted(FeatureNames.check(name));
        }
    }
}
