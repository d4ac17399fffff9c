package grader_adapter;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Prints the position of the first step that is neither an expression nor statements, as `steps_check.rs` asks. */
public final class StepSyntax {
    public static void main(String[] args) throws IOException {
        List<JavaFileObject> units = new ArrayList<>();
        for (Object step : Json.list(Json.parse(Files.readString(Path.of(args[0]))))) {
            String code = ((String) step).strip().replaceFirst(";$", "");
            units.add(new StepCompiler.Text("Step" + units.size(), "class Step { void run() { " + code + "\n; } }"));
            int last = Step.startOfTheLast(code);
            String withAValue = code.substring(0, last) + "Object value = (" + code.substring(last) + "\n);";
            units.add(new StepCompiler.Text("Step" + units.size(), "class Step { void run() { " + withAValue + " } }"));
        }
        Map<Object, String> reasons = new IdentityHashMap<>();
        DiagnosticListener<JavaFileObject> listener = error -> {
            if (error.getKind() == Diagnostic.Kind.ERROR) reasons.putIfAbsent(error.getSource(), error.getMessage(Locale.ROOT));
        };
        List<String> options = List.of("-proc:none", "-Xmaxerrs", "1000000");
        ((JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, listener, options, null, units)).parse();
        for (int index = 0; index < units.size(); index += 2) {
            if (reasons.containsKey(units.get(index)) && reasons.containsKey(units.get(index + 1))) {
                System.out.println(index / 2 + " " + reasons.get(units.get(index)));
                return;
            }
        }
    }
}
