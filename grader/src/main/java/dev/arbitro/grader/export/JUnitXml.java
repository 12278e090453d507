package dev.arbitro.grader.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.report.Disclosure;
import dev.arbitro.grader.result.Status;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.grader.store.OutputFile;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A suite for each submission, and a case for each scenario that students may see. */
final class JUnitXml implements Exporter {
    private static final String FAILURE = "failure";
    private static final String ERROR = "error";
    private static final String SKIPPED = "skipped";

    /** A case that passes has no outcome. */
    private record Case(String name, String outcome, String details) {}

    @Override
    public void write(Gradebook book, Path target) throws IOException {
        OutputFile.at(target).write(out -> {
            try {
                XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, UTF_8.name());
                xml.writeStartDocument(UTF_8.name(), "1.0");
                xml.writeStartElement("testsuites");
                for (SubmissionResult result : book.results().submissions()) {
                    writeSuite(xml, Plain.line(result.id()), casesOf(Disclosure.toAuthors(result), book));
                }
                xml.writeEndDocument();
                xml.flush();
            } catch (XMLStreamException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
    }

    private static List<Case> casesOf(SubmissionResult result, Gradebook book) {
        if (result.message() != null) {
            return List.of(new Case("submission", result.status() == Status.ERROR ? ERROR : FAILURE, result.message()));
        }
        return result.scenarios().stream()
                .map(scenario -> new Case(
                        scenario.id(),
                        scenario.verdict() == Verdict.SKIPPED ? SKIPPED : scenario.isPassed() ? "" : FAILURE,
                        StudentText.detailsOf(scenario, book)))
                .toList();
    }

    private static void writeSuite(XMLStreamWriter xml, String name, List<Case> cases) throws XMLStreamException {
        Function<String, String> count = outcome -> Long.toString(
                cases.stream().filter(each -> each.outcome().equals(outcome)).count());
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", name);
        xml.writeAttribute("tests", Integer.toString(cases.size()));
        xml.writeAttribute("failures", count.apply(FAILURE));
        xml.writeAttribute("errors", count.apply(ERROR));
        xml.writeAttribute(SKIPPED, count.apply(SKIPPED));
        for (Case each : cases) {
            xml.writeCharacters("\n");
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", name);
            xml.writeAttribute("name", each.name());
            if (!each.outcome().isEmpty()) {
                String details = Plain.text(each.details());
                xml.writeStartElement(each.outcome());
                xml.writeAttribute("message", details.lines().findFirst().orElse(""));
                xml.writeCharacters(details);
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
}
