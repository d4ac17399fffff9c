"""Stands in for the keyboard, the screen and the clock while the student's code runs."""

from __future__ import annotations

import builtins
import io
import sys

from .clock import Clock
from .reports import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn, TextIO

    from .reports import Report

MOST_OUTPUT = 1 << 20
LONGEST_PRINTED_ANSWER = 16 << 20
# Of a longer output, only the start and the end are reported.
LONGEST_REPORTED_OUTPUT = 4000
CUT = b"\n...\n"
MOST_SWALLOWED_STOPS = 50
# Reading to the end of the input is fine; reading on and on after it would spin.
MOST_READS_AT_THE_END = 2


class Stop(BaseException):
    """Ends a call that wants input, is late or prints too much. The loader lets it pass every `except`."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.value)
        self.fault = fault


class Stage:
    """The streams and the time limit of whatever student's code runs between `begin` and `end`.

    `give_up` is called when that code cannot be stopped, and `still_working` a few times a second while it runs.
    Up to `longest_printed` bytes of its stdout are reported exactly.
    """

    def __init__(
        self, give_up: Callable[[Fault], NoReturn], still_working: Callable[[], None], longest_printed: int
    ) -> None:
        self.give_up = give_up
        self.longest_printed = longest_printed
        # The input that is left, with the next line last.
        self.lines: list[str] = []
        # What was written to stdout, and to stderr.
        self.printed: list[bytes] = []
        self.logged: list[bytes] = []
        self.bytes_written = 0
        self.most_bytes = MOST_OUTPUT
        self.stops = 0
        self.stdin = self.new_stdin()
        # A stdin that was read from may hold some of that input in its buffer.
        self.needs_new_stdin = False
        self.stdout = self.new_output(self.printed)
        self.stderr = self.new_output(self.logged)
        self.clock = Clock(lambda: self.stop(Fault.TIMEOUT), still_working)
        setattr(builtins, "input", self.input)

    def new_stdin(self) -> TextIO:
        return io.TextIOWrapper(io.BufferedReader(Keyboard(self)), encoding="utf-8")

    def new_output(self, kept: list[bytes]) -> TextIO:
        screen: Any = Screen(self, kept)
        return io.TextIOWrapper(screen, encoding="utf-8", errors="replace", newline="\n", write_through=True)

    def begin(self, lines: list[str], seconds: float, prints_its_answer: bool = False) -> None:
        """Clears the screen, puts `lines` on the keyboard and starts the clock."""
        self.lines = lines[::-1]
        self.printed.clear()
        self.logged.clear()
        self.bytes_written = 0
        self.most_bytes = LONGEST_PRINTED_ANSWER if prints_its_answer else MOST_OUTPUT
        self.stops = 0
        if self.needs_new_stdin:
            self.stdin = self.new_stdin()
            self.needs_new_stdin = False
        sys.stdin, sys.stdout, sys.stderr = self.stdin, self.stdout, self.stderr
        self.clock.start(seconds)

    def end(self) -> None:
        self.clock.stop()

    def pause(self) -> None:
        """Stops the clock between two steps, and keeps the time that is left."""
        self.clock.stop()
        self.clock.charge()

    def go_on(self) -> None:
        """Clears the screen for the next step. A stream that an earlier one has replaced stays so."""
        self.printed.clear()
        self.logged.clear()
        self.clock.start(self.clock.seconds_left)

    def stop(self, fault: Fault) -> NoReturn:
        """Ends the student's code from within one of its reads, writes or ticks."""
        self.stops += 1
        if self.stops > MOST_SWALLOWED_STOPS:
            # Code that the loader never saw catches everything, so only a new process can go on.
            self.end()
            self.give_up(fault)
        raise Stop(fault)

    def input(self, prompt: object = "") -> str:
        """Takes the place of the built-in `input`, and echoes the line as a terminal would."""
        sys.stdout.write(str(prompt))
        if isinstance(sys.stdin, io.StringIO):
            return next_line_of(sys.stdin)
        if not self.lines:
            self.stop(Fault.INPUT)
        line = self.lines.pop()
        sys.stdout.write(line + "\n")
        return line

    def printed_text(self) -> str:
        return b"".join(self.printed).decode("utf-8", "replace")

    def output(self, with_printed: bool = True) -> Report:
        """What was written, cut to a length that fits in a report, and stdout alone where that is something else."""
        printed = b"".join(self.printed)
        written = (printed if with_printed else b"") + b"".join(self.logged)
        if len(written) >= LONGEST_REPORTED_OUTPUT:
            half = LONGEST_REPORTED_OUTPUT // 2
            written = written[:half] + CUT + written[-half:]
        report = {"output": written.decode("utf-8", "replace")} if written else {}
        if printed != written:
            if len(printed) > self.longest_printed:
                printed = printed[: self.longest_printed] + CUT
            report["printed"] = printed.decode("utf-8", "replace")
        return report


def next_line_of(stream: io.StringIO) -> str:
    """As `input` reads from a stream that was put in the place of `sys.stdin`."""
    line = stream.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line[:-1] if line.endswith("\n") else line


class Intermission:
    """A `with` block that sets aside what is running, so that a module that it imports can use the stage."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def __enter__(self) -> None:
        stage = self.stage
        stage.end()
        self.lines = stage.lines
        self.printed = stage.printed[:]
        self.logged = stage.logged[:]
        self.bytes_written = stage.bytes_written
        self.most_bytes = stage.most_bytes
        self.stdin = stage.stdin
        self.streams = (sys.stdin, sys.stdout, sys.stderr)
        self.seconds_left = stage.clock.seconds_left
        stage.needs_new_stdin = True

    def __exit__(self, *error: object) -> None:
        stage = self.stage
        stage.lines = self.lines
        stage.printed[:] = self.printed
        stage.logged[:] = self.logged
        stage.bytes_written = self.bytes_written
        stage.most_bytes = self.most_bytes
        stage.stdin = self.stdin
        stage.needs_new_stdin = True
        sys.stdin, sys.stdout, sys.stderr = self.streams
        stage.clock.start(self.seconds_left)


class Keyboard(io.RawIOBase):
    """The bytes behind `sys.stdin`: the stage's lines, one at a time."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.unread = b""
        self.reads_at_the_end = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.stage.needs_new_stdin = True
        if not self.unread and self.stage.lines:
            self.unread = self.stage.lines.pop().encode() + b"\n"
        if not self.unread:
            self.reads_at_the_end += 1
            if self.reads_at_the_end > MOST_READS_AT_THE_END:
                self.stage.stop(Fault.INPUT)
        size = min(len(buffer), len(self.unread))
        buffer[:size] = self.unread[:size]
        self.unread = self.unread[size:]
        return size


class Screen(io.RawIOBase):
    """The bytes behind `sys.stdout` or `sys.stderr`, which it adds to `kept`."""

    def __init__(self, stage: Stage, kept: list[bytes]) -> None:
        self.stage = stage
        self.kept = kept

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Does nothing: a file that wraps or closes `sys.stdout` must not take it from later calls."""

    def write(self, data: Any) -> int:
        self.stage.bytes_written += len(data)
        if self.stage.bytes_written > self.stage.most_bytes:
            self.stage.stop(Fault.OUTPUT)
        self.kept.append(bytes(data))
        return len(data)

    def fileno(self) -> int:
        return 1
