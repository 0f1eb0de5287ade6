package dev.odd.internal.state;

import dev.odd.spi.Settings;
import java.util.Optional;

/**
 * The caller of one session method. It holds data only.
 *
 * @param sessionId the session id
 * @param worker the name of the calling worker; empty for the main agent
 * @param directory the working directory, absolute or relative to the project; an empty string for the project's
 * @param settings the project's settings, read once for the call
 */
public record CallContext(String sessionId, Optional<String> worker, String directory, Settings settings) {}
