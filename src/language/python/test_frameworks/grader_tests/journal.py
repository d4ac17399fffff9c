"""Writes the events that `solution/existing_tests/journal.rs` reads."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import sys
import traceback
from types import FrameType
from typing import Any

from . import failures

SECONDS_BETWEEN_LOOKS = 0.2


class Journal:
    """The events of one run. They go to stdout, each behind a mark that the solution is not told."""

    def __init__(self, orders: dict[str, Any]) -> None:
        self._mark = orders["mark"]
        self._stdout = os.dup(1)
        self._solution = os.path.realpath(orders["solution"])
        self._folder = os.path.realpath(".")
        self.left_out = set(orders["left_out"])
        self._send("opened")

    @classmethod
    def open(cls) -> Journal | None:
        """Takes the grader's orders and removes them. A process that a test starts finds none."""
        path = os.environ.pop("GRADER_TEST_ORDERS", None)
        if path is None:
            return None
        with open(path, encoding="utf-8") as file:
            orders = json.load(file)
        os.remove(path)
        # The solution lies in the working folder, however the framework was started.
        sys.path.append(os.getcwd())
        return cls(orders)

    def ready(self) -> None:
        self._write("ready")
        self._look_for_loops_every(SECONDS_BETWEEN_LOOKS)

    def not_loaded(self, error: BaseException) -> None:
        self._write("not_loaded", failure=self.describe(error))

    def started(self, name: str, file: str, line: int) -> None:
        self._write("started", name=name, file=os.path.relpath(os.path.realpath(file), self._folder), line=line)

    def ended(self, name: str, failure: dict[str, Any] | None, is_skipped: bool) -> None:
        self._write("ended", name=name, failure=failure, is_skipped=is_skipped)

    def finished(self) -> None:
        self._look_for_loops_every(0)
        self._write("finished")

    def describe(self, error: BaseException) -> dict[str, Any]:
        return failures.describe(error, self._solution, self._folder)

    def _look_for_loops_every(self, seconds: float) -> None:
        """The timer counts the processor's time, so it disturbs neither a sleep nor a test's own alarm."""
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGVTALRM, self._tell_the_line)
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)

    def _tell_the_line(self, _signal: int, frame: FrameType | None) -> None:
        # A solution that recurses deeply may have left no room for this.
        with contextlib.suppress(RecursionError):
            for caller, line in traceback.walk_stack(frame):
                if failures.file_of(caller) == self._solution:
                    self._send("busy", line=line)
                    return

    def _write(self, event: str, **fields: Any) -> None:
        # What a test printed must arrive before the event that ends it. The solution may have closed the stream.
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(Exception):
                stream.flush()
        self._send(event, **fields)

    def _send(self, event: str, **fields: Any) -> None:
        line = (self._mark + json.dumps({"event": event, **fields}) + "\n").encode()
        while line:
            line = line[os.write(self._stdout, line) :]
