package dev.odd.framework;

/** How an application uses the answer of a turn. */
public enum AnswerFormat {
    /** It shows the answer, so the report can be appended to it. */
    TEXT,
    /** It parses the answer, or returns a tool's result directly. The turn gets no send-back and no appended report. */
    STRUCTURED
}
