package dev.odd.cli.output;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The default output of {@code odd check}. */
public final class FindingsText {
    private FindingsText() {}

    /** Prints each finding on {@code out}, then the totals and the count of each code on {@code err}. */
    public static void print(List<FileFinding> findings, long documentCount, PrintStream out, PrintStream err) {
        Map<String, Integer> countsByCode = new TreeMap<>();
        int errorCount = 0;
        for (FileFinding fileFinding : findings) {
            out.println(fileFinding.format());
            String key =
                    fileFinding.formatSeverity() + " " + fileFinding.finding().code();
            countsByCode.put(key, countsByCode.getOrDefault(key, 0) + 1);
            errorCount += fileFinding.finding().isError() ? 1 : 0;
        }
        out.flush();
        err.println(formatCount(documentCount, "document") + ", " + formatCount(errorCount, "error") + ", "
                + formatCount(findings.size() - errorCount, "warning"));
        for (Map.Entry<String, Integer> count : countsByCode.entrySet()) {
            err.println("  " + count.getKey() + ": " + count.getValue());
        }
    }

    private static String formatCount(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
