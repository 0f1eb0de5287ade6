package dev.odd.cli.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.git.spi.CommandExecutor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The clone's {@code info/exclude}, which keeps a personal file out of commits. Without git, nothing is changed. */
record GitExcludes(Path project) {
    private static final String COMMENT = "# Added by odd init\n";

    /** Excludes {@code relativePath} unless git already ignores it, and returns whether the file changed. */
    boolean add(String relativePath) throws IOException {
        Optional<Path> file = findFile();
        if (file.isEmpty()
                || findGitOutput("check-ignore", "--no-index", relativePath).isPresent()) {
            return false;
        }
        String text = Files.exists(file.get()) ? Files.readString(file.get()) : "";
        Files.createDirectories(file.get().getParent());
        Files.writeString(
                file.get(), text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + formatEntry(relativePath));
        return true;
    }

    void remove(String relativePath) throws IOException {
        Optional<Path> file = findFile().filter(Files::exists);
        if (file.isPresent()) {
            Files.writeString(file.get(), Files.readString(file.get()).replace(formatEntry(relativePath), ""));
        }
    }

    private String formatEntry(String relativePath) {
        return COMMENT + "/"
                + findGitOutput("rev-parse", "--show-prefix").orElse("").replaceAll("[*?\\[\\\\]", "\\\\$0")
                + relativePath + "\n";
    }

    private Optional<Path> findFile() {
        return findGitOutput("rev-parse", "--git-path", "info/exclude").map(project::resolve);
    }

    /** Returns empty if git prints nothing, or can't be started. */
    private Optional<String> findGitOutput(String... arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        List<String> command =
                Stream.concat(Stream.of("git"), Stream.of(arguments)).toList();
        try {
            CommandExecutor.local().execute(new CommandExecutor.Command(command, project, Map.of(), ""), output);
        } catch (IOException _) {
            return Optional.empty();
        }
        return Optional.of(output.toString(UTF_8).strip()).filter(text -> !text.isEmpty());
    }
}
