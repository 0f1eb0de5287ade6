package dev.odd.operation;

import dev.odd.document.Header;
import java.util.Optional;

/**
 * Changes to a document's header. An absent field keeps its value.
 *
 * @param title the new title
 * @param objective the new objective
 * @param branch the new branch
 * @param delivery the new delivery
 * @param runner the new test command
 */
public record HeaderEdit(
        Optional<String> title,
        Optional<String> objective,
        Optional<String> branch,
        Optional<String> delivery,
        Optional<String> runner) {
    /** The edit that changes nothing. */
    public static final HeaderEdit NONE =
            new HeaderEdit(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** Returns this edit with a new title. */
    public HeaderEdit withTitle(String title) {
        return new HeaderEdit(Optional.of(title), objective, branch, delivery, runner);
    }

    /** Returns this edit with a new objective. */
    public HeaderEdit withObjective(String objective) {
        return new HeaderEdit(title, Optional.of(objective), branch, delivery, runner);
    }

    /** Returns this edit with a new branch. */
    public HeaderEdit withBranch(String branch) {
        return new HeaderEdit(title, objective, Optional.of(branch), delivery, runner);
    }

    /** Returns this edit with a new delivery. */
    public HeaderEdit withDelivery(String delivery) {
        return new HeaderEdit(title, objective, branch, Optional.of(delivery), runner);
    }

    /** Returns this edit with a new test command. */
    public HeaderEdit withRunner(String runner) {
        return new HeaderEdit(title, objective, branch, delivery, Optional.of(runner));
    }

    /** Returns {@code header} with these changes. */
    public Header applyTo(Header header) {
        return new Header(
                title.orElse(header.title()),
                objective.orElse(header.objective()),
                branch.orElse(header.branch()),
                delivery.orElse(header.delivery()),
                runner.orElse(header.runner()));
    }
}
