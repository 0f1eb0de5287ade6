/** A loopback model server, and the tests that every framework adapter passes. */
@NullMarked
package dev.odd.framework.test;

import org.jspecify.annotations.NullMarked;
