package grader_adapter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.*;

/** Stands in for the keyboard and the screen while the student's code runs. */
final class Stage {
    private static final int LONGEST_REPORTED_OUTPUT = 4000;
    private static final int MOST_SWALLOWED_STOPS = 50;
    /** Reading to the end of the input is fine; reading on and on after it would spin. */
    private static final int MOST_READS_AT_THE_END = 2;
    private final Server server;
    private final int mostOutput;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final ByteArrayOutputStream logged = new ByteArrayOutputStream();
    private byte[] typed = new byte[0];
    private int bytesRead;
    private int stops;
    private int readsAtTheEnd;

    /** Ends the student's code from within one of its reads. Its message is the fault. */
    static final class Stop extends Error {
        Stop(String fault) {
            super(fault);
        }
    }

    Stage(Server server, int mostOutput) {
        this.server = server;
        this.mostOutput = mostOutput;
        System.setIn(new Keyboard());
        System.setOut(new Screen(printed));
        System.setErr(new Screen(logged));
    }

    /** Clears the screen, and puts these lines on the keyboard. */
    void begin(List<Object> lines) {
        StringBuilder text = new StringBuilder();
        for (Object line : lines) text.append(line).append('\n');
        typed = text.toString().getBytes(UTF_8);
        bytesRead = 0;
        stops = 0;
        readsAtTheEnd = 0;
        printed.reset();
        logged.reset();
    }

    boolean wasReadToTheEnd() {
        return readsAtTheEnd > 0;
    }

    String printed() {
        return printed.toString(UTF_8);
    }

    /** Adds what was written to a report. */
    void tell(Map<String, Object> report, boolean printsItsAnswer) {
        if (printed.size() + logged.size() == 0) return;
        String text = (printsItsAnswer ? "" : printed()) + logged.toString(UTF_8);
        int half = LONGEST_REPORTED_OUTPUT / 2;
        if (text.length() >= LONGEST_REPORTED_OUTPUT) text = text.substring(0, half) + "\n...\n" + text.substring(text.length() - half);
        report.put("output", text);
        if (printed.size() <= mostOutput) report.put("printed", printed());
    }

    /** Gives one line at a time, so that a reader that outlives the call holds nothing back. */
    private final class Keyboard extends InputStream {
        @Override
        public int read() {
            if (bytesRead < typed.length) return typed[bytesRead++] & 0xff;
            if (typed.length > 0 && ++readsAtTheEnd <= MOST_READS_AT_THE_END) return -1;
            if (++stops > MOST_SWALLOWED_STOPS) server.giveUp(Json.object("fault", "input"));
            throw new Stop("input");
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            int count = 0;
            while (count < length && (count == 0 || buffer[offset + count - 1] != '\n')) {
                int next = read();
                if (next < 0) return -1;
                buffer[offset + count++] = (byte) next;
            }
            return count;
        }
    }

    private final class Screen extends PrintStream {
        Screen(ByteArrayOutputStream kept) {
            super(kept, false, UTF_8);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, length);
            if (printed.size() + logged.size() > mostOutput) server.giveUp(Json.object("fault", "output"));
        }

        /** Does nothing: a writer that is closed around it must not take it from later calls. */
        @Override
        public void close() {}
    }
}
