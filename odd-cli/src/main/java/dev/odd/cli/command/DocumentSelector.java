package dev.odd.cli.command;

import dev.odd.change.FeaturePaths;
import dev.odd.markdown.FeatureFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Selects the files for {@code odd check}.
 *
 * @param isExcluded tests a path relative to the project's directory of documents or, outside that, to the operand
 */
record DocumentSelector(Path workingDirectory, Path project, Predicate<String> isExcluded) {
    /** Returns each file once, as the user would name it. With no operand, they are the project's documents. */
    List<String> selectFiles(List<String> operands) {
        Set<String> files = new LinkedHashSet<>();
        for (String operand : operands.isEmpty() ? listDefaultOperands() : operands) {
            files.addAll(listFiles(operand));
        }
        return List.copyOf(files);
    }

    private List<String> listDefaultOperands() {
        return streamDocumentDirectories()
                .filter(directory -> directory.toFile().exists())
                .map(directory -> workingDirectory.relativize(directory).toString())
                .toList();
    }

    private List<String> listFiles(String operand) {
        Path path = workingDirectory.resolve(operand).normalize();
        Optional<Path> relativePath = streamDocumentDirectories()
                .filter(path::startsWith)
                .findFirst()
                .map(directory -> directory.relativize(path));
        if (!path.toFile().isDirectory()) {
            return isExcluded.test(toSlashPath(relativePath.orElseGet(path::getFileName)))
                    ? List.of()
                    : List.of(operand.replace(File.separatorChar, '/'));
        }
        Path prefix = relativePath.orElse(Path.of(""));
        return FeatureFiles.list(path).stream()
                .filter(file -> !isExcluded.test(toSlashPath(prefix.resolve(file))))
                .map(file -> toSlashPath(Path.of(operand, file).normalize()))
                .toList();
    }

    private Stream<Path> streamDocumentDirectories() {
        return FeaturePaths.STANDARD_DIRECTORIES.stream().map(project::resolve);
    }

    static String toSlashPath(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
