package dev.odd.cli.setup;

import dev.odd.cli.json.StreamingJson;
import dev.odd.delegation.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A JSON configuration file. Members that ODD doesn't change keep their order and value. */
public record JsonConfigFile(String path, Scope scope, List<JsonEntry> entries) implements ConfigFile {
    /** Returns the object in {@code file}, which is empty if the file is missing or invalid. */
    public static ObjectNode readOrEmpty(Path file) {
        try {
            return JsonTrees.parse(Files.readString(file));
        } catch (IOException | InvalidConfigException _) {
            return JsonTrees.parse("");
        }
    }

    @Override
    public Edit install(String text) {
        return edit(text, JsonEntry::install);
    }

    @Override
    public Edit uninstall(String text) {
        return edit(text, JsonEntry::uninstall);
    }

    private Edit edit(String text, BiConsumer<JsonEntry, ObjectNode> action) {
        ObjectNode root = JsonTrees.parse(text);
        List<Change> changes = new ArrayList<>();
        for (JsonEntry entry : entries) {
            ObjectNode before = root.deepCopy();
            action.accept(entry, root);
            if (!root.equals(before)) {
                changes.add(new Change(classifyChange(entry, before, root), entry.getDescription()));
            }
        }
        if (changes.isEmpty()) {
            return new Edit(text, changes);
        }
        String formatted = root.isEmpty()
                ? ""
                : JsonMapper.shared()
                                .writer()
                                .with(StreamingJson.createPrettyPrinter())
                                .writeValueAsString(root) + "\n";
        return new Edit(text.contains("\r\n") ? formatted.replace("\n", "\r\n") : formatted, changes);
    }

    private static Change.Kind classifyChange(JsonEntry entry, ObjectNode before, ObjectNode after) {
        if (!contains(before, entry)) {
            return Change.Kind.ADDED;
        }
        return contains(after, entry) ? Change.Kind.UPDATED : Change.Kind.REMOVED;
    }

    private static boolean contains(ObjectNode root, JsonEntry entry) {
        ObjectNode remainder = root.deepCopy();
        entry.uninstall(remainder);
        return !remainder.equals(root);
    }
}
