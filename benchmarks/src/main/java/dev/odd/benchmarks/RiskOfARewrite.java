package dev.odd.benchmarks;

import dev.odd.change.Changes;
import dev.odd.change.FileChange;
import dev.odd.risk.RiskEvaluator;
import dev.odd.risk.RiskLine;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A Java file just under the 2 MiB limit, in which every statement of every method changes. */
@State(Scope.Benchmark)
@Warmup(time = 3)
@Measurement(time = 3)
public class RiskOfARewrite {
    private static final String METHOD = """
                /** Computes step %1$d of the invoice. */
                public long computeStep%1$d(Invoice invoice, int quantity) {
                    long subtotal = invoice.getLine(%2$d).getPrice() * quantity;
                    if (subtotal > limits.getThreshold("step-%2$d")) {
                        subtotal = discounts.apply(subtotal, invoice.getCustomer(), %2$d);
                    }
                    return rounding.round(subtotal + taxes.compute(subtotal, %2$d));
                }

            """;

    private final Changes changes =
            Changes.of(FileChange.modified("src/Billing.java", generateSource(100_000), generateSource(200_000)));

    @Benchmark
    public Object evaluate() {
        return RiskEvaluator.standard().evaluate(changes, RiskLine.NONE);
    }

    private static String generateSource(int firstConstant) {
        StringBuilder source = new StringBuilder("public class Billing {\n");
        for (int index = 0; source.length() < FileChange.MAX_BYTES - 2 * METHOD.length(); index++) {
            source.append(METHOD.formatted(index, firstConstant + index));
        }
        return source.append("}\n").toString();
    }
}
