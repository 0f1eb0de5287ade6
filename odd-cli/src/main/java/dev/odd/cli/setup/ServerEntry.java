package dev.odd.cli.setup;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * The odd server in {@code mcpServers}. Other members of the entry, such as {@code env}, are kept.
 *
 * @param options the host's own members for the entry
 */
public record ServerEntry(List<String> launcher, Map<String, Object> options) implements JsonEntry {
    public static final String DESCRIPTION = "the odd server";

    /** Returns {@code .mcp.json}, which several hosts read. */
    public static ConfigFile createSharedFile(List<String> launcher) {
        return new JsonConfigFile(".mcp.json", ConfigFile.Scope.SHARED, List.of(new ServerEntry(launcher, Map.of())));
    }

    /** Returns the arguments that follow the first word of {@code launcher} to start the server. */
    public static List<String> listArguments(List<String> launcher) {
        return Stream.concat(launcher.stream().skip(1), Stream.of("mcp")).toList();
    }

    @Override
    public String getDescription() {
        return DESCRIPTION;
    }

    @Override
    public void install(ObjectNode root) {
        ObjectNode server = JsonTrees.getOrAddObject(JsonTrees.getOrAddObject(root, "mcpServers"), "odd");
        server.put("command", launcher.getFirst());
        server.set("args", JsonTrees.toTree(listArguments(launcher)));
        options.forEach((name, value) -> server.putIfAbsent(name, JsonTrees.toTree(value)));
    }

    @Override
    public void uninstall(ObjectNode root) {
        JsonTrees.removeMemberAndPrune(root, "mcpServers", "odd");
    }
}
