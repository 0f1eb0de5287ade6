package dev.odd.validation;

import dev.odd.document.DocumentText;
import dev.odd.document.Finding;
import java.util.List;

/** One check of a document. */
@FunctionalInterface
public interface Rule {
    /** Returns what is wrong with the document, in any order. */
    List<Finding> check(DocumentText file);
}
