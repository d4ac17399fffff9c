package grader_adapter;

import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/** Compiles the scripts of a whole batch together and in memory, against the student's classes. */
final class StepCompiler {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = new InMemory(javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
    /** Where to find the student's classes that only steps use. It is emptied if one of those does not compile. */
    private String sourcePath = System.getenv("GRADER_JAVA_ROOT");

    /** The script of each request. */
    static Map<Map<String, Object>, Script> compile(List<Map<String, Object>> requests) {
        Map<Map<String, Object>, Script> scripts = new IdentityHashMap<>();
        for (Map<String, Object> request : requests) {
            scripts.put(request, new Script("GraderScript" + scripts.size(), Json.list(request.get("steps"))));
        }
        StepCompiler compiler = new StepCompiler();
        while (!compiler.compiles(scripts.values())) continue;
        return scripts;
    }

    /** If they do not, the steps at fault have been told so, and the next attempt goes further. */
    private boolean compiles(Collection<Script> scripts) {
        Map<JavaFileObject, Script> units = new IdentityHashMap<>();
        for (Script script : scripts) units.put(new Text(script.className, script.source()), script);
        List<String> options = List.of("-cp", System.getProperty("java.class.path"), "-sourcepath", sourcePath, "-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xmaxerrs", "1000000");
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        if (javac.getTask(Writer.nullWriter(), files, diagnostics, options, null, units.keySet()).call()) return true;

        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(diagnostics.getDiagnostics());
        errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
        if (errors.isEmpty() || errors.stream().anyMatch(error -> !units.containsKey(error.getSource()))) {
            if (sourcePath.equals(Copy.OUTPUT)) throw new IllegalStateException(errors.toString());
            sourcePath = Copy.OUTPUT;
            return false;
        }
        // After one error in a script, any other than a missing result may only follow from it.
        Set<Object> rejected = new HashSet<>();
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            Script script = units.get(error.getSource());
            Step step = script.stepAt(error.getPosition());
            String reason = error.getMessage(Locale.ROOT).replaceAll("\\s*location: class GraderScript\\d+", "").replaceAll("\\s+", " ");
            boolean isVoid = reason.contains("'void' type");
            if (rejected.contains(script) || !rejected.add(step)) continue;
            if (step.complaint != null) throw new IllegalStateException(reason);
            step.reject(reason, isVoid);
            if (!isVoid || step.complaint != null) rejected.add(script);
        }
        return false;
    }

    /** A source file that is a string. */
    static final class Text extends SimpleJavaFileObject {
        private final String text;

        Text(String className, String text) {
            super(URI.create("string:///" + className + ".java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }
    }

    /** Hands each compiled class to the copies. */
    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory(JavaFileManager files) {
            super(files);
        }

        /** What has been compiled with the solution is not read again. */
        @Override
        public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
            List<JavaFileObject> listed = new ArrayList<>();
            for (JavaFileObject file : super.list(location, name, kinds, recurse)) {
                if (location != StandardLocation.SOURCE_PATH || !Copy.fileOf(inferBinaryName(location, file)).isFile()) listed.add(file);
            }
            return listed;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String className, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            Copy.CODE.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
