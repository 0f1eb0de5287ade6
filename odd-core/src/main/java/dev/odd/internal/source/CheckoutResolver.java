package dev.odd.internal.source;

import dev.odd.change.Checkout;
import dev.odd.spi.Workspace;

/** Maps paths to the checkouts of the repository, and checkouts to their workspaces. */
public final class CheckoutResolver {
    private final Workspace workspace;

    public CheckoutResolver(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the checkout that contains {@code path}, or else the project's own. */
    public Checkout findCheckout(String path) {
        return workspace.findCheckout(path);
    }

    public Workspace getWorkspace(Checkout checkout) {
        return checkout.isOwn() ? workspace : workspace.forCheckout(checkout);
    }

    public boolean exists(Checkout checkout) {
        return checkout.isOwn() || workspace.listCheckouts().contains(checkout);
    }

    /** Returns {@code checkout}, or the project's own if it has been removed, since its work was merged there or is gone. */
    public Checkout resolveExisting(Checkout checkout) {
        return exists(checkout) ? checkout : Checkout.OWN;
    }
}
