package dev.odd.document.internal;

import dev.odd.document.Refusal;
import dev.odd.document.RefusalCode;
import dev.odd.document.Result;
import dev.odd.text.internal.Texts;
import java.util.regex.Pattern;

/** The rule for the name of a new feature, which becomes a file name on every platform. */
public final class FeatureNames {
    private static final int MAX_LENGTH = 64;
    private static final Pattern NAME = Pattern.compile("[a-z0-9_-]+(?:\\.[a-z0-9_-]+)*");
    private static final Pattern RESERVED = Pattern.compile("(?:con|prn|aux|nul|com[0-9]|lpt[0-9])(?:\\..*)?|readme");

    private FeatureNames() {}

    /** Returns the name, or a refusal that gives the rule. */
    public static Result<String> check(String name) {
        if (name.length() <= MAX_LENGTH
                && NAME.matcher(name).matches()
                && !RESERVED.matcher(name).matches()) {
            return new Result.Accepted<>(name);
        }
        return new Refusal<>(
                RefusalCode.BAD_FEATURE_NAME,
                "\"" + Texts.abbreviate(name, 80) + "\" can't name a feature. Use at most 64"
                        + " lower-case letters, digits, '-', '_' and inner dots, such as \"invoice-export\", and neither"
                        + " \"readme\" nor a Windows device name.");
    }
}
