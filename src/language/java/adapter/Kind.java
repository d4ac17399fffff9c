package grader_adapter;

import java.util.*;

/** A type of the task's signature. */
final class Kind {
    static final Kind ANY = new Kind(Json.object("kind", "any"));

    private final Map<String, Object> fields;

    Kind(Object json) {
        fields = Json.map(json);
    }

    boolean is(String name) {
        return name.equals(fields.get("kind"));
    }

    /** Whether it is a dict that JSON holds as a list of pairs. */
    boolean isPairs() {
        return Boolean.TRUE.equals(fields.get("pairs"));
    }

    /** Whether it is a union of which a number and a text are both options, as a cell of a board may be. */
    boolean mixesNumbersAndTexts() {
        return option("int") != null && option("str") != null;
    }

    /** The option of a union that is a container; any other type as it is. */
    Kind container() {
        if (!is("union")) return this;
        for (String name : List.of("list", "tuple", "set", "dict")) {
            if (option(name) != null) return option(name);
        }
        return this;
    }

    /** The value of a `one_of` that an enum's constant of this name stands for, or else the name itself. */
    String spellingOf(String constant) {
        for (Object value : Json.list(fields.get("values"))) {
            if (String.valueOf(value).replace(' ', '_').replace('-', '_').equalsIgnoreCase(constant)) return value.toString();
        }
        return constant;
    }

    Kind key() {
        return part(fields.get("key"));
    }

    Kind value() {
        return part(fields.get("value"));
    }

    /** The type of the item at this index in its JSON form. */
    Kind item(int index) {
        if (is("dict")) return new Kind(Json.object("kind", "tuple", "items", List.of(key().fields, value().fields)));
        List<Object> items = Json.list(fields.get("items"));
        return part(index < items.size() ? items.get(index) : fields.get("item"));
    }

    private Kind option(String name) {
        for (Object option : Json.list(fields.get("options"))) {
            if (name.equals(Json.map(option).get("kind"))) return new Kind(option);
        }
        return null;
    }

    private static Kind part(Object json) {
        return json == null ? ANY : new Kind(json);
    }
}
