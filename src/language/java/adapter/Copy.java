package grader_adapter;

import java.io.*;
import java.util.*;

/** A fresh copy of the student's classes, with static fields of its own. */
final class Copy extends ClassLoader {
    static final String PACKAGE = System.getenv("GRADER_JAVA_PACKAGE");
    static final String OUTPUT = System.getenv("GRADER_JAVA_OUTPUT");
    /** The code of each class that has been read from the disk, or compiled from steps. */
    static final Map<String, byte[]> CODE = new HashMap<>();

    Copy() {
        super(Copy.class.getClassLoader());
    }

    static String qualified(String name) {
        return PACKAGE.isEmpty() ? name : PACKAGE + "." + name;
    }

    /** The classes of the file that was named, the nested ones last. */
    static List<Class<?>> classesOfTheFile(ClassLoader loader) throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        String names = System.getenv("GRADER_JAVA_CLASSES");
        // A file that declares no class has an implicit one.
        for (String name : (names.isEmpty() ? "Main" : names).split(" ")) {
            if (fileOf(qualified(name)).isFile()) classes.add(Class.forName(qualified(name), false, loader));
        }
        for (int index = 0; index < classes.size(); index++) Collections.addAll(classes, classes.get(index).getDeclaredClasses());
        return classes;
    }

    static File fileOf(String className) {
        return new File(OUTPUT, className.replace('.', '/') + ".class");
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        if (!CODE.containsKey(name) && !name.startsWith("java.") && fileOf(name).isFile()) {
            try (InputStream file = new FileInputStream(fileOf(name))) {
                CODE.put(name, file.readAllBytes());
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
        byte[] code = CODE.get(name);
        return code == null ? super.loadClass(name, resolve) : defineClass(name, code, 0, code.length);
    }
}
