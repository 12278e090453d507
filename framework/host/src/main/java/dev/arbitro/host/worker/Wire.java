package dev.arbitro.host.worker;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The messages between the grader and a worker, each a line of JSON. A record is an array of its name and its
 * components. Both ends are the same build, and Jackson's data binding would be half of a worker's start.
 */
public final class Wire {
    private static final JsonFactory JSON = new JsonFactory();

    private Wire() {}

    /** Writes the line in one piece. */
    public static void send(Object message, OutputStream channel) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (JsonGenerator out = JSON.createGenerator(line)) {
            write(message, out);
        } catch (ReflectiveOperationException e) {
            throw new IOException("cannot send " + message.getClass(), e);
        }
        line.write('\n');
        line.writeTo(channel);
        channel.flush();
    }

    /** Takes a sealed interface of records. A line can create nothing but those and their components. */
    public static <T> T read(String line, Class<T> sort) throws IOException {
        try (JsonParser in = JSON.createParser(line)) {
            in.nextToken();
            return sort.cast(readRecord(sort, in));
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new IOException("a malformed " + sort.getSimpleName(), e);
        }
    }

    private static void write(@Nullable Object value, JsonGenerator out)
            throws IOException, ReflectiveOperationException {
        if (value instanceof Record) {
            out.writeStartArray();
            out.writeString(value.getClass().getSimpleName());
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                write(component.getAccessor().invoke(value), out);
            }
            out.writeEndArray();
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            for (Object element : list) {
                write(element, out);
            }
            out.writeEndArray();
        } else {
            out.writeObject(value instanceof Enum<?> constant ? constant.name() : value);
        }
    }

    private static @Nullable Object read(Type type, JsonParser in) throws IOException, ReflectiveOperationException {
        if (in.hasToken(JsonToken.VALUE_NULL)) {
            return null;
        }
        if (type instanceof ParameterizedType list) {
            expect(in.currentToken(), JsonToken.START_ARRAY);
            List<@Nullable Object> elements = new ArrayList<>();
            while (in.nextToken() != JsonToken.END_ARRAY) {
                elements.add(read(list.getActualTypeArguments()[0], in));
            }
            return elements;
        }
        Class<?> sort = (Class<?>) type;
        return sort.isRecord() ? readRecord(sort, in) : readScalar(sort, in);
    }

    private static Object readRecord(Class<?> sort, JsonParser in) throws IOException, ReflectiveOperationException {
        expect(in.currentToken(), JsonToken.START_ARRAY);
        String name = in.nextTextValue();
        Class<?> record = Arrays.stream(sort.isSealed() ? sort.getPermittedSubclasses() : new Class<?>[] {sort})
                .filter(candidate -> candidate.getSimpleName().equals(name))
                .findFirst()
                .orElseThrow(() -> new IOException(name + " is no " + sort.getSimpleName()));
        RecordComponent[] components = record.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            in.nextToken();
            types[i] = components[i].getType();
            values[i] = read(components[i].getGenericType(), in);
        }
        expect(in.nextToken(), JsonToken.END_ARRAY);
        return record.getConstructor(types).newInstance(values);
    }

    private static Object readScalar(Class<?> type, JsonParser in) throws IOException, ReflectiveOperationException {
        if (type == String.class || type.isEnum()) {
            expect(in.currentToken(), JsonToken.VALUE_STRING);
            return type.isEnum() ? type.getField(in.getText()).get(null) : in.getText();
        }
        if (type == boolean.class) {
            return in.getBooleanValue();
        }
        if (type == long.class) {
            return in.getLongValue();
        }
        return type == BigDecimal.class ? in.getDecimalValue() : Integer.valueOf(in.getIntValue());
    }

    private static void expect(@Nullable JsonToken found, JsonToken wanted) throws IOException {
        if (found != wanted) {
            throw new IOException("expected " + wanted + " but found " + found);
        }
    }
}
