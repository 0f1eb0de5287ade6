/** The real agent hosts, against a scripted model on a loopback port. {@code mvn verify -Phosts} runs them. */
@NullMarked
package dev.odd.integration.hosts;

import org.jspecify.annotations.NullMarked;
