package dev.odd.document;

import dev.odd.text.internal.Texts;

/**
 * The fields that precede the specs. Each field is one line, and empty when the document doesn't give it.
 *
 * @param title the document's title
 * @param objective the outcome that the user wants
 * @param branch the name of the branch that holds the work
 * @param delivery how the work is delivered, such as {@code ask-on-risk}
 * @param runner the command that runs the tests
 */
public record Header(String title, String objective, String branch, String delivery, String runner) {
    /** Normalizes each field to one line. */
    public Header {
        title = Texts.toSingleLine(title);
        objective = Texts.toSingleLine(objective);
        branch = Texts.toSingleLine(branch);
        delivery = Texts.toSingleLine(delivery);
        runner = Texts.toSingleLine(runner);
    }

    /** Returns this header with another test command. */
    public Header withRunner(String newRunner) {
        return new Header(title, objective, branch, delivery, newRunner);
    }
}
