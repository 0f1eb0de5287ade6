package dev.odd.session;

import java.util.Optional;

/**
 * Who makes the calls of one {@link Session} object, and from where.
 *
 * @param worker the name of the worker; empty for the main agent
 * @param directory the working directory; an empty string for the project's
 */
record Caller(String sessionId, Optional<String> worker, String directory) {}
