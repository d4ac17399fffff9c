package grader_adapter;

import java.lang.reflect.*;
import java.util.*;

/** One call of a student's method, and all that can be seen of it. */
final class Call {
    final Map<String, Object> report = Json.object();
    private final Map<String, Object> wanted;
    private final Map<String, Object> options;
    private final Map<String, Object> request;
    private final Map<String, Object> settings;
    private final List<String> names = new ArrayList<>();
    private final List<Kind> kinds = new ArrayList<>();
    private final List<Object> before = new ArrayList<>();
    private final List<Object> flaws = new ArrayList<>();
    private Method method;
    private Object[] arguments;

    Call(String function, Map<String, Object> request, Map<String, Object> settings) {
        this.wanted = Json.map(Json.map(settings.get("functions")).get(function));
        this.options = Json.map(wanted.get("options"));
        this.request = request;
        this.settings = settings;
        for (Object parameter : Json.list(wanted.get("params"))) {
            String name = (String) Json.list(parameter).get(0);
            if (!Json.map(request.get("args")).containsKey(name)) continue;
            names.add(name);
            kinds.add(new Kind(Json.list(parameter).get(1)));
        }
    }

    Object option(String name) {
        return options.get(name);
    }

    boolean has(String option) {
        return Boolean.TRUE.equals(options.get(option));
    }

    /** Chooses the method that takes the arguments. If there is none, the report tells why. */
    boolean choose(List<Method> methods) {
        report.put("fault", "missing");
        for (Object name : Json.list(wanted.get("names"))) {
            for (Method candidate : methods) {
                if (candidate.getName().equals(name) && takesTheArguments(candidate)) {
                    report.clear();
                    return true;
                }
            }
        }
        List<Object> known = new ArrayList<>();
        for (Method other : methods) known.add(other.getName());
        report.put("names", known);
        return false;
    }

    private boolean takesTheArguments(Method candidate) {
        List<Object> values = new ArrayList<>();
        for (String name : names) values.add(Json.map(request.get("args")).get(name));
        Type[] types = candidate.getGenericParameterTypes();
        while (has("null_is_default") && values.size() > types.length && values.get(values.size() - 1) == null) values.remove(values.size() - 1);
        // A method that is meant to read may take its Scanner as one more argument.
        boolean takesAScanner = types.length == values.size() + 1 && types[values.size()] == Scanner.class;
        if (types.length != values.size() && !takesAScanner) {
            if (report.get("fault").equals("missing")) report.putAll(Json.object("fault", "parameters", "detail", String.join(", ", names)));
            return false;
        }
        arguments = new Object[types.length];
        if (takesAScanner) arguments[values.size()] = new Scanner(System.in);
        Decoder decoder = new Decoder(Boolean.TRUE.equals(settings.get("digit_strings")));
        try {
            for (int index = 0; index < values.size(); index++) arguments[index] = decoder.decode(values.get(index), types[index], kinds.get(index));
        } catch (Decoder.Misfit misfit) {
            report.putAll(Json.object("fault", "argument", "detail", misfit.getMessage()));
            return false;
        }
        method = candidate;
        return true;
    }

    /** Nothing for a static method, and else a new object of its class. */
    static Object receiverFor(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) return null;
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Calls the chosen method, and gives the answer as JSON. */
    Object make(Stage stage) throws Throwable {
        boolean isWatched = option("copy_rule") != null || option("updates") != null;
        for (int index = 0; isWatched && index < arguments.length; index++) before.add(snapshot(index));
        method.setAccessible(true);
        Object returned = null;
        try {
            returned = method.invoke(receiverFor(method), arguments);
        } catch (NoSuchMethodException | InstantiationException error) {
            report.putAll(Json.object("fault", "argument", "detail", "new " + method.getDeclaringClass().getSimpleName() + "()"));
            return null;
        } catch (InvocationTargetException error) {
            boolean wantsInput = error.getCause() instanceof Stage.Stop || Errors.isEndOfInput(error.getCause());
            if (!(wantsInput && request.containsKey("stdin"))) throw error.getCause();
            flaws.add(Json.object("flaw", "more-input"));
        }
        noteMisdelivery(returned, stage.printed());
        if (option("copy_rule") != null) noteMisusedArguments(returned);
        if (!flaws.isEmpty()) report.put("flaws", flaws);
        return answer(returned, stage);
    }

    /** What the task takes as the answer: the printed text, a changed argument, or what was returned. */
    private Object answer(Object returned, Stage stage) {
        if (has("prints")) return stage.printed();
        int updated = names.indexOf(option("updates"));
        String type = (updated < 0 ? method.getGenericReturnType() : method.getGenericParameterTypes()[updated]).getTypeName();
        Encoder encoder = new Encoder(type.contains("String") || type.contains("char") || type.contains("Character"));
        Object answer = encoder.encodeAnswer(updated < 0 ? returned : arguments[updated], new Kind(wanted.get("returns")));
        if (encoder.uncarried != null) report.putAll(Json.object("uncarried", encoder.uncarried, "written", encoder.uncarried));
        return answer;
    }

    private void noteMisdelivery(Object returned, String printed) {
        int updated = names.indexOf(option("updates"));
        if (updated >= 0 && returned != null) {
            boolean isAnother = returned != arguments[updated] && (returned instanceof List || returned.getClass().isArray());
            if (Boolean.TRUE.equals(settings.get("strict"))) flaws.add(Json.object("flaw", "returns-value"));
            else if (isAnother && !hasChanged(updated)) flaws.add(Json.object("flaw", "not-in-place", "name", names.get(updated)));
        } else if (has("prints")) {
            if (returned instanceof String && printed.isEmpty()) flaws.add(Json.object("flaw", "not-printed"));
        } else if (method.getReturnType() == void.class && !printed.isEmpty() && updated < 0) {
            flaws.add(Json.object("flaw", "printed", "got", "void"));
        }
    }

    private void noteMisusedArguments(Object returned) throws ReflectiveOperationException {
        List<Object> parts = new ArrayList<>(Collections.singleton(returned));
        if (returned instanceof Object[]) Collections.addAll(parts, (Object[]) returned);
        else if (returned instanceof Collection) parts.addAll((Collection<?>) returned);
        else if (returned != null && returned.getClass().getClassLoader() != null) {
            for (Field field : Encoder.fieldsOf(returned.getClass())) {
                field.setAccessible(true);
                parts.add(field.get(returned));
            }
        }
        for (int index = 0; index < Math.min(names.size(), arguments.length); index++) {
            // A tuple stands for a value that nobody changes, and so may be shared.
            boolean mustBeCopied = (before.get(index) instanceof List || before.get(index) instanceof Map) && !kinds.get(index).is("tuple");
            boolean isShared = false;
            for (Object part : parts) isShared |= part == arguments[index];
            if (hasChanged(index)) flaws.add(Json.object("flaw", "changed", "name", names.get(index)));
            else if (isShared && mustBeCopied) flaws.add(Json.object("flaw", "returned", "name", names.get(index)));
        }
    }

    private Object snapshot(int index) {
        return new Encoder(false).encodeAnswer(arguments[index], Kind.ANY);
    }

    private boolean hasChanged(int index) {
        return !Objects.equals(snapshot(index), before.get(index));
    }
}
