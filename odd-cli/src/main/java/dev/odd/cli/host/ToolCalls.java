package dev.odd.cli.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odd.cli.json.JsonObject;
import dev.odd.session.ToolCall;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Translations of tool calls that several hosts share. */
public final class ToolCalls {
    private static final Pattern PATCH_HEADER =
            Pattern.compile("(?m)^\\h*\\*\\*\\* (?:(?:Add|Update|Delete) File|Move to): (.+)$");
    private static final Pattern WORD_BOUNDARY = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    private static final Set<String> READ_VERBS = Set.of("read", "get", "list", "search", "find", "view", "preview");
    private static final Set<String> WRITE_VERBS = Set.of(
            "write", "edit", "create", "delete", "remove", "move", "rename", "append", "replace", "insert", "patch");
    private static final List<String> PATH_ARGUMENTS =
            List.of("path", "file_path", "filePath", "relative_path", "pathInProject");
    private static final List<String> MOVE_ARGUMENTS = List.of("source", "destination");

    /** Beside one of these, a path is not in the local file system. */
    private static final Set<String> REMOTE_ARGUMENTS =
            Set.of("owner", "repo", "repository", "project_id", "bucket", "host", "url", "vault", "container");

    private ToolCalls() {}

    /** Returns a write of {@code path}, or a call of unknown effect if that is empty. */
    public static ToolCall toWrite(String path) {
        return path.isEmpty() ? ToolCall.other() : ToolCall.write(path);
    }

    /** Returns a write of the files in a patch of the {@code apply_patch} tool. */
    public static ToolCall fromPatch(String patch) {
        return toWrite(PATCH_HEADER
                .matcher(patch)
                .results()
                .map(header -> header.group(1).strip())
                .toList());
    }

    /** Returns a write if the tool's name and arguments plainly say so, and otherwise a call of unknown effect. */
    public static ToolCall fromMcpTool(String toolName, JsonObject arguments) {
        List<String> words = WORD_BOUNDARY
                .splitAsStream(toolName)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        boolean isLocalWrite = !Collections.disjoint(words, WRITE_VERBS)
                && Collections.disjoint(words, READ_VERBS)
                && Collections.disjoint(arguments.members().keySet(), REMOTE_ARGUMENTS)
                && !arguments.isTrue("dryRun")
                && !arguments.isTrue("dry_run");
        if (!isLocalWrite) {
            return ToolCall.other();
        }
        List<String> names = words.containsAll(List.of("move", "file")) ? MOVE_ARGUMENTS : PATH_ARGUMENTS;
        return toWrite(names.stream()
                .flatMap(name -> arguments.findString(name).stream())
                .toList());
    }

    /** Returns the tool's own name from {@code mcp__SERVER__TOOL}. */
    public static String removeServerPrefix(String qualifiedName) {
        return qualifiedName.substring(qualifiedName.lastIndexOf("__") + "__".length());
    }

    /** Returns an id for a call in a host that gives none. It is equal in the events before and after the call. */
    public static String deriveId(String... parts) {
        return UUID.nameUUIDFromBytes(String.join("\0", parts).getBytes(UTF_8)).toString();
    }

    private static ToolCall toWrite(List<String> paths) {
        return paths.isEmpty() ? ToolCall.other() : new ToolCall.Write(paths);
    }
}
