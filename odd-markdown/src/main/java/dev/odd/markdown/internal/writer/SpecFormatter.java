package dev.odd.markdown.internal.writer;

import dev.odd.document.Spec;
import dev.odd.markdown.internal.parser.SpecParser;
import dev.odd.markdown.internal.syntax.InlineContext;
import dev.odd.markdown.internal.syntax.InlineEncoder;

/** Formats what follows the id of a spec and its separator. */
final class SpecFormatter {
    private SpecFormatter() {}

    static String formatBody(Spec spec, String separator, InlineContext context) {
        String source = spec.source().isEmpty() ? "" : "(" + encodeSource(spec.source(), context) + ") ";
        return source
                + InlineEncoder.encode(
                        spec.text(),
                        context,
                        candidate -> SpecParser.parse(spec.id(), separator + source + candidate, context)
                                .equals(spec));
    }

    private static String encodeSource(String source, InlineContext context) {
        // The parenthesis in the text reveals a source whose own parentheses are unbalanced.
        Spec probe = new Spec("S1", "x)", source);
        return InlineEncoder.encode(
                source,
                context,
                candidate -> SpecParser.parse(probe.id(), " (" + candidate + ") " + probe.text(), context)
                        .equals(probe));
    }
}
