package dev.odd.testkit;

import dev.odd.spi.DocumentStore;
import dev.odd.spi.InMemory;
import dev.odd.spi.InMemoryWorkspace;
import dev.odd.spi.Mirror;
import dev.odd.spi.SessionStore;
import dev.odd.spi.Workspace;
import dev.odd.testkit.contract.DocumentStoreContract;
import dev.odd.testkit.contract.MirrorContract;
import dev.odd.testkit.contract.SessionStoreContract;
import dev.odd.testkit.contract.WorkspaceContract;
import org.junit.jupiter.api.Nested;

class InMemoryPortsTest {
    @Nested
    class Documents extends DocumentStoreContract {
        @Override
        protected DocumentStore newStore() {
            return InMemory.documents();
        }
    }

    @Nested
    class Sessions extends SessionStoreContract {
        @Override
        protected SessionStore newStore() {
            return InMemory.sessions();
        }
    }

    @Nested
    class Copies extends MirrorContract {
        @Override
        protected Mirror newMirror() {
            return InMemory.mirror();
        }
    }

    @Nested
    class Workspaces extends WorkspaceContract {
        @Override
        protected Fixture newFixture() {
            return new InMemoryFixture(new InMemoryWorkspace());
        }

        private record InMemoryFixture(InMemoryWorkspace workspace) implements Fixture {
            @Override
            public Workspace getWorkspace() {
                return workspace;
            }

            @Override
            public void write(String path, String text) {
                workspace.write(path, text);
            }

            @Override
            public void delete(String path) {
                workspace.delete(path);
            }

            @Override
            public String commitAll() {
                return workspace.commitAll();
            }

            @Override
            public Fixture addCheckout(String path) {
                return new InMemoryFixture(workspace.addCheckout("/repository/" + path));
            }
        }
    }
}
