package dev.odd.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import dev.odd.validation.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The last commit that {@code HEAD} shares with another revision. It is read with the {@code git} executable. */
public final class MergeBase {
    private final String commit;

    private MergeBase(String commit) {
        this.commit = commit;
    }

    /**
     * Finds the merge base of {@code HEAD} and {@code revision} in the repository that contains {@code directory}.
     *
     * @throws IOException if there is none, or git cannot be run
     */
    public static MergeBase find(Path directory, String revision) throws IOException {
        byte[] output = new GitProcess(directory)
                .run("merge-base", "--end-of-options", "HEAD", revision)
                .orElseThrow(() -> new IOException("HEAD has no merge base with \"" + revision + "\" in " + directory
                        + ". Check the name, and fetch the full history of a shallow clone."));
        return new MergeBase(new String(output, UTF_8).strip());
    }

    /**
     * Returns the findings of {@code file} that are {@linkplain Validator#validateChange new since this commit}.
     *
     * @throws IOException if {@code file} cannot be read, or git cannot be run
     */
    public List<Finding> validate(Path file, Validator validator) throws IOException {
        DocumentText current = FeatureFiles.read(file);
        Optional<DocumentText> base = read(file);
        Set<String> missingCommits = new HashSet<>();
        Set<String> baseCommits = listCommits(base).collect(Collectors.toSet());
        for (String hash : listCommits(Optional.of(current)).toList()) {
            if (!baseCommits.contains(hash)
                    && openGit(file).run("cat-file", "-e", hash + "^{commit}").isEmpty()) {
                missingCommits.add(hash);
            }
        }
        return validator.validateChange(base, current, missingCommits);
    }

    /**
     * Returns {@code file} as it was at this commit, or empty if it did not exist.
     *
     * @throws IOException if git cannot be run
     */
    public Optional<DocumentText> read(Path file) throws IOException {
        return openGit(file)
                .run("cat-file", "blob", commit + ":./" + file.getFileName())
                .map(FeatureMarkdown::parse);
    }

    private static GitProcess openGit(Path file) {
        return new GitProcess(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    private static Stream<String> listCommits(Optional<DocumentText> version) {
        return version.stream()
                .flatMap(file -> file.document().tasks().stream())
                .flatMap(task -> task.commits().stream())
                .distinct();
    }
}
