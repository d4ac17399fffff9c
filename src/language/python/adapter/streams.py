"""Stands in for the keyboard, the screen and the clock while the student's code runs."""

from __future__ import annotations

import builtins
import io
import os
import sys

from .clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

MOST_OUTPUT = 1 << 20
LONGEST_PRINTED_ANSWER = 16 << 20
MOST_SWALLOWED_STOPS = 50


class Stop(BaseException):
    """Ends a call from outside: "input", "timeout" or "output". The loader lets it pass every `except`."""


class Stage:
    def __init__(self, give_up: Callable[[Stop], NoReturn], still_working: Callable[[], None]) -> None:
        self.give_up = give_up
        self.lines: list[str] = []
        self.printed: list[bytes] = []
        self.logged: list[bytes] = []
        self.size = self.stops = 0
        self.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(self)), encoding="utf-8")
        self.stdout, self.stderr = (
            io.TextIOWrapper(Screen(self, kept), encoding="utf-8", errors="replace", write_through=True)  # type: ignore[type-var]
            for kept in (self.printed, self.logged)
        )
        self.room = MOST_OUTPUT
        self.has_read = False
        self.clock = Clock(lambda: self.stop("timeout"), still_working)
        setattr(builtins, "input", self.input)

    def begin(self, lines: list[str], seconds: float, prints_its_answer: bool = False) -> None:
        self.lines = lines[::-1]
        self.room = LONGEST_PRINTED_ANSWER if prints_its_answer else MOST_OUTPUT
        self.printed.clear()
        self.logged.clear()
        self.size = self.stops = 0
        if self.has_read:
            self.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(self)), encoding="utf-8")
            self.has_read = False
        sys.stdin, sys.stdout, sys.stderr = self.stdin, self.stdout, self.stderr
        self.clock.start(seconds)

    def end(self) -> None:
        self.clock.stop()

    def suspend(self) -> Suspended:
        """Sets aside what is running, so that a module that it imports can use the stage."""
        self.end()
        suspended = Suspended(self)
        self.has_read = True  # The module gets a keyboard of its own.
        return suspended

    def resume(self, suspended: Suspended) -> None:
        self.lines = suspended.lines
        self.printed[:] = suspended.printed
        self.logged[:] = suspended.logged
        self.size = suspended.size
        self.room = suspended.room
        self.stdin = suspended.stdin
        self.has_read = True
        sys.stdin, sys.stdout, sys.stderr = suspended.streams
        self.clock.start(suspended.seconds_left)

    def stop(self, reason: str) -> NoReturn:
        self.stops += 1
        if self.stops > MOST_SWALLOWED_STOPS:
            # Code that the loader never saw catches everything, so only a new process can go on.
            self.end()
            self.give_up(Stop(reason))
        raise Stop(reason)

    def input(self, prompt: object = "") -> str:
        sys.stdout.write(str(prompt))
        if not self.lines:
            self.stop("input")
        line = self.lines.pop()
        sys.stdout.write(line + "\n")
        return line

    def output(self, with_printed: bool = True) -> str:
        kept = b"".join(self.printed + self.logged if with_printed else self.logged)
        return (kept if len(kept) < 4000 else kept[:2000] + b"\n...\n" + kept[-2000:]).decode("utf-8", "replace")


class Suspended:
    def __init__(self, stage: Stage) -> None:
        self.lines: list[str] = stage.lines
        self.printed: list[bytes] = stage.printed[:]
        self.logged: list[bytes] = stage.logged[:]
        self.size: int = stage.size
        self.room: int = stage.room
        self.stdin: Any = stage.stdin
        self.streams = (sys.stdin, sys.stdout, sys.stderr)
        self.seconds_left: float = stage.clock.left


class Keyboard(io.RawIOBase):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.unread = b""
        self.ends_seen = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.stage.has_read = True
        if not self.unread and self.stage.lines:
            self.unread = self.stage.lines.pop().encode() + b"\n"
        if not self.unread:
            # Reading to the end is fine; reading on after it would spin.
            self.ends_seen += 1
            if self.ends_seen > 2:
                self.stage.stop("input")
        size = min(len(buffer), len(self.unread))
        buffer[:size], self.unread = self.unread[:size], self.unread[size:]
        return size


class Screen(io.RawIOBase):
    def __init__(self, stage: Stage, kept: list[bytes]) -> None:
        self.stage = stage
        self.kept = kept

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A file that wraps or closes `sys.stdout` must not take it from later calls."""

    def write(self, data: Any) -> int:
        self.stage.size += len(data)
        if self.stage.size > self.stage.room:
            self.stage.stop("output")
        self.kept.append(bytes(data))
        return len(data)

    def fileno(self) -> int:
        return 1


def take_the_protocol_streams() -> tuple[io.BufferedReader, int]:
    """Moves the protocol to private descriptors. What still writes to 1 ends up on standard error."""
    requests, replies = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return open(requests, "rb"), replies
