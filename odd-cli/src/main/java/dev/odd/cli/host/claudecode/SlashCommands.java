package dev.odd.cli.host.claudecode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Expands custom commands and skills, because a hook gets only the typed line.
 *
 * @param configDirectories the {@code .claude} directories, in order of precedence
 */
record SlashCommands(List<Path> configDirectories) {
    private static final Pattern INVOCATION = Pattern.compile("(?s)/([\\w-][\\w:-]{0,200})(?:\\s+(.*))?");
    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A\\uFEFF?---\\h*\\R.*?\\R---\\h*(?:\\R|\\z)");
    private static final String PLACEHOLDER = "$ARGUMENTS";

    /** Returns the text that the model gets for {@code typedText}, if that invokes a command whose file is found. */
    Optional<String> expand(String typedText) {
        Matcher invocation = INVOCATION.matcher(typedText);
        if (!invocation.matches()) {
            return Optional.empty();
        }
        String name = invocation.group(1).replace(':', '/');
        String arguments = Objects.requireNonNullElse(invocation.group(2), "");
        return Stream.of("skills/" + name + "/SKILL.md", "commands/" + name + ".md")
                .flatMap(path -> configDirectories.stream().map(directory -> directory.resolve(path)))
                .flatMap(file -> readBody(file).stream())
                .findFirst()
                .map(body ->
                        body.contains(PLACEHOLDER) ? body.replace(PLACEHOLDER, arguments) : body + "\n\n" + arguments)
                .map(String::strip);
    }

    private static Optional<String> readBody(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(FRONT_MATTER
                            .matcher(Files.readString(file))
                            .replaceFirst("")
                            .strip())
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
