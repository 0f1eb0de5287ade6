package dev.odd.internal.tool;

import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.internal.feature.RefusalException;
import dev.odd.operation.Operation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Parses the model's JSON arguments into a typed operation. */
public final class ArgumentParser {
    private static final long MAX_LENGTH = 16 * 1024 * 1024;
    private static final int MAX_DEPTH = 8;

    /**
     * A valid call of the tool.
     *
     * @param feature the feature that the arguments name
     */
    public record ParsedCall(Operation<?> operation, Optional<String> feature) {}

    private ArgumentParser() {}

    public static Result<ParsedCall> parse(Map<String, ?> json) {
        try {
            long length = measureLength(json, 0);
            if (length > MAX_LENGTH) {
                return new Refusal<>(
                        RefusalCode.TOO_LARGE,
                        "The arguments have " + length + " characters; the limit is " + MAX_LENGTH
                                + " (16 MiB). Send less.");
            }
            OperationSpec spec = findSpec(json.get(OperationSpecs.OP.name()));
            List<ParameterSpec> parameters = new ArrayList<>(spec.parameters());
            if (!parameters.contains(OperationSpecs.FEATURE)) {
                parameters.add(OperationSpecs.FEATURE.asOptional());
            }
            Map<String, ?> members = new HashMap<>(json);
            members.remove(OperationSpecs.OP.name());
            Arguments arguments = new Arguments(spec.name(), parameters, members);
            return new Result.Accepted<>(
                    new ParsedCall(spec.parser().apply(arguments), arguments.findString(OperationSpecs.FEATURE)));
        } catch (RefusalException e) {
            return e.toRefusal();
        }
    }

    private static OperationSpec findSpec(@Nullable Object name) {
        return OperationSpecs.ALL.stream()
                .filter(spec -> spec.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new RefusalException(
                        name == null ? RefusalCode.BAD_ARGUMENTS : RefusalCode.UNKNOWN_OP,
                        "`op` must be " + OperationSpecs.OP.describeExpectedValue() + "."));
    }

    private static long measureLength(@Nullable Object value, int depth) {
        if (depth > MAX_DEPTH) {
            throw new RefusalException(
                    RefusalCode.TOO_LARGE,
                    "The arguments are nested " + depth + " or more levels deep; the limit is " + MAX_DEPTH + ".");
        }
        return switch (value) {
            case String text -> text.length();
            case Map<?, ?> members -> measureLength(members.values(), depth);
            case Collection<?> elements ->
                1
                        + elements.stream()
                                .mapToLong(element -> measureLength(element, depth + 1))
                                .sum();
            case null, default -> 1;
        };
    }
}
