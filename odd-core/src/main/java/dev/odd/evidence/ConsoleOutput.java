package dev.odd.evidence;

import dev.odd.evidence.SummaryLine.Meaning;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The output of a command line, read in one pass as that of every runner. */
final class ConsoleOutput {
    private static final int MAX_OUTPUT_LENGTH = 4 * 1024 * 1024;
    private static final int MAX_LINE_LENGTH = 400;
    private static final Pattern TERMINAL_ESCAPE = Pattern.compile("\\e(\\[[0-9;?]{0,40}[A-Za-z]|\\(B)");
    /** What pnpm, bun, turbo, mise and Docker Compose put before each line of a child process. */
    private static final Pattern LINE_PREFIX =
            Pattern.compile("(?<module>[\\w@./-]++)[ :]test[\\w:-]*: |\\[[\\w:./-]++] |[\\w.-]++ ++\\| ");

    private static final Pattern TRUNCATION_NOTICE = Pattern.compile(
            "(?i)[.…<\\[ ]++(\\d+ (lines|characters|chars|tokens|bytes) (truncated|omitted)|(output )?truncated)");

    private final RunnerOutput host;
    private final RunnerOutput generic = new RunnerOutput(StandardRunners.GENERIC);
    private final RunnerOutput launcher = new RunnerOutput(StandardRunners.LAUNCHER);
    private final List<RunnerOutput> standard =
            StandardRunners.ALL.stream().map(RunnerOutput::new).toList();
    private int lineCount;
    private boolean isTruncated;

    private ConsoleOutput(List<SummaryLine> hostLines) {
        List<SummaryLine> summaryLines = hostLines.stream()
                .filter(row -> row.meaning() == Meaning.COUNTS)
                .toList();
        this.host = new RunnerOutput(new Runner("custom", hostLines, summaryLines, List.of(), Integer.MAX_VALUE));
    }

    /**
     * Reads {@code output}, or its last 4 MiB.
     *
     * @param hostLines rows that take precedence over the standard ones
     * @param echoedLines lines that the command line prints itself, which are no evidence
     */
    static ConsoleOutput read(String output, List<SummaryLine> hostLines, Set<String> echoedLines) {
        ConsoleOutput console = new ConsoleOutput(hostLines);
        console.isTruncated = output.length() > MAX_OUTPUT_LENGTH;
        String tail = output.substring(Math.max(0, output.length() - MAX_OUTPUT_LENGTH))
                .replace("\uFEFF", "");
        for (Iterator<String> lines =
                        TERMINAL_ESCAPE.matcher(tail).replaceAll("").lines().iterator();
                lines.hasNext(); ) {
            String line = lines.next();
            console.lineCount++;
            if (!line.isBlank() && !echoedLines.contains(line.strip())) {
                console.readLine(line.substring(0, Math.min(line.length(), MAX_LINE_LENGTH))
                        .stripTrailing());
            }
        }
        return console;
    }

    int getLineCount() {
        return lineCount;
    }

    /** Whether the output is over the limit, or says that part of it was removed. */
    boolean isTruncated() {
        return isTruncated;
    }

    RunnerOutput getLauncherOutput() {
        return launcher;
    }

    /** Returns the readings as each runner, the host's first. */
    List<RunnerOutput> getRunnerOutputs() {
        List<RunnerOutput> outputs = new ArrayList<>(standard);
        outputs.addFirst(host);
        return outputs;
    }

    /** Returns the readings as the runners that the output identifies. */
    List<RunnerOutput> findIdentifiedOutputs() {
        List<RunnerOutput> identified =
                getRunnerOutputs().stream().filter(RunnerOutput::isIdentified).toList();
        return identified.isEmpty() && (generic.isIdentified() || generic.has(Meaning.NO_TESTS))
                ? List.of(generic)
                : identified;
    }

    private void readLine(String line) {
        isTruncated |= TRUNCATION_NOTICE.matcher(line).lookingAt();
        Matcher prefix = LINE_PREFIX.matcher(line);
        if (!offerLine(line, Optional.empty()) && prefix.lookingAt()) {
            offerLine(line.substring(prefix.end()), Optional.ofNullable(prefix.group("module")));
        }
    }

    private boolean offerLine(String line, Optional<String> module) {
        if (host.read(line, lineCount, module)) {
            return true;
        }
        boolean isMatched = generic.read(line, lineCount, module);
        isMatched |= launcher.read(line, lineCount, module);
        for (RunnerOutput output : standard) {
            isMatched |= output.read(line, lineCount, module);
        }
        return isMatched;
    }
}
