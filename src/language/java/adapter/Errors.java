package grader_adapter;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/** Describes what was thrown: where, and whether it refuses an input or is a slip. */
final class Errors {
    private static final int LONGEST_TEXT = 400;
    /** The label and the text of each file, by the name under which it was compiled. */
    private static Map<String, Object> sources;

    /** The fields of a report, as `reply/` reads them. */
    static Map<String, Object> describe(Throwable error) {
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            Map<String, Object> report = describe(error.getCause());
            report.putAll(Json.object("fault", "load-raised", "is_slip", true, "is_deliberate", false));
            return report;
        }
        Map<String, Object> report = place(error.getStackTrace());
        if (error instanceof Stage.Stop) {
            report.put("fault", error.getMessage());
            return report;
        }
        String name = error.getClass().getSimpleName();
        String text = shortened(Objects.toString(error.getMessage(), ""));
        List<Object> supertypes = new ArrayList<>();
        for (Class<?> type = error.getClass(); type != Object.class; type = type.getSuperclass()) {
            Collections.addAll(supertypes, type.getSimpleName(), type.getName());
        }
        boolean isStub = text.equals("not written yet") || text.contains("write your own implementation");
        boolean isSlip = isStub || error instanceof VirtualMachineError || error instanceof LinkageError;
        boolean isDeliberate = !isSlip && String.valueOf(report.get("code")).matches(".*(\\bthrow |new \\S*" + name + "\\().*") && isOwn(error);
        String fault = isStub ? "stub" : error instanceof OutOfMemoryError ? "memory" : "raised";
        report.putAll(Json.object("fault", fault, "detail", text.isEmpty() ? name : name + ": " + text, "text", text));
        report.putAll(Json.object("exception", name, "supertypes", supertypes, "is_slip", isSlip, "is_deliberate", isDeliberate));
        return report;
    }

    static boolean isEndOfInput(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        return error.getClass() == NoSuchElementException.class && frames.length > 0 && frames[0].getClassName().equals("java.util.Scanner");
    }

    /** Whether it was made in the student's code, and not in the library. */
    private static boolean isOwn(Throwable error) {
        return error.getStackTrace().length > 0 && sourceOf(error.getStackTrace()[0]) != null;
    }

    /** The file, line and code of the deepest frame that is the student's. Empty if there is none. */
    static Map<String, Object> place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            List<Object> source = sourceOf(frame);
            if (source == null || frame.getLineNumber() < 1) continue;
            String[] lines = ((String) source.get(1)).split("\n");
            String code = frame.getLineNumber() <= lines.length ? lines[frame.getLineNumber() - 1].trim() : "";
            return Json.object("file", source.get(0), "line", frame.getLineNumber(), "code", shortened(code));
        }
        return Json.object();
    }

    private static synchronized List<Object> sourceOf(StackTraceElement frame) {
        if (sources == null) {
            try {
                sources = Json.map(Json.parse(Files.readString(Path.of(System.getenv("GRADER_SOURCES")))));
            } catch (IOException error) {
                sources = Json.object();
            }
        }
        String folder = frame.getClassName().substring(0, frame.getClassName().lastIndexOf('.') + 1).replace('.', '/');
        Object source = sources.get(folder + frame.getFileName());
        return source == null ? null : Json.list(source);
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    }
}
