/** Delivery of events to listeners, and the record of failures that ODD has tolerated. */
@NullMarked
package dev.odd.internal.event;

import org.jspecify.annotations.NullMarked;
