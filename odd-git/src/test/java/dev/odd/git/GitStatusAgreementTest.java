package dev.odd.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Snapshot;
import dev.odd.git.spi.CommandExecutor;
import dev.odd.spi.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each scenario is a shell script. After it, both backends must report the paths that {@code git status} reports. */
class GitStatusAgreementTest {
    private static final String PREAMBLE = """
            set -e
            git config user.name test; git config user.email test@example.invalid; git config commit.gpgsign false
            commit() { git add -A; git commit -qm change; }
            mkdir src lib; echo a > A.java; echo b > src/B.java; echo c > lib/C.java; commit
            """;

    static Stream<Arguments> listScenarios() {
        return Stream.of(
                createScenario(
                        "staged, unstaged and untracked",
                        "echo x > A.java; git add A.java; echo y > src/B.java; echo z > N.java",
                        "A.java",
                        "N.java",
                        "src/B.java"),
                createScenario("touched file", "touch -d 2020-01-01 A.java"),
                createScenario("packed objects and refs", "git gc -q; echo x > A.java", "A.java"),
                createScenario("nested ignore rules", """
                        printf 'target/\\n*.log\\n' > .gitignore; echo '!keep.log' > src/.gitignore; commit
                        mkdir target; touch target/x a.log src/b.log src/keep.log""", "src/keep.log"),
                createScenario(
                        "tracked file in ignored directory",
                        "echo src/ > .git/info/exclude; echo x > src/B.java; touch src/new",
                        "src/B.java"),
                createScenario(
                        "ignore file with BOM and CRLF",
                        "printf '\\357\\273\\277*.log\\r\\n' > .gitignore; commit; touch a.log"),
                createScenario("excludes through includeIf", """
                        echo '*.tmp' > .git/excludes; git config -f .git/extra core.excludesFile "$PWD/.git/excludes"
                        git config includeIf.onbranch:main.path extra; touch a.tmp"""),
                createScenario(
                        "core.ignorecase",
                        "git config core.ignorecase true; echo Build/ > .git/info/exclude; mkdir build; touch build/x"),
                createScenario(
                        "ident",
                        "echo '*.c ident' > .gitattributes; echo '$Id$' > a.c; commit; rm a.c; git checkout -q a.c; touch -d 2020-01-01 a.c"),
                createScenario("working-tree-encoding", """
                        echo '*.ps1 working-tree-encoding=UTF-16LE' > .gitattributes; printf 'a\\0' > a.ps1; commit
                        touch -d 2020-01-01 a.ps1"""),
                createScenario("clean filter", """
                        git config filter.upper.clean 'tr a-z A-Z'; echo '*.up filter=upper' > .gitattributes
                        echo a > a.up; commit; touch -d 2020-01-01 a.up"""),
                createScenario(
                        "autocrlf",
                        "git config core.autocrlf true; rm A.java; git checkout -q A.java; touch -d 2020-01-01 A.java"),
                createScenario(
                        "committed CRLF",
                        "printf 'a\\r\\n' > A.java; commit; git config core.autocrlf true; touch -d 2020-01-01 A.java"),
                createScenario(
                        "skip-worktree",
                        "git update-index --skip-worktree A.java src/B.java; echo edited > A.java; rm src/B.java"),
                createScenario("assume-unchanged", "git update-index --assume-unchanged A.java; echo edited > A.java"),
                createScenario("chmod +x", "chmod +x A.java", "A.java"),
                createScenario("chmod +x without core.filemode", "git config core.filemode false; chmod +x A.java"),
                createScenario("named pipe", "mkfifo pipe src/pipe; echo x > src/N.java", "src/N.java"),
                createScenario(
                        "symbolic links",
                        "ln -s A.java link; commit; ln -sf missing link; ln -s src directory-link",
                        "directory-link",
                        "link"),
                createScenario(
                        "directory replaced by link", "mv src .git/moved; ln -s .git/moved src", "src", "src/B.java"),
                createScenario(
                        "file replaced by directory", "rm A.java; mkdir A.java; touch A.java/x", "A.java", "A.java/x"),
                createScenario("intent to add", "echo x > N.java; git add -N N.java", "N.java"),
                createScenario(
                        "special characters",
                        "echo x > \"$(printf 'a\\nb')\"; echo x > ':(top)c'; echo x > '-d \"e'",
                        "a\nb",
                        ":(top)c",
                        "-d \"e"),
                createScenario("merge conflict", """
                        git checkout -qb other; echo x > A.java; commit; git checkout -q main; echo y > A.java; commit
                        git merge -q other || true""", "A.java"),
                createScenario("split index", "git update-index --split-index; echo x > A.java", "A.java"),
                createScenario(
                        "sparse index",
                        "git sparse-checkout set --cone --sparse-index src; echo x > src/B.java",
                        "src/B.java"),
                createScenario("index version 4", "git update-index --index-version 4; echo x > A.java", "A.java"),
                createScenario("nested repository", "git init -q inner; echo x > inner/I.java", "inner"),
                createScenario("dangling .git", "mkdir -p inner/.git; echo x > inner/I.java", "inner/I.java"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("listScenarios")
    @Timeout(60)
    void snapshotAgreesWithGitStatus(String name, String script, List<String> expectedPaths, @TempDir Path directory)
            throws IOException {
        TestRepository repository = TestRepository.init(directory);
        repository.runShell(PREAMBLE + script);
        Workspace automatic = GitOdd.workspace(directory);
        Snapshot snapshot = automatic.snapshot(_ -> true);
        assertThat(snapshot.dirty()).containsOnlyKeys(expectedPaths);
        Files.deleteIfExists(directory.resolve(".git/odd/stat-cache"));
        assertThat(GitOdd.workspace(directory, CommandExecutor.local()).snapshot(_ -> true))
                .isEqualTo(snapshot);
        assertThat(automatic.getContentIds(expectedPaths)).isEqualTo(snapshot.dirty());
        assertThat(listStatusPaths(repository)).containsExactlyInAnyOrderElementsOf(expectedPaths);
    }

    private static Stream<String> listStatusPaths(TestRepository repository) throws IOException {
        return Stream.of(repository
                        .runShell("git status --porcelain -z --untracked-files=all")
                        .split("\0", -1))
                .filter(record -> !record.isEmpty())
                .map(record -> record.substring("XY ".length()).replaceFirst("/$", ""));
    }

    private static Arguments createScenario(String name, String script, String... expectedPaths) {
        return Arguments.of(name, script, List.of(expectedPaths));
    }
}
