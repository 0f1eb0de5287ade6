package dev.odd.git.internal.report;

import dev.odd.evidence.TestCase;
import dev.odd.evidence.TestCase.Status;
import dev.odd.evidence.TestReport;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams one JUnit XML file. It reads no DTD, and so resolves no entity. */
final class JUnitXmlReader {
    private final XMLInputFactory factory = XmlInputs.createFactory();

    /** Returns the report in {@code file}, or one that says why it was ignored. */
    TestReport read(Path file, String relativePath) {
        try (InputStream input = new BufferedInputStream(Files.newInputStream(file))) {
            Optional<String> sizeProblem = ReportProblems.findSizeProblem(file);
            if (sizeProblem.isPresent()) {
                return TestReport.ofIgnored(relativePath, sizeProblem.get());
            }
            return TestReport.of(relativePath, readTestCases(factory.createXMLStreamReader(input)));
        } catch (IOException e) {
            return TestReport.ofIgnored(relativePath, ReportProblems.describeReadFailure(e));
        } catch (XMLStreamException _) {
            return TestReport.ofIgnored(relativePath, ReportProblems.MALFORMED_XML);
        }
    }

    private static List<TestCase> readTestCases(XMLStreamReader xml) throws XMLStreamException {
        List<TestCase> testCases = new ArrayList<>();
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT
                    && xml.getLocalName().equals("testcase")) {
                String className = XmlInputs.getAttribute(xml, "classname");
                String name = XmlInputs.getAttribute(xml, "name");
                testCases.add(new TestCase(className.isEmpty() ? name : className + "." + name, readStatus(xml)));
            }
        }
        return testCases;
    }

    /** Reads to the end of the current {@code testcase} element. A test that passed when it was retried has passed. */
    private static Status readStatus(XMLStreamReader xml) throws XMLStreamException {
        Status status = readStatusAttribute(xml);
        while (xml.next() != XMLStreamConstants.END_ELEMENT
                || !xml.getLocalName().equals("testcase")) {
            if (xml.isStartElement() && status != Status.FAILED) {
                status = switch (xml.getLocalName()) {
                    case "failure", "error" -> Status.FAILED;
                    case "skipped" -> Status.SKIPPED;
                    default -> status;
                };
            }
        }
        return status;
    }

    /** CTest and GoogleTest mark a disabled test with this attribute, and with no {@code skipped} element. */
    private static Status readStatusAttribute(XMLStreamReader xml) {
        return switch (XmlInputs.getAttribute(xml, "status").toLowerCase(Locale.ROOT)) {
            case "disabled", "notrun", "skipped", "ignored", "pending" -> Status.SKIPPED;
            case "fail", "failed", "failure", "error" -> Status.FAILED;
            default -> Status.PASSED;
        };
    }
}
