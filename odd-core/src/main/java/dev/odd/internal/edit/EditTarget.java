package dev.odd.internal.edit;

import dev.odd.document.FeatureDocument;
import dev.odd.internal.feature.FeatureFile;
import dev.odd.text.Language;
import dev.odd.text.internal.Message;
import java.time.LocalDate;

/**
 * A document to edit.
 *
 * @param language the language of new text
 * @param date the date of new log entries
 */
public record EditTarget(FeatureDocument document, Language language, LocalDate date) {

    public static EditTarget of(FeatureFile file, LocalDate date) {
        return new EditTarget(file.document(), file.text().language(), date);
    }

    String format(Message message, Object... values) {
        return message.format(language, values);
    }
}
