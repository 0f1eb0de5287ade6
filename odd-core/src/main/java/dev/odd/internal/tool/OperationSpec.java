package dev.odd.internal.tool;

import dev.odd.operation.Operation;
import java.util.List;
import java.util.function.Function;

/**
 * One value of the tool's {@code op} parameter.
 *
 * @param summary its line in the tool's description
 * @param parser creates the typed operation from valid arguments
 */
record OperationSpec(
        String name, String summary, List<ParameterSpec> parameters, Function<Arguments, Operation<?>> parser) {}
