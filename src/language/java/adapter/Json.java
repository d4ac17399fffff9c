package grader_adapter;

import java.math.BigInteger;
import java.util.*;

/** JSON as maps, lists, strings, booleans, null and numbers: an Integer, Long or BigInteger by size, or a Double. */
final class Json {
    private final String text;
    private int position;

    private Json(String text) {
        this.text = text;
    }

    /** The text comes from the grader, and so is valid. */
    static Object parse(String text) {
        return new Json(text).value();
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> map(Object value) {
        return value instanceof Map ? (Map<String, Object>) value : Collections.emptyMap();
    }

    @SuppressWarnings("unchecked")
    static List<Object> list(Object value) {
        return value instanceof List ? (List<Object>) value : Collections.emptyList();
    }

    /** A map of alternating keys and values. */
    static Map<String, Object> object(Object... parts) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int index = 0; index < parts.length; index += 2) fields.put((String) parts[index], parts[index + 1]);
        return fields;
    }

    private char nextToken() {
        while (" \n,:".indexOf(text.charAt(position)) >= 0) position++;
        return text.charAt(position);
    }

    private Object value() {
        char first = nextToken();
        if (first == '"') return string();
        if (first == '[') {
            List<Object> items = new ArrayList<>();
            for (position++; nextToken() != ']'; ) items.add(value());
            position++;
            return items;
        }
        if (first == '{') {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (position++; nextToken() != '}'; ) fields.put(string(), value());
            position++;
            return fields;
        }
        int start = position;
        while (position < text.length() && ",]} ".indexOf(text.charAt(position)) < 0) position++;
        return scalar(text.substring(start, position));
    }

    private static Object scalar(String word) {
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        if (word.contains(".") || word.contains("e") || word.contains("E")) return Double.valueOf(word);
        if (word.length() < 10) return Integer.valueOf(word);
        BigInteger number = new BigInteger(word);
        if (number.bitLength() < 32) return number.intValue();
        return number.bitLength() < 64 ? (Object) number.longValue() : number;
    }

    private String string() {
        StringBuilder letters = new StringBuilder();
        for (position++; text.charAt(position) != '"'; position++) {
            char letter = text.charAt(position);
            if (letter == '\\' && text.charAt(++position) == 'u') {
                letter = (char) Integer.parseInt(text.substring(position + 1, position + 5), 16);
                position += 4;
            } else if (letter == '\\') {
                letter = "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(position)));
            }
            letters.append(letter);
        }
        position++;
        return letters.toString();
    }

    static StringBuilder write(Object value, StringBuilder out) {
        if (value instanceof String) return quote((String) value, out);
        String separator = "";
        if (value instanceof List) {
            out.append('[');
            for (Object item : list(value)) {
                write(item, out.append(separator));
                separator = ",";
            }
            return out.append(']');
        }
        if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<String, Object> field : map(value).entrySet()) {
                write(field.getValue(), quote(field.getKey(), out.append(separator)).append(':'));
                separator = ",";
            }
            return out.append('}');
        }
        return out.append(value);
    }

    private static StringBuilder quote(String text, StringBuilder out) {
        out.append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ') out.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            else if (letter == '"' || letter == '\\') out.append('\\').append(letter);
            else out.append(letter);
        }
        return out.append('"');
    }
}
