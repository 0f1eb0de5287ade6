package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.json.StreamingJson;
import dev.odd.document.RefusalCode;
import dev.odd.session.Session;
import dev.odd.session.ToolReply;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** {@code odd tool}. */
record ToolCommand(Console console) {
    int run(Session session) {
        ToolReply reply = callTool(session);
        Map<String, Object> result = new HashMap<>(Map.of("ok", reply.ok(), "text", reply.text()));
        result.put("code", reply instanceof ToolReply.Refused refused ? refused.code() : null);
        console.out().println(StreamingJson.format(result));
        return reply.ok() ? 0 : 1;
    }

    private ToolReply callTool(Session session) {
        try {
            return session.callTool(
                    StreamingJson.parseObject(console.readInput()).members());
        } catch (IOException e) {
            return new ToolReply.Refused(
                    RefusalCode.BAD_ARGUMENTS,
                    "Standard input must be one JSON object, such as {\"op\": \"resume\"}: " + e.getMessage() + ".");
        }
    }
}
