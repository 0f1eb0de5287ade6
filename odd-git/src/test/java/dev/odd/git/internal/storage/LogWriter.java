package dev.odd.git.internal.storage;

import dev.odd.git.GitOdd;
import dev.odd.session.Session;
import dev.odd.session.ToolReply;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A process that appends entries to the feature "export", and prints a line after each. */
final class LogWriter {
    private LogWriter() {}

    static List<String> command(Path project, String name, int entries) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                LogWriter.class.getName(),
                project.toString(),
                name,
                Integer.toString(entries));
    }

    static Process start(Path project, String name, int entries) throws IOException {
        return new ProcessBuilder(command(project, name, entries))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    public static void main(String[] arguments) {
        Session session = GitOdd.at(Path.of(arguments[0])).build().session("shared");
        for (int entry = 0; entry < Integer.parseInt(arguments[2]); entry++) {
            ToolReply reply = session.callTool(
                    Map.of("op", "log", "feature", "export", "text", arguments[1] + " entry " + entry));
            System.out.println(reply.ok() ? "ok" : reply.text());
            if (!reply.ok()) {
                System.exit(1);
            }
        }
    }
}
