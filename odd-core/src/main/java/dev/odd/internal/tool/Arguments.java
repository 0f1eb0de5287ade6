package dev.odd.internal.tool;

import dev.odd.document.DocumentText;
import dev.odd.document.RefusalCode;
import dev.odd.internal.feature.RefusalException;
import dev.odd.text.internal.Texts;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The members of one JSON object, read by {@link ParameterSpec}. A null or a blank string counts as absent. */
final class Arguments {
    private final Map<?, ?> values;

    /**
     * Checks which members {@code values} has.
     *
     * @param owner names the object in error messages
     * @throws RefusalException if a required member is missing or an unknown one has a value
     */
    Arguments(String owner, List<ParameterSpec> parameters, Map<?, ?> values) {
        this.values = values;
        String usage = " " + owner + " takes: " + ParameterSpec.formatSignature(parameters, ", ") + ".";
        for (ParameterSpec parameter : parameters) {
            if (parameter.isRequired() && find(parameter).isEmpty()) {
                throw createRefusal("`" + parameter.name() + "` is missing; give " + parameter.describeExpectedValue()
                        + "." + usage);
            }
        }
        values.forEach((name, value) -> {
            if (!isPlaceholder(value)
                    && parameters.stream()
                            .noneMatch(parameter -> parameter.name().equals(name))) {
                throw createRefusal(
                        "`" + Texts.abbreviate(String.valueOf(name), 40) + "` is not a field here." + usage);
            }
        });
    }

    static RefusalException createRefusal(String message) {
        return new RefusalException(RefusalCode.BAD_ARGUMENTS, message);
    }

    Optional<String> findString(ParameterSpec parameter) {
        return find(parameter).map(value -> parseString(parameter, value));
    }

    /** Returns an empty string if the member is absent. */
    String getString(ParameterSpec parameter) {
        return findString(parameter).orElse("");
    }

    boolean getBoolean(ParameterSpec parameter) {
        return cast(Boolean.class, parameter, values.get(parameter.name()));
    }

    Optional<List<String>> findStrings(ParameterSpec parameter) {
        return find(parameter).map(_ -> getStrings(parameter));
    }

    List<String> getStrings(ParameterSpec parameter) {
        return getList(parameter, element -> parseString(parameter, element));
    }

    List<Integer> getIntegers(ParameterSpec parameter) {
        return getList(parameter, element -> {
            Number number = cast(Number.class, parameter, element);
            if (number.doubleValue() != number.intValue()) {
                throw createTypeRefusal(parameter);
            }
            return number.intValue();
        });
    }

    List<Arguments> getObjects(ParameterSpec parameter) {
        return getList(
                parameter,
                element -> new Arguments(
                        "Each of `" + parameter.name() + "`",
                        parameter.members(),
                        cast(Map.class, parameter, element)));
    }

    Map<String, String> getStringMap(ParameterSpec parameter) {
        Map<String, String> strings = new HashMap<>();
        if (values.get(parameter.name()) instanceof List<?>) {
            ParameterSpec entryList = parameter.toEntryList();
            for (Arguments entry : getObjects(entryList)) {
                String key = entry.getString(entryList.members().getFirst());
                if (strings.put(key, entry.getString(entryList.members().getLast())) != null) {
                    throw createRefusal("`" + parameter.name() + "` has two entries for " + Texts.abbreviate(key, 40)
                            + ". Give one.");
                }
            }
            return strings;
        }
        Map<?, ?> members = cast(Map.class, parameter, values.get(parameter.name()));
        members.forEach((key, value) -> strings.put(String.valueOf(key), parseString(parameter, value)));
        return strings;
    }

    private Optional<Object> find(ParameterSpec parameter) {
        return Optional.<Object>ofNullable(values.get(parameter.name()))
                .filter(value -> !(value instanceof String text && text.isBlank()));
    }

    private <T> List<T> getList(ParameterSpec parameter, Function<@Nullable Object, T> converter) {
        List<?> elements = cast(List.class, parameter, find(parameter).orElse(List.of()));
        if (elements.size() > DocumentText.MAX_ITEMS) {
            throw new RefusalException(
                    RefusalCode.TOO_LARGE,
                    "`" + parameter.name() + "` has " + elements.size() + " items; the limit is "
                            + DocumentText.MAX_ITEMS + ". Split the feature.");
        }
        return elements.stream().map(converter).toList();
    }

    /** Whether {@code value} is what a model sends for an unused field when it fills in the whole schema. */
    private static boolean isPlaceholder(@Nullable Object value) {
        return switch (value) {
            case null -> true;
            case String text -> text.isBlank();
            case Boolean flag -> !flag;
            case Collection<?> elements -> elements.isEmpty();
            case Map<?, ?> members -> members.isEmpty();
            default -> false;
        };
    }

    private static String parseString(ParameterSpec parameter, @Nullable Object value) {
        String text = Texts.normalize(cast(String.class, parameter, value));
        return parameter.choices().isEmpty()
                ? text
                : parameter.choices().stream()
                        .filter(text::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> createTypeRefusal(parameter));
    }

    private static <T> T cast(Class<T> type, ParameterSpec parameter, @Nullable Object value) {
        if (value == null || !type.isInstance(value)) {
            throw createTypeRefusal(parameter);
        }
        return type.cast(value);
    }

    private static RefusalException createTypeRefusal(ParameterSpec parameter) {
        return createRefusal("`" + parameter.name() + "` must be " + parameter.describeExpectedValue() + ".");
    }
}
