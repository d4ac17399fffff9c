package grader_adapter;

import java.lang.reflect.*;
import java.math.*;
import java.util.*;
import java.util.stream.BaseStream;

/** Turns what a method returns into JSON, and notes what that form does not tell. */
final class Encoder {
    /** The first part that has no faithful JSON form. */
    String uncarried;
    /** Whether the declared Java type holds only texts, so that "7" is its one way to give 7 among letters. */
    private final boolean hasOnlyTexts;

    Encoder(boolean hasOnlyTexts) {
        this.hasOnlyTexts = hasOnlyTexts;
    }

    /** It does not fail: the method did return, so an error here must not pass for a refusal. */
    Object encodeAnswer(Object value, Kind kind) {
        try {
            return encode(value, kind, 0);
        } catch (RuntimeException | ReflectiveOperationException error) {
            return lose("a value that holds itself or cannot be read");
        }
    }

    private Object encode(Object value, Kind kind, int depth) throws ReflectiveOperationException {
        if (depth > 100) throw new IllegalStateException();
        if (value == null || value instanceof Boolean || value instanceof Integer) return value;
        if (value instanceof Number) return number((Number) value);
        if (value instanceof char[] && kind.is("str")) value = new String((char[]) value);
        if (value instanceof CharSequence || value instanceof Character) return text(value.toString(), kind);
        if (value instanceof Enum) return kind.spellingOf(value.toString());
        if (value instanceof Optional) return encode(((Optional<?>) value).orElse(null), kind, depth + 1);
        if (value instanceof OptionalInt) return ((OptionalInt) value).isPresent() ? ((OptionalInt) value).getAsInt() : null;
        if (value instanceof OptionalLong) return ((OptionalLong) value).isPresent() ? ((OptionalLong) value).getAsLong() : null;
        if (value instanceof OptionalDouble) return ((OptionalDouble) value).isPresent() ? number(((OptionalDouble) value).getAsDouble()) : null;
        kind = kind.container();
        if (value instanceof Map) return map((Map<?, ?>) value, kind, depth);

        List<Object> items = itemsOf(value);
        if (items == null) return object(value, kind, depth);
        for (int index = 0; index < items.size(); index++) items.set(index, encode(items.get(index), kind.item(index), depth + 1));
        boolean keepsItsOrder = kind.is("list") && (value instanceof LinkedHashSet || value instanceof SortedSet);
        if (value instanceof Set && !keepsItsOrder) items.sort(Encoder::numbersFirst);
        return items;
    }

    private Object number(Number value) {
        if (!(value instanceof Double || value instanceof Float)) {
            return value.getClass().getClassLoader() == null ? value : number(value.doubleValue());
        }
        return Double.isFinite(value.doubleValue()) ? value : lose(value.toString());
    }

    private Object text(String text, Kind kind) {
        if (hasOnlyTexts && kind.mixesNumbersAndTexts() && text.matches("0|-?[1-9][0-9]*")) return new BigInteger(text);
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            if (Character.getType(text.codePointAt(at)) == Character.SURROGATE) return lose("text with a lone surrogate");
        }
        return text;
    }

    /** Nothing for a value that is no sequence. */
    private static List<Object> itemsOf(Object value) {
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) items.add(Array.get(value, index));
        } else if (value instanceof Map.Entry) {
            Collections.addAll(items, ((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
        } else if (value instanceof Iterable || value instanceof BaseStream) {
            Iterator<?> rest = value instanceof Iterable ? ((Iterable<?>) value).iterator() : ((BaseStream<?, ?>) value).iterator();
            while (rest.hasNext()) items.add(rest.next());
        } else {
            return null;
        }
        return items;
    }

    /** An object where the keys allow it, and otherwise a list of pairs. */
    private Object map(Map<?, ?> map, Kind kind, int depth) throws ReflectiveOperationException {
        List<Object> pairs = new ArrayList<>();
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Object key = encode(entry.getKey(), kind.key(), depth + 1);
            Object item = encode(entry.getValue(), kind.value(), depth + 1);
            pairs.add(Arrays.asList(key, item));
            if (key instanceof String || key instanceof Number || key instanceof Boolean) fields.put(key.toString(), item);
        }
        return kind.isPairs() || fields.size() < pairs.size() ? pairs : fields;
    }

    /** A record or another class of the student's is its fields: in order for a tuple, and else by name. */
    private Object object(Object value, Kind kind, int depth) throws ReflectiveOperationException {
        String name = value.getClass().getSimpleName();
        if (value.getClass().getClassLoader() == null) return lose(name + " object");
        boolean isTuple = kind.is("tuple") || kind.is("list") || !kind.is("dict") && name.matches(".*(Pair|Tuple|Triple).*");
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : fieldsOf(value.getClass())) {
            field.setAccessible(true);
            fields.put(field.getName(), encode(field.get(value), isTuple ? kind.item(fields.size()) : kind.value(), depth + 1));
        }
        return isTuple ? new ArrayList<>(fields.values()) : fields;
    }

    static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) fields.add(field);
        }
        return fields;
    }

    private static int numbersFirst(Object one, Object other) {
        if (one instanceof Number && other instanceof Number) return new BigDecimal(one.toString()).compareTo(new BigDecimal(other.toString()));
        if (one instanceof Number || other instanceof Number) return one instanceof Number ? -1 : 1;
        if (one instanceof List && other instanceof List) return Arrays.compare(Json.list(one).toArray(), Json.list(other).toArray(), Encoder::numbersFirst);
        return String.valueOf(one).compareTo(String.valueOf(other));
    }

    private String lose(String description) {
        if (uncarried == null) uncarried = description;
        return "<" + description + ">";
    }
}
