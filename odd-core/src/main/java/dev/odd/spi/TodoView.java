package dev.odd.spi;

import dev.odd.phase.Todo;
import java.util.List;

/** Where a host shows the todo list. */
@FunctionalInterface
public interface TodoView {
    /** Shows a session's whole list in place of the last one. If this throws, the model is told. */
    void show(String session, List<Todo> todos);
}
