package dev.odd.markdown.internal.parser;

import dev.odd.document.Header;
import dev.odd.markdown.internal.syntax.HeaderField;
import dev.odd.markdown.internal.syntax.Span;
import dev.odd.text.Language;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The header, with the positions of its values.
 *
 * @param valueSpans the position of each field that has a value
 * @param lastFieldLine the last line of the last field above the first section, unless that is in a table
 * @param labelLanguages the language of each label that was found
 */
public record ParsedHeader(
        Header header,
        Optional<Span> titleSpan,
        Map<HeaderField, Span> valueSpans,
        OptionalInt lastFieldLine,
        List<Language> labelLanguages) {}
