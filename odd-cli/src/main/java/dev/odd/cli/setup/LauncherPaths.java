package dev.odd.cli.setup;

import dev.odd.cli.context.Launcher;

/** Recognizes the launcher of any installation of ODD in a host's configuration. */
public final class LauncherPaths {
    /** One shell word, which may be quoted, after an optional {@code java -jar}. */
    private static final String LAUNCHER_COMMAND = "(?:java -jar )?(?:'[^']*+'|[^\\s;&|()`'\"]++)";

    private LauncherPaths() {}

    /** Whether {@code command} runs ODD's launcher, and no other program. */
    public static boolean isLauncherCommand(String command) {
        return command.matches(LAUNCHER_COMMAND)
                && isLauncher(command.replaceFirst("^java -jar ", "").replace("'", ""));
    }

    /** Whether {@code path} ends with the file name of ODD's script or jar. This installation's jar may have any name. */
    static boolean isLauncher(String path) {
        String fileName = getFileName(path);
        return fileName.matches("odd|odd(?:-.*)?\\.jar")
                || fileName.equals(getFileName(Launcher.getCommand().getLast()));
    }

    private static String getFileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
