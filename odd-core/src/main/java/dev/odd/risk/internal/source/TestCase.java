package dev.odd.risk.internal.source;

import java.util.List;

/**
 * A test in a test file.
 *
 * @param header the statement that names it
 * @param body its statements after the header
 */
public record TestCase(String name, Statement header, List<Statement> body, boolean isDisabled) {}
