package grader_adapter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Speaks the protocol for a file's methods and for steps. It works on its own thread, which the main one times. */
public final class Server extends Thread {
    private static final long STACK = 64L << 20;
    private static final long MILLISECONDS_BETWEEN_LOOKS = 50;
    /** The JVM loads and links code during the first call, which is no slowness of the student's. */
    private static final double SECONDS_TO_WARM_UP = 0.5;

    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final PrintStream realErrors = System.err;
    private final List<Map<String, Object>> requests = new ArrayList<>();
    private final Map<String, Object> settings = Json.map(Json.parse(System.getenv("GRADER_SETTINGS")));
    private final double seconds = Double.parseDouble(System.getenv("GRADER_TIME_LIMIT"));
    final Stage stage;
    private volatile Map<String, Object> request;
    /** By `System.nanoTime`, and null while no code of the student's runs. */
    private volatile Long deadline;
    private List<Method> methods;
    private Map<String, Object> loadFailure;

    private Server() throws IOException {
        super(null, null, "main", STACK);
        for (String line : new String(System.in.readAllBytes(), UTF_8).split("\n")) requests.add(Json.map(Json.parse(line)));
        stage = new Stage(this, ((Number) settings.get("most_output")).intValue());
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Server server = new Server();
        server.writeLine("grader adapter ready");
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                if (server.deadline != null) server.giveUpHere("exit");
            }
        });
        server.start();
        while (server.isAlive()) {
            server.join(MILLISECONDS_BETWEEN_LOOKS);
            server.watch();
        }
        Runtime.getRuntime().halt(1);
    }

    /** Ends a call that is late, and otherwise keeps the grader waiting. */
    private synchronized void watch() {
        if (deadline == null || System.nanoTime() - deadline < 0) {
            writeLine("grader adapter ready");
            return;
        }
        giveUpHere("timeout");
    }

    /** Gives up, and blames the line at which the student's code stands. */
    private void giveUpHere(String fault) {
        Map<String, Object> report = Errors.place(getStackTrace());
        report.put("fault", fault);
        giveUp(report);
    }

    @Override
    public void run() {
        try {
            Map<Map<String, Object>, Script> scripts = requests.get(0).containsKey("steps") ? StepCompiler.compile(requests) : null;
            for (Map<String, Object> next : requests) {
                request = next;
                double allowed = seconds + (next == requests.get(0) ? SECONDS_TO_WARM_UP : 0);
                stage.begin(List.of());
                deadline = System.nanoTime() + (long) (allowed * 1e9);
                if (scripts == null) call();
                else scripts.get(next).run(this);
            }
            Runtime.getRuntime().halt(0);
        } catch (VirtualMachineError error) {
            // The student's code has used up the memory.
            error.printStackTrace(realErrors);
        } catch (Throwable error) {
            realErrors.println("grader adapter failed: " + error);
        }
    }

    private void call() throws ClassNotFoundException {
        if (methods == null || Boolean.TRUE.equals(settings.get("fresh"))) methods = methodsOf(new Copy());
        Call call = new Call((String) request.get("function"), request, settings);
        Object result = null;
        try {
            if (call.option("after") != null) callEarlier((String) call.option("after"));
            stage.begin(Json.list(request.get("stdin")));
            if (loadFailure == null && call.choose(methods)) result = call.make(stage);
        } catch (Throwable error) {
            call.report.putAll(Errors.describe(error));
            // A class whose static fields fail is of no more use, and later calls would hide the reason.
            if (error instanceof ExceptionInInitializerError) loadFailure = call.report;
        }
        // A Scanner that has met the end of its input never reads again.
        if (stage.wasReadToTheEnd()) methods = null;
        stage.tell(call.report, call.has("prints"));
        reply(null, result, loadFailure == null ? call.report : loadFailure);
    }

    /** Calls a method for the sake of another, which counts on the static fields that it leaves. */
    private void callEarlier(String function) {
        Call earlier = new Call(function, request, settings);
        try {
            if (earlier.choose(methods)) earlier.make(stage);
        } catch (ExceptionInInitializerError error) {
            throw error;
        } catch (Throwable error) {
            // Its faults show in its own cases.
        }
    }

    /** In a fixed order, with those that others may call first. */
    private static List<Method> methodsOf(Copy copy) throws ClassNotFoundException {
        List<Method> methods = new ArrayList<>();
        for (Class<?> type : Copy.classesOfTheFile(copy)) {
            Map<String, Method> sorted = new TreeMap<>();
            for (Method method : type.getDeclaredMethods()) {
                if (method.isSynthetic() || Modifier.isAbstract(method.getModifiers())) continue;
                boolean roundsNumbers = Arrays.toString(method.getParameterTypes()).matches(".*(double|float).*");
                sorted.put(Modifier.isPrivate(method.getModifiers()) + " " + roundsNumbers + " " + method, method);
            }
            methods.addAll(sorted.values());
        }
        return methods;
    }

    /** `step` is null for the reply that closes a request. */
    synchronized void reply(Integer step, Object result, Map<String, Object> report) {
        Map<String, Object> reply = Json.object("id", request.get("id"), "result", result);
        if (step == null) deadline = null;
        else reply.put("step", step);
        if (report.containsKey("fault")) {
            report.putIfAbsent("function", Objects.toString(request.get("function"), ""));
            report.put("seconds", seconds);
        }
        if (!report.isEmpty()) reply.put("adapter", report);
        writeLine(Json.write(reply, new StringBuilder()).toString());
    }

    /** Answers for code that cannot be stopped, and ends the process. */
    synchronized void giveUp(Map<String, Object> report) {
        if (report.get("fault").equals("input") && request.containsKey("stdin")) {
            report = Json.object("flaws", List.of(Json.object("flaw", "more-input")));
        }
        stage.tell(report, false);
        reply(null, null, report);
        Runtime.getRuntime().halt(0);
    }

    private synchronized void writeLine(String line) {
        try {
            replies.write((line + "\n").getBytes(UTF_8));
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
    }
}
