package dev.odd.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.odd.change.Changes;
import dev.odd.change.Checkout;
import dev.odd.change.ContentChange;
import dev.odd.change.FileChange;
import dev.odd.change.Snapshot;
import dev.odd.spi.PortException;
import dev.odd.spi.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What every {@link Workspace} does. */
public abstract class WorkspaceContract {
    /** A repository that the tests change, and its workspace. Paths are relative to its root. */
    protected interface Fixture {
        /** Returns the workspace under test. */
        Workspace getWorkspace();

        /** Creates or replaces a file. */
        void write(String path, String text) throws IOException;

        /** Deletes a file. */
        void delete(String path) throws IOException;

        /** Commits every file, and returns the commit's full id. */
        String commitAll() throws IOException;

        /** Adds a linked worktree at HEAD, at {@code path} from the root, and returns it. */
        Fixture addCheckout(String path) throws IOException;
    }

    /** For subclasses. */
    protected WorkspaceContract() {}

    /** Returns a new repository on the branch {@code main}, with no commit and no file. */
    protected abstract Fixture newFixture() throws IOException;

    @Test
    void repositoryWithoutCommitHasOnlyUntrackedFiles() throws IOException {
        Fixture fixture = newFixture();
        fixture.write("A.java", "a");
        Snapshot snapshot = takeSnapshot(fixture);
        assertEquals("", snapshot.head());
        assertEquals(Set.of("A.java"), snapshot.untracked());
        assertEquals("main", fixture.getWorkspace().branch());
    }

    @Test
    void snapshotListsModifiedDeletedAndUntrackedFiles() throws IOException {
        Fixture fixture = newCommittedFixture();
        fixture.write("A.java", "edited");
        fixture.delete("src/B.java");
        fixture.write("new [1]/C D.java", "new");
        Snapshot snapshot = takeSnapshot(fixture);
        assertEquals(
                Set.of("A.java", "src/B.java", "new [1]/C D.java"),
                snapshot.dirty().keySet());
        assertEquals("", snapshot.dirty().get("src/B.java"));
        assertEquals(Set.of("new [1]/C D.java"), snapshot.untracked());
    }

    @Test
    void snapshotOmitsPathsThatAreNotSource() throws IOException {
        Fixture fixture = newCommittedFixture();
        Predicate<String> source = path -> path.startsWith("src/");
        Snapshot before = fixture.getWorkspace().snapshot(source);
        fixture.delete("A.java");
        fixture.write("notes.md", "new");
        assertEquals(before, fixture.getWorkspace().snapshot(source));
    }

    @Test
    void fingerprintFollowsContent() throws IOException {
        Fixture fixture = newCommittedFixture();
        long fingerprint = takeSnapshot(fixture).fingerprint();
        fixture.write("A.java", "x");
        assertNotEquals(fingerprint, takeSnapshot(fixture).fingerprint());
        fixture.write("A.java", "a");
        assertEquals(fingerprint, takeSnapshot(fixture).fingerprint());
    }

    @Test
    void commitChangesNeitherFingerprintNorContent() throws IOException {
        Fixture fixture = newCommittedFixture();
        fixture.write("A.java", "edited");
        fixture.write("C.java", "new");
        Snapshot before = takeSnapshot(fixture);
        fixture.commitAll();
        Snapshot after = takeSnapshot(fixture);
        assertEquals(before.fingerprint(), after.fingerprint());
        assertEquals(Map.of(), fixture.getWorkspace().compare(before, after));
    }

    @Test
    void changesIncludeCommitsAndOmitEarlierEdits() throws IOException {
        Fixture fixture = newCommittedFixture();
        fixture.write("A.java", "dirty");
        fixture.write("Untouched.java", "dirty too");
        Snapshot baseline = takeSnapshot(fixture);
        fixture.getWorkspace().preserve(baseline);
        fixture.write("A.java", "edited");
        fixture.write("src/B.java", "committed");
        fixture.commitAll();
        assertEquals(
                List.of(
                        FileChange.modified("A.java", "dirty", "edited"),
                        FileChange.modified("src/B.java", "b", "committed")),
                readChangesSince(fixture, baseline).files());
    }

    @Test
    void revertedEditIsAChangeFromPreservedContent() throws IOException {
        Fixture fixture = newCommittedFixture();
        fixture.write("A.java", "dirty");
        Snapshot baseline = takeSnapshot(fixture);
        fixture.getWorkspace().preserve(baseline);
        fixture.write("A.java", "a");
        assertEquals(
                List.of(FileChange.modified("A.java", "dirty", "a")),
                readChangesSince(fixture, baseline).files());
    }

    @Test
    void renamesArePairedByContentThenByFileName() throws IOException {
        Fixture fixture = newCommittedFixture();
        Snapshot baseline = takeSnapshot(fixture);
        fixture.delete("A.java");
        fixture.write("Renamed.java", "a");
        fixture.delete("src/B.java");
        fixture.write("lib/B.java", "edited");
        assertEquals(
                List.of(
                        new FileChange("A.java", "Renamed.java", "a", "a", true),
                        new FileChange("src/B.java", "lib/B.java", "b", "edited", true)),
                readChangesSince(fixture, baseline).files());
    }

    @Test
    void contentIdsEqualThoseOfSnapshots() throws IOException {
        Fixture fixture = newCommittedFixture();
        List<String> paths = List.of("A.java", "src/B.java", "C.java");
        Snapshot baseline = takeSnapshot(fixture);
        Map<String, String> before = fixture.getWorkspace().getContentIds(paths);
        fixture.write("A.java", "edited");
        fixture.delete("src/B.java");
        fixture.write("C.java", "new");
        Map<String, String> after = fixture.getWorkspace().getContentIds(paths);
        assertEquals(
                paths.stream().collect(Collectors.toMap(path -> path, path -> toChange(before, after, path))),
                fixture.getWorkspace().compare(baseline, takeSnapshot(fixture)));
    }

    @Test
    void absentPathAndDirectoryHaveEmptyContentId() throws IOException {
        assertEquals(
                Map.of("missing", "", "src", "", "", ""),
                newCommittedFixture().getWorkspace().preserveFiles(List.of("missing", "src", "")));
    }

    @Test
    void preservedFileIsReadAfterItIsOverwritten() throws IOException {
        Fixture fixture = newCommittedFixture();
        fixture.write("data.yml", "first");
        Map<String, String> before = fixture.getWorkspace().preserveFiles(List.of("data.yml"));
        fixture.write("data.yml", "second");
        Map<String, String> after = fixture.getWorkspace().getContentIds(List.of("data.yml"));
        assertEquals(
                List.of(FileChange.modified("data.yml", "first", "second")),
                fixture.getWorkspace()
                        .readChanges(Map.of("data.yml", toChange(before, after, "data.yml")))
                        .files());
    }

    @Test
    void searchCoversUnchangedAndUntrackedFiles() throws IOException {
        Fixture fixture = newCommittedFixture();
        Snapshot baseline = takeSnapshot(fixture);
        fixture.write("src/C.java", "calls b");
        assertEquals(
                Map.of("src/B.java", Set.of("b"), "src/C.java", Set.of("b")),
                readChangesSince(fixture, baseline)
                        .search()
                        .find(Set.of("a", "b", "call"), path -> path.startsWith("src/")));
    }

    @Test
    void commitIsFoundByPrefix() throws IOException {
        Fixture fixture = newCommittedFixture();
        fixture.write("A.java", "edited");
        String id = fixture.commitAll();
        assertEquals(
                Optional.of(new Workspace.Commit(id, true)),
                fixture.getWorkspace().commit(id.substring(0, 8)));
    }

    @Test
    void unknownRevisionIsEmpty() throws IOException {
        Workspace workspace = newCommittedFixture().getWorkspace();
        for (String revision : List.of("abcdef12", "1".repeat(40), "no-such-branch", "--all", "two words")) {
            assertEquals(Optional.empty(), workspace.commit(revision), revision);
        }
    }

    @Test
    void locationNeedNotExist() throws IOException {
        Workspace workspace = newCommittedFixture().getWorkspace();
        assertEquals(
                Optional.of(new Workspace.Location(Checkout.OWN, "new/C.java")),
                workspace.findLocation("src/../new/C.java"));
        assertEquals(Optional.of(new Workspace.Location(Checkout.OWN, "")), workspace.findLocation("."));
    }

    @Test
    void pathOutsideWorktreesOrInGitDirectoryHasNoLocation() throws IOException {
        Workspace workspace = newCommittedFixture().getWorkspace();
        assertEquals(Optional.empty(), workspace.findLocation("../outside/A.java"));
        assertEquals(Optional.empty(), workspace.findLocation(".git/config"));
    }

    @Test
    void locationIsInInnermostCheckout() throws IOException {
        Fixture fixture = newCommittedFixture();
        fixture.addCheckout("worktrees/nested");
        List<Checkout> checkouts = fixture.getWorkspace().listCheckouts();
        assertEquals(List.of(Checkout.OWN, checkouts.getLast()), checkouts);
        assertEquals(
                Optional.of(new Workspace.Location(checkouts.getLast(), "src/B.java")),
                fixture.getWorkspace().findLocation("worktrees/nested/src/B.java"));
    }

    @Test
    void eachCheckoutHasItsOwnSnapshot() throws IOException {
        Fixture fixture = newCommittedFixture();
        Snapshot before = takeSnapshot(fixture);
        fixture.addCheckout("worktrees/nested").write("A.java", "edited");
        Workspace nested = fixture.getWorkspace()
                .forCheckout(fixture.getWorkspace().listCheckouts().getLast());
        assertEquals(Set.of("A.java"), nested.snapshot(_ -> true).dirty().keySet());
        assertEquals(before, takeSnapshot(fixture));
    }

    @Test
    void siblingCheckoutFindsMainCheckout() throws IOException {
        Workspace sibling = newCommittedFixture().addCheckout("../sibling").getWorkspace();
        Checkout main = sibling.listCheckouts().getLast();
        assertNotEquals(Checkout.OWN, main);
        assertEquals(Optional.of(new Workspace.Location(main, "A.java")), sibling.findLocation(main.resolve("A.java")));
    }

    @Test
    void unknownCheckoutIsRefused() throws IOException {
        Workspace workspace = newCommittedFixture().getWorkspace();
        assertThrows(PortException.class, () -> workspace.forCheckout(Checkout.at("/no/such/worktree")));
    }

    private Fixture newCommittedFixture() throws IOException {
        Fixture fixture = newFixture();
        fixture.write("A.java", "a");
        fixture.write("src/B.java", "b");
        fixture.commitAll();
        return fixture;
    }

    private static Snapshot takeSnapshot(Fixture fixture) {
        return fixture.getWorkspace().snapshot(_ -> true);
    }

    private static Changes readChangesSince(Fixture fixture, Snapshot baseline) {
        return fixture.getWorkspace().readChanges(fixture.getWorkspace().compare(baseline, takeSnapshot(fixture)));
    }

    private static ContentChange toChange(Map<String, String> before, Map<String, String> after, String path) {
        return new ContentChange(Objects.requireNonNull(before.get(path)), Objects.requireNonNull(after.get(path)));
    }
}
