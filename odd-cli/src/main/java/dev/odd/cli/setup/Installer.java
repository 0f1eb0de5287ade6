package dev.odd.cli.setup;

import dev.odd.git.GitOdd;
import dev.odd.spi.PortException;
import dev.odd.spi.SessionStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Applies the edits of configuration files. Every file is parsed before any is written. */
public final class Installer {
    private static final String BACKUP_RECORD = "original";

    private record PendingEdit(ConfigFile file, String oldText, ConfigFile.Edit edit) {}

    private final Path project;

    public Installer(Path project) {
        this.project = project;
    }

    /** Returns a message for each change that {@link #install} would make. */
    public List<String> listPendingChanges(List<ConfigFile> files) {
        return describe(plan(files, ConfigFile::install));
    }

    /** Adds or updates ODD's entries, and returns a message for each change. */
    public List<String> install(List<ConfigFile> files) throws IOException {
        List<PendingEdit> edits = plan(files, ConfigFile::install);
        List<String> messages = new ArrayList<>(describe(edits));
        for (PendingEdit pending : edits) {
            ConfigFile file = pending.file();
            if (Files.exists(project.resolve(file.path()))
                    && file.uninstall(pending.oldText()).changes().isEmpty()) {
                openBackups().update(getBackupKey(file), BACKUP_RECORD, _ -> Map.of("text", pending.oldText()));
            }
            write(file.path(), pending.edit().text());
            if (file.scope() == ConfigFile.Scope.PERSONAL && new GitExcludes(project).add(file.path())) {
                messages.add("Added " + file.path() + " to git's info/exclude.");
            }
        }
        return messages;
    }

    /** Removes ODD's entries, and returns a message for each change. A file that only ODD edited gets its old bytes. */
    public List<String> uninstall(List<ConfigFile> files) throws IOException {
        List<PendingEdit> edits = plan(files, ConfigFile::uninstall);
        for (PendingEdit pending : edits) {
            ConfigFile file = pending.file();
            Optional<String> original = Optional.ofNullable(openBackups()
                            .read(getBackupKey(file), BACKUP_RECORD)
                            .get("text"))
                    .filter(text -> file.install(text).text().equals(pending.oldText()));
            String text = original.orElse(pending.edit().text());
            if (original.isEmpty() && text.isEmpty() && !Files.isSymbolicLink(project.resolve(file.path()))) {
                delete(file.path());
            } else {
                write(file.path(), text);
            }
            // Settings that were added since init must stay out of commits.
            if (file.scope() == ConfigFile.Scope.PERSONAL && (original.isPresent() || text.isEmpty())) {
                new GitExcludes(project).remove(file.path());
            }
            openBackups().update(getBackupKey(file), BACKUP_RECORD, _ -> Map.of());
        }
        return describe(edits);
    }

    private List<PendingEdit> plan(List<ConfigFile> files, BiFunction<ConfigFile, String, ConfigFile.Edit> action) {
        List<PendingEdit> edits = new ArrayList<>();
        for (ConfigFile file : files) {
            Path path = project.resolve(file.path());
            try {
                String text = Files.exists(path) ? Files.readString(path) : "";
                edits.add(new PendingEdit(file, text, action.apply(file, text)));
            } catch (IOException | InvalidConfigException e) {
                throw new PortException(
                        "Can't edit " + file.path() + " (" + (e instanceof IOException ? e : e.getMessage())
                                + "), so nothing was changed. Correct it and run this again.",
                        e);
            }
        }
        edits.removeIf(pending -> pending.edit().changes().isEmpty());
        return edits;
    }

    private static List<String> describe(List<PendingEdit> edits) {
        return edits.stream()
                .flatMap(pending -> pending.edit().changes().stream()
                        .map(change -> change.format(pending.file().path())))
                .toList();
    }

    /** Replaces a file atomically, keeping its permissions. */
    private void write(String relativePath, String text) throws IOException {
        Path file = project.resolve(relativePath);
        Files.createDirectories(file.getParent());
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path temporary = target.resolveSibling(
                target.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            if (Files.exists(target)) {
                Files.copy(target, temporary, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(temporary, text);
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Deletes a file, and each directory that this leaves empty. */
    private void delete(String relativePath) throws IOException {
        Files.delete(project.resolve(relativePath));
        Path parent = Path.of(relativePath).getParent();
        while (parent != null
                && !Files.isSymbolicLink(project.resolve(parent))
                && project.resolve(parent).toFile().delete()) {
            parent = parent.getParent();
        }
    }

    private SessionStore openBackups() {
        return GitOdd.sessions(project).namespace("setup");
    }

    private String getBackupKey(ConfigFile file) {
        return project.resolve(file.path()).toString();
    }
}
