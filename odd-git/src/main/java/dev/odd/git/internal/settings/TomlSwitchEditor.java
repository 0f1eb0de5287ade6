package dev.odd.git.internal.settings;

import dev.odd.markdown.internal.settings.TomlTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sets {@code flows.odd.enabled} in TOML text, and leaves every other byte unchanged. */
final class TomlSwitchEditor {
    private static final Pattern ENABLED_VALUE = Pattern.compile("enabled[\"']?[ \\t]*=[ \\t]*(true|false)");
    private static final Pattern TABLE_HEADER =
            Pattern.compile("\\[[ \\t]*flows[ \\t]*\\.[ \\t]*odd[ \\t]*][^\\r\\n]*");

    private TomlSwitchEditor() {}

    /**
     * Returns the first candidate edit of {@code text} that parses to the same tree with {@code enabled} set.
     *
     * @throws JacksonException if {@code text} is not valid TOML
     */
    static Optional<String> setEnabled(String text, boolean enabled) {
        ObjectNode expected = TomlTable.parseTree(text);
        if (Stream.of("/flows", "/flows/odd")
                .map(expected::at)
                .anyMatch(table -> !table.isMissingNode() && !table.isObject())) {
            return Optional.empty();
        }
        expected.withObjectProperty("flows").withObjectProperty("odd").put("enabled", enabled);
        return listCandidates(text, enabled).stream()
                .filter(candidate -> parsesTo(candidate, expected))
                .findFirst();
    }

    private static List<String> listCandidates(String text, boolean enabled) {
        String lineEnding = text.contains("\r\n") ? "\r\n" : "\n";
        String assignment = "enabled = " + enabled;
        List<String> candidates = new ArrayList<>(List.of(text));
        for (Matcher value = ENABLED_VALUE.matcher(text); value.find(); ) {
            candidates.add(text.substring(0, value.start(1)) + enabled + text.substring(value.end(1)));
        }
        for (Matcher header = TABLE_HEADER.matcher(text); header.find(); ) {
            candidates.add(text.substring(0, header.end()) + lineEnding + assignment + text.substring(header.end()));
        }
        String separator = text.isEmpty() ? "" : lineEnding.repeat(text.endsWith("\n") ? 1 : 2);
        candidates.add(text + separator + "[flows.odd]" + lineEnding + assignment + lineEnding);
        return candidates;
    }

    private static boolean parsesTo(String text, JsonNode expected) {
        try {
            return TomlTable.parseTree(text).equals(expected);
        } catch (JacksonException _) {
            return false;
        }
    }
}
