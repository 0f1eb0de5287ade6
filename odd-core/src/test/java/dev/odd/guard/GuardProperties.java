package dev.odd.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.FeatureDocument;
import dev.odd.document.Header;
import dev.odd.document.Task;
import dev.odd.risk.RiskAssessment;
import dev.odd.risk.RiskItem;
import dev.odd.risk.RiskLine;
import dev.odd.risk.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class GuardProperties {
    @Provide
    Arbitrary<List<Turn>> turns() {
        Arbitrary<Turn.Feature> features = Arbitraries.integers()
                .between(1, 4)
                .set()
                .map(numbers -> new Turn.Feature(
                        "export",
                        new FeatureDocument(
                                new Header("", "", "", "", ""),
                                List.of(),
                                numbers.stream()
                                        .map(number -> Task.open("T" + number, "x", List.of()))
                                        .toList(),
                                List.of()),
                        Turn.Involvement.WORKING));
        Signal signal = new Signal(RiskItem.SECURITY, Signal.Strength.STRONG, "A.java", 1, "x");
        Arbitrary<Turn.Change> changes = Arbitraries.of(RiskLine.NONE, RiskLine.of(RiskItem.SECURITY, "x"))
                .map(line -> new RiskAssessment(List.of(signal), List.of(), line))
                .optional(0.6)
                .map(risk -> new Turn.Change(risk, RiskLine.NONE, Turn.Verifier.NOT_ASKED, List.of(), Set.of()));
        return Combinators.combine(features, changes)
                .as((feature, change) -> Turn.QUIET.with(feature).with(change))
                .list()
                .ofMaxSize(12);
    }

    @Property(seed = "1", tries = 300)
    void sendBackCountsStayWithinLimits(@ForAll("turns") List<Turn> turns) {
        Reminders reminders = Reminders.NONE;
        List<Closing> sendBacks = new ArrayList<>();
        for (Turn turn : turns) {
            Closing closing = TurnGuard.standard().decide(turn.with(reminders));
            reminders = reminders.after(closing);
            sendBacks.addAll(closing instanceof Closing.SendBack ? List.of(closing) : List.of());
        }
        assertThat(sendBacks).hasSizeLessThanOrEqualTo(3);
        assertThat(sendBacks)
                .filteredOn(closing ->
                        closing.outstanding().stream().anyMatch(work -> work.kind() == Outstanding.Kind.SIGNAL))
                .hasSizeLessThanOrEqualTo(1);
    }
}
