package grader_adapter;

import java.lang.reflect.*;
import java.math.*;
import java.util.*;

/** Turns JSON into a value of the type that a method declares. */
final class Decoder {
    /** The value cannot be had in that type. */
    static final class Misfit extends Exception {
        Misfit(Object value, Type type) {
            super(Json.write(value, new StringBuilder()) + " → " + type.getTypeName(), null, false, false);
        }
    }

    /** Whether a cell that may be a number or a text gets "7" for 7. */
    private final boolean givesDigitStrings;

    Decoder(boolean givesDigitStrings) {
        this.givesDigitStrings = givesDigitStrings;
    }

    Object decode(Object value, Type type, Kind kind) throws Misfit {
        Class<?> target = classOf(type);
        if (target == Optional.class) return Optional.ofNullable(decode(value, argumentOf(type, 0), kind));
        if (value == null && !target.isPrimitive()) return null;
        try {
            boolean isContainer = value instanceof List || value instanceof Map;
            Object decoded = isContainer ? container(value, type, kind.container()) : scalar(value, target, kind);
            if (decoded != null) return decoded;
        } catch (ArithmeticException | ReflectiveOperationException | ClassCastException | IllegalArgumentException error) {
            // A number is too large, or the student's own class does not take these parts.
        }
        throw new Misfit(value, type);
    }

    private Object scalar(Object value, Class<?> target, Kind kind) {
        boolean takesOnlyText = target == String.class || target == char.class || target == Character.class;
        if (value instanceof Number && (takesOnlyText || givesDigitStrings && target == Object.class) && kind.mixesNumbersAndTexts()) {
            value = value.toString();
        }
        if (value instanceof Number) return number((Number) value, target, kind);
        if (value instanceof Boolean) return target == boolean.class || target.isInstance(value) ? value : null;
        if (value == null || target.isInstance(value)) return value;
        String text = (String) value;
        if (target == char.class || target == Character.class) return text.length() == 1 ? text.charAt(0) : null;
        if (target == char[].class) return text.toCharArray();
        if (target == StringBuilder.class) return new StringBuilder(text);
        for (Object constant : target.isEnum() ? target.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equalsIgnoreCase(text.replace(' ', '_').replace('-', '_'))) return constant;
        }
        return null;
    }

    private static Object number(Number value, Class<?> target, Kind kind) {
        if (target == double.class || target == Double.class) return value.doubleValue();
        if (target == float.class || target == Float.class) return value.floatValue();
        if (target.isInstance(value)) return kind.is("float") && target.isAssignableFrom(Double.class) ? (Object) value.doubleValue() : value;
        if (target == int.class && value instanceof Integer) return value;
        BigDecimal exact = new BigDecimal(value.toString());
        if (target == int.class || target == Integer.class) return exact.intValueExact();
        if (target == long.class || target == Long.class) return exact.longValueExact();
        if (target == short.class || target == Short.class) return exact.shortValueExact();
        if (target == byte.class || target == Byte.class) return exact.byteValueExact();
        if (target == BigInteger.class) return exact.toBigIntegerExact();
        return target == BigDecimal.class ? exact : null;
    }

    private Object container(Object value, Type type, Kind kind) throws Misfit, ReflectiveOperationException {
        Class<?> target = classOf(type);
        if (Map.class.isAssignableFrom(target) || target == Object.class && (value instanceof Map || kind.is("dict"))) {
            return map(value, type, kind);
        }
        if (value instanceof Map) return fromNamedParts(Json.map(value), target, kind);
        List<Object> items = Json.list(value);
        if (target.isArray()) {
            Type itemType = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType() : target.getComponentType();
            Object array = Array.newInstance(target.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) Array.set(array, index, decode(items.get(index), itemType, kind.item(index)));
            return array;
        }
        if (target == Map.Entry.class && items.size() == 2) {
            return new AbstractMap.SimpleEntry<>(decode(items.get(0), argumentOf(type, 0), kind.item(0)), decode(items.get(1), argumentOf(type, 1), kind.item(1)));
        }
        if (target != Object.class && target != Iterable.class && !Collection.class.isAssignableFrom(target)) {
            return fromParts(items, target, kind);
        }
        Collection<Object> collection = kind.is("set") && target.isAssignableFrom(Set.class)
            ? new LinkedHashSet<>()
            : create(target, new ArrayList<>(), new LinkedHashSet<>(), new LinkedList<>(), new TreeSet<>());
        for (int index = 0; index < items.size(); index++) collection.add(decode(items.get(index), argumentOf(type, 0), kind.item(index)));
        return collection;
    }

    private Object map(Object value, Type type, Kind kind) throws Misfit, ReflectiveOperationException {
        Map<Object, Object> map = create(classOf(type), new LinkedHashMap<>(), new TreeMap<>());
        List<Object> pairs = new ArrayList<>(Json.list(value));
        for (Map.Entry<String, Object> field : Json.map(value).entrySet()) pairs.add(Arrays.asList(field.getKey(), field.getValue()));
        for (Object pair : pairs) {
            List<Object> parts = Json.list(pair);
            if (parts.size() != 2) return null;
            map.put(decode(parts.get(0), argumentOf(type, 0), kind.key()), decode(parts.get(1), argumentOf(type, 1), kind.value()));
        }
        return map;
    }

    /** The first of the usual collections that is a `target`, or else a new one of that class. */
    @SafeVarargs
    @SuppressWarnings("unchecked")
    private static <T> T create(Class<?> target, T... usual) throws ReflectiveOperationException {
        for (T collection : usual) {
            if (target.isInstance(collection)) return collection;
        }
        return (T) target.getConstructor().newInstance();
    }

    /** A record, or an object of any class whose constructor takes a tuple's items. */
    private Object fromParts(List<Object> parts, Class<?> target, Kind kind) throws Misfit, ReflectiveOperationException {
        if (target.getClassLoader() == null) return null;
        for (Constructor<?> constructor : target.getDeclaredConstructors()) {
            Type[] types = constructor.getGenericParameterTypes();
            if (types.length != parts.size()) continue;
            Object[] arguments = new Object[types.length];
            for (int index = 0; index < types.length; index++) arguments[index] = decode(parts.get(index), types[index], kind.item(index));
            constructor.setAccessible(true);
            return constructor.newInstance(arguments);
        }
        return null;
    }

    private Object fromNamedParts(Map<String, Object> parts, Class<?> target, Kind kind) throws Misfit, ReflectiveOperationException {
        List<Object> inOrder = new ArrayList<>();
        for (Field field : Encoder.fieldsOf(target)) {
            if (!parts.containsKey(field.getName())) return null;
            inOrder.add(parts.get(field.getName()));
        }
        return fromParts(inOrder, target, Kind.ANY);
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof Class) return (Class<?>) type;
        if (type instanceof ParameterizedType) return classOf(((ParameterizedType) type).getRawType());
        if (type instanceof WildcardType) return classOf(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof TypeVariable) return classOf(((TypeVariable<?>) type).getBounds()[0]);
        return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
    }

    private static Type argumentOf(Type type, int index) {
        if (type instanceof WildcardType) return argumentOf(((WildcardType) type).getUpperBounds()[0], index);
        Type[] arguments = type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments() : new Type[0];
        return index < arguments.length ? arguments[index] : Object.class;
    }
}
