package dev.odd.markdown.internal.syntax;

import dev.odd.document.TaskStatus;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The checkbox marks and emoji that stand for a task status. */
public final class StatusMarks {
    private StatusMarks() {}

    /** Returns the checkbox with its brackets, such as {@code [x]}. */
    public static String formatCheckbox(TaskStatus status) {
        return switch (status) {
            case OPEN -> "[ ]";
            case IN_PROGRESS -> "[~]";
            case DONE -> "[x]";
            case BLOCKED -> "[!]";
            case DROPPED -> "[-]";
        };
    }

    public static String formatEmoji(TaskStatus status) {
        return switch (status) {
            case OPEN -> "⬜";
            case IN_PROGRESS -> "🔄";
            case DONE -> "✅";
            case BLOCKED -> "⛔";
            case DROPPED -> "🗑";
        };
    }

    /** Returns the status that a checkbox mark or an emoji stands for. */
    public static @Nullable TaskStatus parseMark(int codePoint) {
        return switch (Character.toString(codePoint)) {
            case " ", "⬜", "☐", "🔲" -> TaskStatus.OPEN;
            case "~", "🔄", "🚧", "⏳" -> TaskStatus.IN_PROGRESS;
            case "x", "X", "✅", "✔", "✓", "☑" -> TaskStatus.DONE;
            case "!", "⛔", "🛑", "🚫" -> TaskStatus.BLOCKED;
            case "-", "🗑" -> TaskStatus.DROPPED;
            default -> null;
        };
    }

    /** Returns the status of a checkbox, given with its brackets, that holds a known mark or status word. */
    static Optional<TaskStatus> parseCheckbox(String checkbox) {
        String mark = checkbox.substring(1, checkbox.length() - 1)
                .replace("\uFE0F", "")
                .strip();
        if (mark.codePointCount(0, mark.length()) <= 1) {
            return Optional.ofNullable(mark.isEmpty() ? TaskStatus.OPEN : parseMark(mark.codePointAt(0)));
        }
        Keyword<TaskStatus> word = Vocabularies.STATUSES.match(mark, 0);
        return word != null && word.end() == mark.length() ? Optional.of(word.meaning()) : Optional.empty();
    }
}
