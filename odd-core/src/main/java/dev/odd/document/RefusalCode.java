package dev.odd.document;

import java.util.Locale;

/** The causes of a {@link Refusal}. Later releases may add constants. */
public enum RefusalCode {
    /** ODD is disabled for the project. */
    OFF,
    /** A worker called the tool. */
    WORKER,
    /** ODD or a port failed. */
    FAULT,
    /** The turn allows no writes. */
    READ_ONLY,
    /** The quoted words do not request a change. */
    NOT_AUTHORIZED,
    /** An argument is missing, unknown or of the wrong type. */
    BAD_ARGUMENTS,
    /** The operation name is unknown. */
    UNKNOWN_OP,
    /** The input exceeds a documented limit. */
    TOO_LARGE,
    /** The name is not a valid feature name. */
    BAD_FEATURE_NAME,
    /** The feature already has a document. */
    FEATURE_EXISTS,
    /** The session has no feature, or none is unfinished. */
    NO_FEATURE,
    /** The named feature has no document. */
    UNKNOWN_FEATURE,
    /** Several features are unfinished. */
    AMBIGUOUS_FEATURE,
    /** The document is too large, not UTF-8, or inaccessible. */
    UNREADABLE,
    /** The document has an unclosed code fence. */
    UNCLOSED_FENCE,
    /** The document contains conflict markers. */
    MERGE_CONFLICT,
    /** Several items have the requested id. */
    DUPLICATE_ID,
    /** No spec has the requested id. */
    UNKNOWN_SPEC,
    /** No task has the requested id. */
    UNKNOWN_TASK,
    /** A prerequisite is unknown, forms a cycle, or is given as the reason for a block. */
    BAD_DEPENDENCY,
    /** The status of the task does not allow the operation. */
    WRONG_STATUS,
    /** The task to start has an unfinished prerequisite. */
    NOT_READY,
    /** The reason is blank. */
    MISSING_REASON,
    /** The revision would change nothing. */
    NOTHING_CHANGED,
    /** The edit removes or reorders items, or changes an existing log entry. */
    UNSUPPORTED_EDIT,
    /** The edited text would not parse to the intended document. */
    UNSAFE_EDIT,
    /** The edit cannot be expressed in the Loomcoding dialect. */
    LOOMCODING_LIMIT,
    /** The host reported no user message, and the call has no {@code request}. */
    MISSING_REQUEST,
    /** A spec has neither a quotation nor a source. */
    MISSING_SOURCE,
    /** A quotation does not occur in the user's messages. */
    QUOTE_MISMATCH,
    /** An earlier question is unanswered. */
    QUESTION_OPEN,
    /** The reason for delegating is not mapping, parallel or verification. */
    BAD_REASON,
    /** The scope overlaps that of a running worker. */
    SCOPE_OVERLAP,
    /** The worker's report omits a spec of the task. */
    SPEC_NOT_COVERED,
    /** The repository has no such commit. */
    UNKNOWN_COMMIT,
    /** No observed run has the requested id. */
    UNKNOWN_RUN,
    /** No test run was observed for the task. */
    NO_GREEN,
    /** No failing run precedes the passing one. */
    NO_RED,
    /** The passing run does not include the tests that failed. */
    RED_NOT_COVERED,
    /** An exception has no successful check after the last write. */
    NO_CHECK,
    /** The named run executed no test runner. */
    NOT_A_TEST,
    /** The test runner executed no test. */
    NO_TESTS_RAN,
    /** The run failed, or was interrupted. */
    RUN_FAILED,
    /** The run has not ended. */
    RUN_RUNNING,
    /** The result of the run could not be read. */
    RUN_UNKNOWN,
    /** Source changed after the run started. */
    STALE_RUN,
    /** The run was outside the repository. */
    OTHER_REPOSITORY,
    /** The mirror could not be read. */
    MIRROR_UNAVAILABLE,
    /** The mirror's copy is truncated, altered or only a summary. */
    DAMAGED_COPY,
    /** The file and the mirror are not in conflict. */
    NO_CONFLICT,
    /** Another writer changed the document during the operation. */
    FILE_CHANGED;

    /** Returns the stable name used in JSON and in the manual, such as {@code unknown-task}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
