package dev.odd.internal.edit;

import dev.odd.document.RefusalCode;
import dev.odd.internal.feature.RefusalException;
import dev.odd.text.internal.Texts;

/** Checks of the arguments that a typed operation can get wrong. */
public final class Preconditions {
    private Preconditions() {}

    /** Returns {@code value} normalized, or refuses the operation if it is blank. */
    public static String requireText(String parameterName, String value) {
        if (value.isBlank()) {
            throw new RefusalException(RefusalCode.BAD_ARGUMENTS, "`" + parameterName + "` is blank; give a text.");
        }
        return Texts.normalize(value);
    }
}
