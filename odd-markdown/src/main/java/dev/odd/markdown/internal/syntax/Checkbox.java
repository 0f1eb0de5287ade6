package dev.odd.markdown.internal.syntax;

import dev.odd.document.TaskStatus;
import java.util.Optional;

/**
 * The checkbox of an item.
 *
 * @param span its position, with the brackets
 * @param status the meaning of its mark, if that is recognized
 */
public record Checkbox(Span span, Optional<TaskStatus> status) {}
