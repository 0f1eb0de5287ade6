package dev.odd.cli.host.codex;

import dev.odd.cli.setup.ConfigFile;
import dev.odd.cli.setup.InvalidConfigException;
import dev.odd.cli.setup.JsonTrees;
import dev.odd.cli.setup.ServerEntry;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** The {@code [mcp_servers.odd]} table. It is edited as text, so that the file keeps its comments and layout. */
record ServerTable(List<String> launcher) implements ConfigFile {
    private static final String HEADER = "[mcp_servers.odd]";
    private static final String LINE_START = "(?:^|(?<=\\A\\uFEFF))\\h*";
    private static final String BODY = "(?:\\R(?!\\h*\\[).*)*+\\R?";
    private static final Pattern TABLE =
            Pattern.compile("(?m)" + LINE_START + "\\[mcp_servers\\.\"?odd\"?].*(" + BODY + ")");
    private static final Pattern TABLE_OR_SUBTABLE = Pattern.compile("(?m)(?:^\\R)?" + LINE_START
            + "\\[mcp_servers\\.\"?odd\"?(?:\\.[^]\\n]+)?].*(?:\\R++(?!\\h*[\\[#]).+)*+\\R?");
    private static final Pattern MANAGED_KEY = Pattern.compile(
            "\\R\\h*(?:(?:command|required|default_tools_approval_mode)\\h*=.*|args\\h*=\\h*\\[(?s:.*?)]\\h*(?:#.*)?(?=\\R|\\z))");

    static JsonNode parse(String text) {
        try {
            return TomlMapper.shared().readTree(text.replaceFirst("\\A\\uFEFF", ""));
        } catch (JacksonException e) {
            throw new InvalidConfigException(e.getOriginalMessage());
        }
    }

    @Override
    public String path() {
        return ".codex/config.toml";
    }

    @Override
    public Scope scope() {
        return Scope.SHARED;
    }

    @Override
    public Edit install(String text) {
        parse(text);
        Matcher table = TABLE.matcher(text);
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        boolean exists = table.find();
        String updated = exists
                ? text.substring(0, table.start())
                        + formatTable(newline)
                        + MANAGED_KEY.matcher(table.group(1)).replaceAll("")
                        + text.substring(table.end())
                : text + getSeparator(text, newline) + formatTable(newline) + newline;
        return parse(updated).equals(parse(text))
                ? new Edit(text, List.of())
                : new Edit(
                        updated,
                        List.of(new Change(exists ? Change.Kind.UPDATED : Change.Kind.ADDED, ServerEntry.DESCRIPTION)));
    }

    @Override
    public Edit uninstall(String text) {
        JsonNode original = parse(text);
        String updated = TABLE_OR_SUBTABLE.matcher(text).replaceAll("");
        if (updated.equals(text)) {
            return new Edit(text, List.of());
        }
        if (!removeServer(parse(updated)).equals(removeServer(original))) {
            throw new InvalidConfigException(HEADER + " has a layout that odd can't edit; remove that table yourself");
        }
        return new Edit(updated, List.of(new Change(Change.Kind.REMOVED, ServerEntry.DESCRIPTION)));
    }

    /** With {@code required}, a turn waits for the server, and a session doesn't start without it. */
    private String formatTable(String newline) {
        List<String> arguments = ServerEntry.listArguments(launcher);
        return String.join(
                newline,
                HEADER,
                "command = " + JsonMapper.shared().writeValueAsString(launcher.getFirst()),
                "args = " + JsonMapper.shared().writeValueAsString(arguments),
                "required = true",
                "default_tools_approval_mode = \"approve\"");
    }

    private static String getSeparator(String text, String newline) {
        if (text.isEmpty()) {
            return "";
        }
        return text.endsWith("\n") ? newline : newline + newline;
    }

    private static JsonNode removeServer(JsonNode root) {
        JsonTrees.removeMemberAndPrune((ObjectNode) root, "mcp_servers", "odd");
        return root;
    }
}
