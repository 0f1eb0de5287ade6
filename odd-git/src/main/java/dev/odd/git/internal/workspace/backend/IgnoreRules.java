package dev.odd.git.internal.workspace.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/** The ignore rules in force in one directory: its own {@code .gitignore}, then those of {@code parent}. */
record IgnoreRules(
        Path workTree,
        boolean ignoresCase,
        IgnoreNode node,
        int prefixLength,
        @Nullable IgnoreRules parent) {
    /** Returns the rules for the root of the worktree. */
    static IgnoreRules load(Repository repository) throws IOException {
        Config config = repository.getConfig();
        File workTree = repository.getWorkTree();
        Path userFile = config.getPath(
                "core",
                null,
                "excludesfile",
                repository.getFS(),
                workTree,
                JGitLimitations.resolveXdgFile(repository, "ignore"));
        return new IgnoreRules(
                        workTree.toPath(), config.getBoolean("core", "ignorecase", false), new IgnoreNode(), 0, null)
                .addFile(userFile, 0)
                .addFile(repository.getCommonDirectory().toPath().resolve(Constants.INFO_EXCLUDE), 0)
                .enterDirectory("");
    }

    /** Returns the rules for a subdirectory. {@code prefix} is its path with a trailing slash. */
    IgnoreRules enterDirectory(String prefix) throws IOException {
        Path file = workTree.resolve(prefix + Constants.DOT_GIT_IGNORE);
        return file.toFile().exists() && !Files.isSymbolicLink(file) ? addFile(file, prefix.length()) : this;
    }

    /** Whether these rules ignore {@code path}, which is an entry of their directory. */
    boolean isIgnored(String path, boolean isDirectory) {
        for (IgnoreRules rules = this; rules != null; rules = rules.parent) {
            Boolean ignored = rules.node.checkIgnored(foldCase(path.substring(rules.prefixLength)), isDirectory);
            if (ignored != null) {
                return ignored;
            }
        }
        return false;
    }

    /** Whether the root's rules, and those below it, ignore {@code path} or one of its parent directories. */
    boolean isIgnoredAtAnyLevel(String path) throws IOException {
        IgnoreRules rules = this;
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (rules.isIgnored(path.substring(0, slash), true)) {
                return true;
            }
            rules = rules.enterDirectory(path.substring(0, slash + 1));
        }
        return rules.isIgnored(path, Files.isDirectory(workTree.resolve(path), LinkOption.NOFOLLOW_LINKS));
    }

    /** Returns {@code text} in lower case if {@code core.ignorecase} is set. */
    String foldCase(String text) {
        return ignoresCase ? text.toLowerCase(Locale.ROOT) : text;
    }

    private IgnoreRules addFile(Path file, int filePrefixLength) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return this;
        }
        String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
        IgnoreNode fileNode = new IgnoreNode();
        fileNode.parse(new ByteArrayInputStream(foldCase(text).getBytes(UTF_8)));
        return new IgnoreRules(workTree, ignoresCase, fileNode, filePrefixLength, this);
    }
}
