/** The whole protocol for a harness: build an {@link dev.odd.session.Odd}, and tell each {@link dev.odd.session.Session} what happens. */
@NullMarked
package dev.odd.session;

import org.jspecify.annotations.NullMarked;
