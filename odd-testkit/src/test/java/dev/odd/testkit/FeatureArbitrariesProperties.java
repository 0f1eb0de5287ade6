package dev.odd.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odd.document.FeatureDocument;
import dev.odd.markdown.FeatureMarkdown;
import dev.odd.testkit.jqwik.FeatureArbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FeatureArbitrariesProperties {
    @Provide
    Arbitrary<FeatureDocument> documents() {
        return FeatureArbitraries.documents();
    }

    @Property(seed = "2", tries = 1_000)
    void generatedDocumentRoundTrips(@ForAll("documents") FeatureDocument document) {
        assertThat(FeatureMarkdown.parse(FeatureMarkdown.write(document)).document())
                .isEqualTo(document);
    }
}
