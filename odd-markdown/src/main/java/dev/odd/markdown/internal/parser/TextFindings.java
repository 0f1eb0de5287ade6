package dev.odd.markdown.internal.parser;

import static dev.odd.markdown.internal.syntax.Lexer.isBlankAt;

import dev.odd.document.Finding;
import dev.odd.document.FindingCode;
import dev.odd.intent.Quotes;
import dev.odd.markdown.internal.syntax.LineKind;
import dev.odd.markdown.internal.syntax.Lines;
import dev.odd.markdown.internal.syntax.SectionKind;
import dev.odd.markdown.internal.syntax.Vocabularies;
import dev.odd.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The findings that only the text can show. A validator adds those about the parsed document. */
final class TextFindings {
    private static final int CONFLICT_MARKER_LENGTH = 7;

    private final Outline outline;
    private final List<Finding> findings = new ArrayList<>();

    private TextFindings(Outline outline) {
        this.outline = outline;
    }

    static List<Finding> checkStructure(Outline outline) {
        TextFindings checker = new TextFindings(outline);
        checker.checkUnclosedBlock();
        checker.checkConflictMarkers();
        checker.checkSectionOrder();
        checker.checkSectionHasItems(SectionKind.SPECS, "\"- S1. …\"");
        checker.checkSectionHasItems(SectionKind.LOG, "\"- L1 (user): …\"");
        checker.checkQuotedCheckboxes();
        return checker.findings;
    }

    static List<Finding> checkRequest(ParsedEntry request, int line) {
        if (request.isQuoted() || !Quotes.findAll(request.entry().text()).isEmpty()) {
            return List.of();
        }
        return List.of(create(
                FindingCode.REQUEST_NOT_QUOTED,
                line,
                "L1 does not quote the request.",
                "Put the user's exact words in L1, in quotation marks or after \">\"."));
    }

    static Finding createUnknownStatus(String taskId, int line) {
        return create(
                FindingCode.UNKNOWN_STATUS,
                line,
                "The status of " + taskId + " is not recognized, so it counts as open.",
                "Use [ ], [~], [x], [!] or [-], or a word such as pending, in progress, done, blocked or dropped.");
    }

    private void checkUnclosedBlock() {
        OptionalInt line = outline.lines().findUnclosedBlock();
        if (line.isPresent()) {
            findings.add(create(
                    FindingCode.UNCLOSED_FENCE,
                    line.getAsInt(),
                    "This fence or comment is never closed, so it hides the rest of the file.",
                    "Close it."));
        }
    }

    private void checkConflictMarkers() {
        Lines lines = outline.lines();
        for (int line = 0; line < lines.count(); line++) {
            int start = lines.getStart(line);
            if ((lines.text().startsWith("<<<<<<<", start) || lines.text().startsWith(">>>>>>>", start))
                    && isBlankAt(lines.text(), start + CONFLICT_MARKER_LENGTH)
                    && lines.getKind(line) != LineKind.FENCE) {
                findings.add(create(
                        FindingCode.MERGE_CONFLICT,
                        line,
                        "The file has conflict markers.",
                        "Resolve the merge conflict."));
                return;
            }
        }
    }

    private void checkSectionOrder() {
        SectionKind previousKind = SectionKind.SPECS;
        int previousLine = 0;
        for (SectionKind kind : SectionKind.values()) {
            Optional<Section> section = outline.findFirstSection(kind);
            if (section.isPresent()) {
                int line = section.get().headingLine();
                if (line < previousLine) {
                    findings.add(create(
                            FindingCode.SECTION_ORDER,
                            line,
                            getName(kind) + " stands before " + getName(previousKind) + ".",
                            "Put the sections in the order Specs, Tasks, Log."));
                }
                previousKind = kind;
                previousLine = line;
            }
        }
    }

    private void checkSectionHasItems(SectionKind kind, String example) {
        Optional<Section> section = outline.findFirstSection(kind);
        ItemList list = outline.getItems(kind);
        if (section.isEmpty()) {
            findings.add(create(
                    FindingCode.MISSING_SECTION,
                    0,
                    "There is no " + getName(kind) + " section.",
                    "Add \"## " + getName(kind) + "\", with items such as " + example + "."));
        } else if (list.items().isEmpty() && list.hasText()) {
            findings.add(create(
                    FindingCode.MISSING_SECTION,
                    section.get().headingLine(),
                    "No item was found in the text under " + getName(kind) + ".",
                    "Start each item with its id, as in " + example + "."));
        }
    }

    private void checkQuotedCheckboxes() {
        for (int line : outline.tasks().quotedCheckboxLines()) {
            findings.add(create(
                    FindingCode.HIDDEN_TASK,
                    line,
                    "This checkbox is in a block quote, so it is not counted.",
                    "Remove the \">\" if it is a task."));
        }
    }

    private static Finding create(FindingCode code, int lineIndex, String message, String fix) {
        return Finding.of(code, lineIndex + 1, message, fix);
    }

    private static String getName(SectionKind kind) {
        return Vocabularies.SECTIONS.format(kind, Language.ENGLISH);
    }
}
