package dev.odd.git.internal.coverage;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Streams a profile of {@code go test -coverprofile}. */
final class GoProfileReader {
    private static final Pattern BLOCK =
            Pattern.compile("(?<file>.+):(?<first>\\d++)\\.\\d++,(?<last>\\d++)\\.\\d++ \\d++ (?<count>\\d++)");

    private GoProfileReader() {}

    static void read(BufferedReader reader, SourceResolver resolver, CoverageCollector collector) throws IOException {
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            Matcher block = BLOCK.matcher(line);
            if (block.matches()) {
                resolver.resolveGoSource(block.group("file"))
                        .ifPresent(path -> collector.add(
                                path,
                                Integer.parseInt(block.group("first")),
                                Integer.parseInt(block.group("last")),
                                !block.group("count").equals("0")));
            }
        }
    }
}
