package dev.odd.internal.state;

import dev.odd.change.Checkout;
import dev.odd.spi.SessionStore;
import dev.odd.spi.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Stores checkouts as the main worktree sees them. {@link Checkout#OWN} depends on the workspace, and the
 * processes of one session, and the sessions of one feature, may run in different worktrees.
 */
public final class SharedCheckoutStore implements SessionStore {

    private final Supplier<SessionStore> delegate;
    private final Workspace workspace;

    public SharedCheckoutStore(SessionStore delegate, Workspace workspace) {
        this(() -> delegate, workspace);
    }

    private SharedCheckoutStore(Supplier<SessionStore> delegate, Workspace workspace) {
        this.delegate = delegate;
        this.workspace = workspace;
    }

    @Override
    public Map<String, String> read(String session, String record) {
        return toLocal(delegate.get().read(session, record));
    }

    @Override
    public Map<String, String> update(String session, String record, UnaryOperator<Map<String, String>> change) {
        return toLocal(delegate.get().update(session, record, fields -> toShared(change.apply(toLocal(fields)))));
    }

    @Override
    public void append(String session, String journal, Map<String, String> entry) {
        delegate.get().append(session, journal, toShared(entry));
    }

    @Override
    public List<Map<String, String>> entries(String session, String journal) {
        Map<String, String> localIds = new HashMap<>();
        return delegate.get().entries(session, journal).stream()
                .map(entry -> translate(entry, workspace::fromMainWorktreeView, localIds))
                .toList();
    }

    @Override
    public List<String> list() {
        return delegate.get().list();
    }

    @Override
    public void delete(String session) {
        delegate.get().delete(session);
    }

    /** Returns the namespace without calling the delegate, so that building the services touches no port. */
    @Override
    public SessionStore namespace(String name) {
        return new SharedCheckoutStore(() -> delegate.get().namespace(name), workspace);
    }

    private Map<String, String> toLocal(Map<String, String> fields) {
        return translate(fields, workspace::fromMainWorktreeView, new HashMap<>());
    }

    private Map<String, String> toShared(Map<String, String> fields) {
        return translate(fields, workspace::toMainWorktreeView, new HashMap<>());
    }

    private static Map<String, String> translate(
            Map<String, String> fields, UnaryOperator<Checkout> translator, Map<String, String> cache) {
        Map<String, String> translated = new HashMap<>(fields);
        translated.replaceAll((key, value) -> CheckoutCodec.isCheckoutField(key)
                ? cache.computeIfAbsent(value, _ -> CheckoutCodec.format(translator.apply(CheckoutCodec.parse(value))))
                : value);
        return translated;
    }
}
