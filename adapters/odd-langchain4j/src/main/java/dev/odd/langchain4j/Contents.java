package dev.odd.langchain4j;

import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.TextContent;
import dev.odd.framework.MessageTexts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads and extends the text in a list of contents. */
final class Contents {
    private Contents() {}

    static String joinText(List<Content> contents) {
        return contents.stream()
                .filter(TextContent.class::isInstance)
                .map(content -> ((TextContent) content).text())
                .collect(Collectors.joining("\n"));
    }

    /** Extends the last content if it is text, because several providers take only one. */
    static List<Content> appendText(List<Content> contents, String text) {
        List<Content> extended = new ArrayList<>(contents);
        String precedingText = "";
        if (!contents.isEmpty() && contents.getLast() instanceof TextContent last) {
            precedingText = last.text();
            extended.removeLast();
        }
        extended.add(TextContent.from(MessageTexts.joinParagraphs(precedingText, text)));
        return extended;
    }
}
