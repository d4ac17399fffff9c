package grader_adapter;

import java.lang.reflect.*;
import java.util.*;

/** Runs a whole program, and words its failure as `adapted.rs` reads it. */
public final class Launcher extends Thread {
    private static final long STACK = 256L << 20;
    private final String[] args;

    private Launcher(String[] args) {
        super(null, null, "main", STACK);
        this.args = args;
    }

    public static void main(String[] args) {
        new Launcher(args).start();
    }

    @Override
    public void run() {
        try {
            Method main = findMain();
            if (main == null) fail("cannot start", Json.object("line", 1, "detail", "Main method not found: public static void main(String[] args)"));
            main.setAccessible(true);
            main.invoke(Call.receiverFor(main), main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
        } catch (Throwable thrown) {
            Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            Map<String, Object> report = Errors.describe(error);
            fail(Errors.isEndOfInput(error) ? "unanswered" : Boolean.TRUE.equals(report.get("is_slip")) ? "fatal" : "uncaught", report);
        }
    }

    private static Method findMain() throws ClassNotFoundException {
        for (Class<?> type : Copy.classesOfTheFile(Launcher.class.getClassLoader())) {
            Method withoutArguments = null;
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals("main")) continue;
                if (Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})) return method;
                if (method.getParameterCount() == 0) withoutArguments = method;
            }
            if (withoutArguments != null) return withoutArguments;
        }
        return null;
    }

    private static void fail(String ending, Map<String, Object> report) {
        System.out.flush();
        String place = report.getOrDefault("file", System.getenv("GRADER_LABEL")) + ":" + report.getOrDefault("line", 0);
        String code = report.containsKey("code") ? "    " + report.get("code") + "\n" : "";
        System.err.print("\n" + place + ": " + ending + ": " + report.get("detail").toString().replace('\n', ' ') + "\n" + code);
        System.exit(1);
    }
}
