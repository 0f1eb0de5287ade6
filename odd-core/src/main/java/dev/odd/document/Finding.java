package dev.odd.document;

import java.util.Locale;

/**
 * A problem in a document.
 *
 * @param code a stable name: that of a {@link FindingCode}, or one that a custom rule chose
 * @param severity how much the problem matters
 * @param line the line number, counted from 1
 * @param message a description of the problem
 * @param fix how to correct it
 */
public record Finding(String code, Severity severity, int line, String message, String fix) {
    /** How much a finding matters. */
    public enum Severity {
        /** The document would mislead a reader or a tool. */
        ERROR,
        /** The document is usable, but incomplete. */
        WARNING
    }

    /** Returns a standard finding with its default severity. */
    public static Finding of(FindingCode code, int line, String message, String fix) {
        return new Finding(code.code(), code.defaultSeverity(), line, message, fix);
    }

    /** Returns an error with a custom code. */
    public static Finding error(String code, int line, String message, String fix) {
        return new Finding(code, Severity.ERROR, line, message, fix);
    }

    /** Returns a warning with a custom code. */
    public static Finding warning(String code, int line, String message, String fix) {
        return new Finding(code, Severity.WARNING, line, message, fix);
    }

    /** Returns the error for a file that cannot be read at all. */
    public static Finding unreadable(String message, String fix) {
        return of(FindingCode.UNREADABLE, 1, message, fix);
    }

    /** Whether this finding has the given standard code. */
    public boolean is(FindingCode standardCode) {
        return code.equals(standardCode.code());
    }

    /** Whether the severity is {@link Severity#ERROR}. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Whether the problem may hide items, so that the document can be neither trusted nor edited. */
    public boolean isFatal() {
        return is(FindingCode.UNREADABLE) || is(FindingCode.UNCLOSED_FENCE) || is(FindingCode.MERGE_CONFLICT);
    }

    /** Returns this finding with another severity. */
    public Finding withSeverity(Severity newSeverity) {
        return new Finding(code, newSeverity, line, message, fix);
    }

    /** Returns {@code path:line: severity code: message}, the format that editors link to. */
    public String describe(String path) {
        return path + ":" + line + ": " + severity.name().toLowerCase(Locale.ROOT) + " " + code + ": " + message;
    }

    /** Returns {@link #describe} followed by the fix. */
    public String describeWithFix(String path) {
        return describe(path) + " " + fix;
    }

    /**
     * Returns the refusal of an operation that this finding prevents, with {@link #describeWithFix} as its message.
     *
     * <p>A fatal finding, {@code duplicate-id}, {@code unknown-spec} and {@code bad-dependency} keep their code. Any
     * other finding gives {@link RefusalCode#UNSAFE_EDIT}.
     */
    public <T> Refusal<T> toRefusal(String path) {
        RefusalCode cause = FindingCode.parse(code).map(Finding::toRefusalCode).orElse(RefusalCode.UNSAFE_EDIT);
        return new Refusal<>(cause, describeWithFix(path));
    }

    private static RefusalCode toRefusalCode(FindingCode code) {
        return switch (code) {
            case UNREADABLE -> RefusalCode.UNREADABLE;
            case UNCLOSED_FENCE -> RefusalCode.UNCLOSED_FENCE;
            case MERGE_CONFLICT -> RefusalCode.MERGE_CONFLICT;
            case DUPLICATE_ID -> RefusalCode.DUPLICATE_ID;
            case UNKNOWN_SPEC -> RefusalCode.UNKNOWN_SPEC;
            case BAD_DEPENDENCY -> RefusalCode.BAD_DEPENDENCY;
            default -> RefusalCode.UNSAFE_EDIT;
        };
    }
}
