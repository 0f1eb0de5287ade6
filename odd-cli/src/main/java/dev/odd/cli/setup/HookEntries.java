package dev.odd.cli.setup;

import dev.odd.cli.context.Launcher;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** ODD's handlers in a {@code hooks} object, which maps each event to handlers or to groups of handlers. */
public final class HookEntries implements JsonEntry {
    public static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** The server's tool for {@code mcp_tool} hooks. */
    public static final String HOOK_TOOL = "hook";

    /** The option of {@code odd hook} which says that tool events go to the server. */
    public static final String SERVER_OPTION = "--with-server";

    private static final Pattern WORD_SEPARATOR = Pattern.compile("[\\s;&|\"']+");

    private final String hostName;
    private final Map<String, JsonNode> entriesByEvent = new LinkedHashMap<>();

    public HookEntries(String hostName) {
        this.hostName = hostName;
    }

    /**
     * Returns the hooks, other than those for tool events, of a host that sends tool events to the server. Each prompt
     * also goes to the server, with only its {@code turnIdField}, so that the command hooks can tell whether it arrived.
     */
    public static HookEntries createForServer(List<String> launcher, String hostName, String turnIdField) {
        Map<String, Object> command = createCommand(launcher, hostName, SERVER_OPTION);
        HookEntries hooks = new HookEntries(hostName);
        for (String event : List.of("SessionStart", "SubagentStart", "SubagentStop", "Stop")) {
            hooks.addGroup(event, List.of(command));
        }
        hooks.addGroup("UserPromptSubmit", List.of(command, createServerCall(List.of("session_id", turnIdField))));
        return hooks;
    }

    /** Returns a mutable handler that runs {@code odd hook HOST} with {@code options}. */
    public static Map<String, Object> createCommand(List<String> launcher, String hostName, String... options) {
        String[] arguments =
                Stream.concat(Stream.of("hook", hostName), Stream.of(options)).toArray(String[]::new);
        Map<String, Object> handler = new LinkedHashMap<>();
        handler.put("type", "command");
        handler.put("command", Launcher.formatCommandLine(launcher, arguments));
        handler.put("timeout", TIMEOUT.toSeconds());
        return handler;
    }

    /** Returns a handler that sends {@code fields} of the event to the running server. */
    public static Map<String, Object> createServerCall(List<String> fields) {
        Map<String, String> template = new LinkedHashMap<>();
        fields.forEach(field -> template.put(field, "${" + field + "}"));
        Map<String, Object> handler = new LinkedHashMap<>();
        handler.put("type", "mcp_tool");
        handler.put("server", "odd");
        handler.put("tool", HOOK_TOOL);
        handler.put("input", template);
        handler.put("timeout", TIMEOUT.toSeconds());
        return handler;
    }

    /** Whether {@code file} runs {@code odd hook HOST} for any event. */
    public static boolean isInstalled(Path file, String hostName) {
        return listHandlers(file).anyMatch(handler -> isCommand(handler, hostName));
    }

    public void addHandler(String event, Map<String, Object> handler) {
        entriesByEvent.put(event, JsonTrees.toTree(handler));
    }

    public void addGroup(String event, List<Map<String, Object>> handlers) {
        addHandler(event, Map.of("hooks", handlers));
    }

    /** Adds a group for the tools whose name matches the regular expression {@code matcher}. */
    public void addGroup(String event, String matcher, List<Map<String, Object>> handlers) {
        Map<String, Object> group = new LinkedHashMap<>();
        group.put("matcher", matcher);
        group.put("hooks", handlers);
        addHandler(event, group);
    }

    @Override
    public String getDescription() {
        return "ODD's hooks";
    }

    /** An event whose handlers are up to date keeps their position, by which Codex identifies a trusted hook. */
    @Override
    public void install(ObjectNode root) {
        for (String event : List.copyOf(root.path("hooks").propertyNames())) {
            List<JsonNode> installed = root.path("hooks")
                    .path(event)
                    .valueStream()
                    .filter(entry -> flatten(entry).anyMatch(this::isOwnHandler))
                    .toList();
            if (!installed.equals(Stream.ofNullable(entriesByEvent.get(event)).toList())) {
                removeHandlers(root, event);
            }
        }
        entriesByEvent.forEach((event, entry) -> {
            ArrayNode entries = JsonTrees.getOrAddArray(JsonTrees.getOrAddObject(root, "hooks"), event);
            if (entries.valueStream().noneMatch(entry::equals)) {
                entries.add(entry.deepCopy());
            }
        });
    }

    @Override
    public void uninstall(ObjectNode root) {
        List.copyOf(root.path("hooks").propertyNames()).forEach(event -> removeHandlers(root, event));
    }

    /**
     * A group that also holds the user's handlers keeps those.
     *
     * @throws InvalidConfigException if the user has added to one of ODD's commands
     */
    private void removeHandlers(ObjectNode root, String event) {
        boolean hasCompoundCommand = root.path("hooks")
                .path(event)
                .valueStream()
                .flatMap(HookEntries::flatten)
                .anyMatch(handler -> isCommand(handler, hostName) && isCompound(getCommandLine(handler)));
        if (hasCompoundCommand) {
            throw new InvalidConfigException("a " + event + " hook runs odd with another command or a variable"
                    + " assignment, which would be lost; give odd a handler of its own");
        }
        JsonTrees.removeAndPrune(
                root,
                List.of("hooks", event),
                entry -> flatten(entry).anyMatch(this::isOwnHandler)
                        && flatten(entry).allMatch(this::isOwnHandler));
        root.path("hooks")
                .path(event)
                .forEach(group -> JsonTrees.removeAndPrune(group, List.of("hooks"), this::isOwnHandler));
    }

    private boolean isOwnHandler(JsonNode handler) {
        return isServerCall(handler) || isCommand(handler, hostName);
    }

    private static Stream<JsonNode> listHandlers(Path file) {
        return JsonConfigFile.readOrEmpty(file)
                .path("hooks")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .flatMap(HookEntries::flatten);
    }

    private static Stream<JsonNode> flatten(JsonNode entry) {
        return entry.has("hooks") ? entry.path("hooks").valueStream() : Stream.of(entry);
    }

    private static String getCommandLine(JsonNode handler) {
        return handler.path(handler.has("bash") ? "bash" : "command").asString("");
    }

    /** Whether {@code commandLine} assigns a variable or has an unquoted operator, other than a final {@code || true}. */
    private static boolean isCompound(String commandLine) {
        return commandLine.replaceAll("'[^']*'|\"[^\"]*\"|\\|\\| true$", "").matches("(?s)\\w+=.*|.*[;&|\\n].*");
    }

    private static boolean isServerCall(JsonNode handler) {
        return handler.path("server").asString("").equals("odd")
                && handler.path("tool").asString("").equals(HOOK_TOOL);
    }

    /** Other programs also have a {@code hook HOST} command, so the word before it must name ODD's launcher or jar. */
    private static boolean isCommand(JsonNode handler, String hostName) {

        List<String> words = Stream.concat(
                        WORD_SEPARATOR.splitAsStream(getCommandLine(handler)),
                        handler.path("args").valueStream().map(word -> word.asString("")))
                .toList();
        int index = Collections.indexOfSubList(words, List.of("hook", hostName));
        return index > 0 && LauncherPaths.isLauncher(words.get(index - 1));
    }
}
