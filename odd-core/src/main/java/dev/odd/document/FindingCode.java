package dev.odd.document;

import dev.odd.document.Finding.Severity;
import java.util.Locale;
import java.util.Optional;

/** The standard findings. Later releases may add constants, and a custom rule may use any other code. */
public enum FindingCode {
    /** The file is inaccessible, not UTF-8, or over a limit. */
    UNREADABLE(Severity.ERROR, "The file is inaccessible, not UTF-8, or over a size limit"),
    /** A fence or comment hides the rest of the file. */
    UNCLOSED_FENCE(Severity.ERROR, "A fence or comment hides the rest of the file"),
    /** The file contains conflict markers. */
    MERGE_CONFLICT(Severity.ERROR, "The file contains conflict markers"),
    /** Two items share an id. */
    DUPLICATE_ID(Severity.ERROR, "Two items share an id"),
    /** A task links a spec that does not exist. */
    UNKNOWN_SPEC(Severity.ERROR, "A task links a spec that does not exist"),
    /** A prerequisite does not exist, or forms a cycle. */
    BAD_DEPENDENCY(Severity.ERROR, "A prerequisite does not exist, or forms a cycle"),
    /** Specs, Tasks and Log are out of order. */
    SECTION_ORDER(Severity.ERROR, "Specs, Tasks and Log are out of order"),
    /** No task was found. */
    NO_TASKS(Severity.ERROR, "No task was found"),
    /** A done task has no commit or observed result. */
    DONE_WITHOUT_EVIDENCE(Severity.WARNING, "A done task has no commit or observed result"),
    /** The Specs or Log section is missing, or holds text but no item. */
    MISSING_SECTION(Severity.WARNING, "The Specs or Log section is missing, or holds text but no item"),
    /** The header lacks an objective, branch, delivery strategy or test runner. */
    MISSING_HEADER_FIELD(Severity.WARNING, "The header lacks an objective, branch, delivery strategy or test runner"),
    /** No task covers a spec. */
    UNLINKED_SPEC(Severity.WARNING, "No task covers a spec"),
    /** The first log entry does not quote the request. */
    REQUEST_NOT_QUOTED(Severity.WARNING, "The first log entry does not quote the request"),
    /** A blocked or dropped task has no reason. */
    MISSING_REASON(Severity.WARNING, "A blocked or dropped task has no reason"),
    /** The status of a task is not recognized. */
    UNKNOWN_STATUS(Severity.WARNING, "The status of a task is not recognized"),
    /** A checkbox has no id. */
    TASK_WITHOUT_ID(Severity.WARNING, "A checkbox has no id"),
    /** A checkbox is in a block quote, so it is not counted. */
    HIDDEN_TASK(Severity.WARNING, "A checkbox is in a block quote, so it is not counted"),
    /** Log entries are out of order. */
    LOG_ORDER(Severity.WARNING, "Log entries are out of order"),
    /** A Risk line has an item outside 1 to 6, or one with no reason. */
    BAD_RISK_LINE(Severity.WARNING, "A Risk line has an item outside 1 to 6, or one with no reason"),
    /** Since the base, a log entry was changed or removed. */
    REWRITTEN_LOG_ENTRY(Severity.ERROR, "A log entry was changed or removed since the base"),
    /** Since the base, a spec was changed or removed, and no log entry was added. */
    UNLOGGED_SPEC_CHANGE(Severity.ERROR, "A spec was changed or removed since the base, and no log entry was added"),
    /** A task cites a commit that it did not cite at the base, and that the repository lacks. */
    UNKNOWN_COMMIT(Severity.ERROR, "A newly cited commit is not in the repository");

    private final Severity defaultSeverity;
    private final String description;
    private final String code = name().toLowerCase(Locale.ROOT).replace('_', '-');

    FindingCode(Severity defaultSeverity, String description) {
        this.defaultSeverity = defaultSeverity;
        this.description = description;
    }

    /** Returns the constant whose {@link #code()} equals {@code code}, or empty for any other string. */
    public static Optional<FindingCode> parse(String code) {
        for (FindingCode candidate : values()) {
            if (candidate.code.equals(code)) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    /** Returns the stable name used in JSON, in {@code odd.toml} and in the manual, such as {@code duplicate-id}. */
    public String code() {
        return code;
    }

    /** Returns the severity that applies unless a validator overrides it. */
    public Severity defaultSeverity() {
        return defaultSeverity;
    }

    /** Returns what the finding means, as one sentence with no final period. */
    public String description() {
        return description;
    }
}
