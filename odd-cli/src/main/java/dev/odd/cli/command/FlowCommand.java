package dev.odd.cli.command;

import dev.odd.cli.context.Console;
import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.session.Session;
import java.util.List;

/** {@code odd flow}. */
record FlowCommand(Console console) {
    int run(Session session, List<String> arguments) {
        Result<String> result = session.flow(String.join(" ", arguments));
        if (result instanceof Refusal<String> refusal) {
            console.err().println(refusal.message());
            return refusal.cause() == RefusalCode.BAD_ARGUMENTS ? 2 : 1;
        }
        console.out().println(result.orThrow());
        return 0;
    }
}
