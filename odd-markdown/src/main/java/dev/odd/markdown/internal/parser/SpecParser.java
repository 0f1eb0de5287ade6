package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.skipParentheses;

import dev.odd.document.Spec;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineDecoder;
import dev.odd.markdown.internal.syntax.Separators;

/** Parses what follows the id of a spec: an optional source in parentheses, then the text. */
public final class SpecParser {
    private SpecParser() {}

    public static Spec parse(String id, String body, InlineContext context) {
        int start = Separators.skipAfterId(body, 0);
        int sourceEnd = skipParentheses(body, start);
        if (sourceEnd == start) {
            return new Spec(id, InlineDecoder.decode(body.substring(start), context), "");
        }
        return new Spec(
                id,
                InlineDecoder.decode(body.substring(Separators.skipAfterId(body, sourceEnd)), context),
                InlineDecoder.decode(body.substring(start + 1, sourceEnd - 1), context));
    }
}
