package dev.odd.markdown.internal.syntax;

import static dev.odd.markdown.internal.syntax.Lexer.isAnyAt;
import static dev.odd.markdown.internal.syntax.Lexer.skipAny;
import static dev.odd.markdown.internal.syntax.Lexer.skipListMarker;
import static dev.odd.markdown.internal.syntax.Lexer.skipSpaces;
import static dev.odd.markdown.internal.syntax.Lexer.skipSymbol;

import dev.odd.document.TaskStatus;
import java.util.ArrayList;
import java.util.List;

/**
 * The columns and the extent of a table.
 *
 * @param columns the field that each column holds
 * @param headerLine the line with the column headings
 * @param endLine the line after the last row
 */
public record Table(List<Field> columns, int headerLine, int endLine) {
    /** Each row is padded to the column count, so a wider table would cost more than its size. */
    private static final int MAX_COLUMN_COUNT = 32;

    /** Whether {@code line} is followed by the delimiter row of a table. */
    public static boolean startsAt(Lines lines, int line) {
        int delimiter = line + 1;
        if (delimiter >= lines.count() || !isAnyAt("|:-", lines.text(), lines.getContentStart(delimiter))) {
            return false;
        }
        return skipAny("|:- \t", lines.text(), lines.getContentStart(delimiter)) >= lines.getEnd(delimiter)
                && lines.get(delimiter).contains("|")
                && lines.get(delimiter).contains("-")
                && lines.get(line).contains("|")
                && TableRow.parse(lines.get(line)).getCellCount() > 0;
    }

    /** Parses the table that {@linkplain #startsAt starts at} {@code headerLine}, and ends by {@code limitLine}. */
    public static Table parse(Lines lines, int headerLine, int limitLine) {
        TableRow headings = TableRow.parse(lines.get(headerLine));
        List<Field> columns = new ArrayList<>();
        for (int column = 0; column < Math.min(headings.getCellCount(), MAX_COLUMN_COUNT); column++) {
            columns.add(classifyHeading(headings.getCell(column)));
        }
        int endLine = headerLine + 2;
        while (endLine < limitLine && lines.isBodyText(endLine) && isRow(lines.get(endLine))) {
            endLine++;
        }
        return new Table(columns, headerLine, endLine);
    }

    public int getFirstRowLine() {
        return headerLine + 2;
    }

    private static Field classifyHeading(String heading) {
        Keyword<Field> field = Vocabularies.FIELDS.matchHeading(heading);
        if (field != null) {
            return field.meaning();
        }
        // "Done" and "✅" head a column of statuses; "Done when" does not.
        Keyword<TaskStatus> status = Vocabularies.STATUSES.matchHeading(heading);
        boolean isStatus = status != null
                ? skipAny("*_?", heading, status.end()) == heading.length()
                : skipSymbol(heading, 0) > 0 && StatusMarks.parseMark(heading.codePointAt(0)) != null;
        return isStatus ? Field.STATUS : Field.OTHER;
    }

    private static boolean isRow(String line) {
        int start = skipSpaces(line, 0);
        return line.contains("|") && skipListMarker(line, start) == start;
    }
}
