/** Assertions on feature documents, and a scripted host for testing an orchestrator with no disk. */
@NullMarked
package dev.odd.testkit;

import org.jspecify.annotations.NullMarked;
