package dev.odd.git.internal.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The reasons why a test report or a coverage report is ignored, each as a clause. */
public final class ReportProblems {
    public static final String MALFORMED_XML = "it is not well-formed XML, or it needs a DTD";

    private static final long MAX_SIZE_BYTES = 64L * 1024 * 1024;

    private ReportProblems() {}

    public static String describeReadFailure(IOException failure) {
        return "it can't be read (" + failure.getClass().getSimpleName() + ")";
    }

    /** Returns the size of {@code file} and the limit as a clause, if the file exceeds the limit. */
    public static Optional<String> findSizeProblem(Path file) throws IOException {
        long size = Files.size(file);
        return size > MAX_SIZE_BYTES
                ? Optional.of("it has " + size + " bytes, and the limit is 64 MiB")
                : Optional.empty();
    }
}
