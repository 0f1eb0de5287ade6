package dev.odd.git.internal.coverage;

import static dev.odd.git.internal.report.XmlInputs.getAttribute;

import dev.odd.git.internal.report.XmlInputs;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams a JaCoCo or Cobertura report. */
final class XmlCoverageReader {
    /** The names of the attributes of a {@code line} element. */
    private enum Format {
        JACOCO("nr", "ci"),
        COBERTURA("number", "hits");

        private final String lineAttribute;
        private final String countAttribute;

        Format(String lineAttribute, String countAttribute) {
            this.lineAttribute = lineAttribute;
            this.countAttribute = countAttribute;
        }
    }

    private final SourceResolver resolver;
    private final CoverageCollector collector;
    private final List<String> sourceRoots = new ArrayList<>(List.of("."));
    private Format format = Format.COBERTURA;
    private String packagePrefix = "";
    private Optional<String> currentPath = Optional.empty();

    XmlCoverageReader(SourceResolver resolver, CoverageCollector collector) {
        this.resolver = resolver;
        this.collector = collector;
    }

    void read(InputStream input) throws XMLStreamException {
        XMLStreamReader xml = XmlInputs.createFactory().createXMLStreamReader(input);
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                readElement(xml);
            }
        }
    }

    private void readElement(XMLStreamReader xml) throws XMLStreamException {
        switch (xml.getLocalName()) {
            case "report" -> format = Format.JACOCO;
            case "package" ->
                packagePrefix = getAttribute(xml, "name").isEmpty() ? "" : getAttribute(xml, "name") + "/";
            case "sourcefile" -> currentPath = resolver.resolveJvmSource(packagePrefix + getAttribute(xml, "name"));
            case "source" ->
                sourceRoots.add(sourceRoots.size() - 1, xml.getElementText().strip());
            case "class" -> currentPath = resolver.resolvePath(getAttribute(xml, "filename"), sourceRoots);
            case "line" ->
                currentPath.ifPresent(path -> {
                    int line = Integer.parseInt(getAttribute(xml, format.lineAttribute));
                    collector.add(path, line, line, Double.parseDouble(getAttribute(xml, format.countAttribute)) > 0);
                });
            default -> {}
        }
    }
}
