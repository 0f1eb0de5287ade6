/** What the adapters for agent frameworks share. Applications need only {@link dev.odd.framework.ToolMapping}. */
@NullMarked
package dev.odd.framework;

import org.jspecify.annotations.NullMarked;
