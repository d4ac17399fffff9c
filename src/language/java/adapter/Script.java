package grader_adapter;

import java.lang.reflect.InvocationTargetException;
import java.util.*;
import java.util.regex.*;

/** The steps of one case. The class that is compiled from them reports each step here. */
public final class Script {
    private static final Pattern LACKING_CLASS = Pattern.compile("cannot find symbol symbol: (?:class|variable) (\\S+)");

    final String className;
    final List<Step> steps = new ArrayList<>();
    private Server server;
    private int stepsDone;

    Script(String className, List<Object> described) {
        this.className = className;
        for (Object step : described) {
            steps.add(new Step((String) Json.map(step).get("code"), Boolean.TRUE.equals(Json.map(step).get("is_question"))));
        }
        for (int index = 0; index < steps.size(); index++) steps.get(index).settleAmong(steps.subList(0, index), steps.subList(index + 1, steps.size()));
    }

    /** Writes the class, as far as the first step that does not compile. */
    String source() {
        StringBuilder source = new StringBuilder(Copy.PACKAGE.isEmpty() ? "" : "package " + Copy.PACKAGE + ";");
        source.append("import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*;");
        source.append(System.getenv("GRADER_JAVA_IMPORTS")).append("public class ").append(className);
        source.append(" { public static void run(grader_adapter.Script $script) throws Throwable {\n");
        for (Step step : steps) {
            if (step.complaint != null) break;
            step.offset = source.length();
            source.append(step.source());
        }
        return source.append("}}").toString();
    }

    /** The step to which this offset in the source belongs. */
    Step stepAt(long offset) {
        Step found = steps.get(0);
        for (Step step : steps) {
            if (step.complaint != null || step.offset > offset) break;
            found = step;
        }
        return found;
    }

    void run(Server server) throws ReflectiveOperationException {
        this.server = server;
        try {
            new Copy().loadClass(Copy.qualified(className)).getMethod("run", Script.class).invoke(null, this);
            if (stepsDone < steps.size()) tell(null, describe(steps.get(stepsDone).complaint));
        } catch (InvocationTargetException error) {
            failed(error.getCause());
        }
        server.reply(null, null, Json.object());
    }

    /** The report on a step that does not compile against the student's classes. */
    private static Map<String, Object> describe(String complaint) {
        Matcher lacking = LACKING_CLASS.matcher(complaint);
        if (!lacking.matches()) return Json.object("fault", "raised", "is_slip", true, "detail", complaint);
        List<String> names = List.of(System.getenv("GRADER_JAVA_CLASSES").split(" "));
        return Json.object("fault", "undefined", "function", lacking.group(1), "names", names);
    }

    public void answered(Object value) {
        Encoder encoder = new Encoder(false);
        Object result = encoder.encodeAnswer(value, Kind.ANY);
        tell(result, Json.object("uncarried", encoder.uncarried));
    }

    public void failed(Throwable error) {
        tell(null, Errors.describe(error));
    }

    private void tell(Object result, Map<String, Object> report) {
        server.stage.tell(report, false);
        server.reply(stepsDone++, result, report);
        server.stage.begin(List.of());
    }
}
