package dev.odd.cli.host;

import java.util.List;
import java.util.Optional;

/**
 * One hook payload in host-neutral terms.
 *
 * @param worker the subagent that caused it
 * @param events what it means, in order; empty if it means nothing to ODD
 */
public record HookInput(Optional<String> worker, List<HostEvent> events) {}
