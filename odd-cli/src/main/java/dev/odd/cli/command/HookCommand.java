package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.cli.host.HookHandler;
import dev.odd.cli.host.Host;
import dev.odd.cli.host.OddProvider;
import dev.odd.cli.json.StreamingJson;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** {@code odd hook}. */
public record HookCommand(Console console) {
    /** Handles the event on standard input. Returns 0 even on failure, because hosts take other statuses for a denial. */
    public int run(Host host, boolean usesServer) {
        HookHandler handler = new HookHandler(host, new OddProvider(console, Optional.of(host)), console);
        Map<String, Object> output;
        try {
            output = handler.handle(
                    StreamingJson.parseObject(console.readInput()),
                    usesServer ? HookHandler.Transport.COMMAND_WITH_SERVER : HookHandler.Transport.COMMAND);
        } catch (IOException e) {
            output = handler.reportFailure(String.valueOf(e.getMessage()));
        }
        if (!output.isEmpty()) {
            console.out().println(StreamingJson.format(output));
        }
        return 0;
    }
}
