package dev.odd.markdown.internal.settings;

import dev.odd.change.Glob;
import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.validation.Validator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Maps the {@code [check]} table of a settings file to a validator. */
public final class CheckSettings {
    private CheckSettings() {}

    /** Returns the validator that {@code root} configures. An invalid setting is reported to {@code root}, and skipped. */
    public static Validator parseValidator(TomlTable root) {
        TomlTable check = root.getTable("check");
        Validator validator = Validator.standard();
        for (Glob glob : check.findGlobs("exclude").orElse(List.of())) {
            validator = validator.excluding(glob.pattern());
        }
        TomlTable severities = check.getTable("severity");
        for (String code : severities.listKeys()) {
            if (FindingCode.parse(code).isEmpty()) {
                severities.reportProblem(code, "is not a finding code; use one that `odd check` prints");
                continue;
            }
            Optional<String> severity = severities.findChoice(code, "error", "warning", "off");
            if (severity.isPresent()) {
                validator = severity.get().equals("off")
                        ? validator.ignoring(code)
                        : validator.withSeverity(
                                code, Finding.Severity.valueOf(severity.get().toUpperCase(Locale.ROOT)));
            }
        }
        check.reportUnknownKeys();
        return validator;
    }
}
