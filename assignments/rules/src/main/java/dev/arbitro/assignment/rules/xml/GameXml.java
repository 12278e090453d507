package dev.arbitro.assignment.rules.xml;

import dev.arbitro.api.rules.GameRules;
import dev.arbitro.assignment.rules.binding.Gioco;
import dev.arbitro.assignment.rules.binding.ObjectFactory;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Marshaller;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.ValidationEvent;
import jakarta.xml.bind.ValidationEventLocator;
import jakarta.xml.bind.util.ValidationEventCollector;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.transform.sax.SAXSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.glassfish.jaxb.runtime.v2.JAXBContextFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** Writes and reads a compiled game. Both are validated against the schema. */
public final class GameXml {
    private static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";

    private static final JAXBContext CONTEXT;
    private static final Schema SCHEMA;

    static {
        try {
            // Named, because JAXB looks for its runtime in the thread's class loader, which is not the plugin's.
            CONTEXT = new JAXBContextFactory().createContext(new Class<?>[] {ObjectFactory.class}, Map.of());
            SCHEMA = SchemaFactory.newDefaultInstance().newSchema(GameXml.class.getResource("RulesGame.xsd"));
        } catch (JAXBException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    private GameXml() {}

    public static String write(GameRules game) {
        try {
            Marshaller marshaller = CONTEXT.createMarshaller();
            marshaller.setSchema(SCHEMA);
            marshaller.setProperty(Marshaller.JAXB_FORMATTED_OUTPUT, true);
            StringWriter xml = new StringWriter();
            marshaller.marshal(new ObjectFactory().createGioco(Encoder.encode(game)), xml);
            return xml.toString();
        } catch (JAXBException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The encoding that the text declares is ignored, because a shell or an editor changes it without a word. */
    public static GameRules read(String xml) throws XmlFault {
        ValidationEventCollector faults = new ValidationEventCollector() {
            @Override
            public boolean handleEvent(ValidationEvent event) {
                super.handleEvent(event);
                return false;
            }
        };
        try {
            Unmarshaller unmarshaller = CONTEXT.createUnmarshaller();
            unmarshaller.setSchema(SCHEMA);
            unmarshaller.setEventHandler(faults);
            SAXSource source = new SAXSource(reader(), new InputSource(new StringReader(xml)));
            return Decoder.decode(unmarshaller.unmarshal(source, Gioco.class).getValue());
        } catch (JAXBException e) {
            throw new XmlFault(faults.hasEvents() ? describe(faults.getEvents()[0]) : "expected XML");
        }
    }

    /** Without a document type there are no entities, so none can name a file or expand without end. */
    private static XMLReader reader() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setNamespaceAware(true);
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature(NO_DOCTYPE, true);
            return factory.newSAXParser().getXMLReader();
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String describe(ValidationEvent fault) {
        String message = String.valueOf(fault.getMessage()).replaceAll("\\p{C}", " ");
        String cause = message.contains(NO_DOCTYPE)
                ? "expected no DOCTYPE, because entities are refused"
                : message.replaceFirst("^cvc-[^:]*: ", "");
        ValidationEventLocator at = fault.getLocator();
        return "line %d, column %d: %s".formatted(at.getLineNumber(), at.getColumnNumber(), cause);
    }
}
