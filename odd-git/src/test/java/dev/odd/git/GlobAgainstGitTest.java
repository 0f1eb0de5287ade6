package dev.odd.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.change.Glob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlobAgainstGitTest {
    private static final List<String> PATHS = List.of(
            "a.c",
            "a.h",
            "a.o",
            "v1",
            "v]",
            "!a",
            "db",
            "x/db/a.c",
            "x/y/db/b.o",
            "docs/a.md",
            "docs/p/b.md",
            "app/[id]/a.c");

    @Test
    void matchesTheFilesThatGitIgnores(@TempDir Path root) throws IOException {
        TestRepository repository = TestRepository.init(root);
        for (String path : PATHS) {
            repository.write(path, "");
        }
        List<String> ignoreFiles = List.of(
                "*.[ch]",
                "*.[!ch]",
                "v[]0-9]",
                "v[[:digit:]]",
                "\\!a",
                "db/",
                "/db",
                "x/**/db",
                "x/**",
                "**/db/*.c",
                "x/**.c",
                "app/\\[id\\]",
                "*.md\n!a.md",
                "docs/\n!a.md",
                "docs/*\n!docs/p/",
                "*\n!*/\n!*.c");
        for (String ignoreFile : ignoreFiles) {
            repository.write(".git/info/exclude", ignoreFile + "\n");
            List<Glob> globs = ignoreFile.lines().map(Glob::new).toList();
            assertThat(PATHS.stream().filter(path -> Glob.anyMatches(globs, path)))
                    .as(ignoreFile)
                    .containsExactlyInAnyOrderElementsOf(repository
                            .runGit("ls-files", "--others", "--ignored", "--exclude-standard")
                            .lines()
                            .toList());
        }
    }
}
