"""Counts the lines of the student's code as they run. Unlike a clock, that always stops a loop at one point."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any, Callable, Container, Optional

from ..reports import Fault
from ..stage import Stop

# Is told of each event in the student's code, as a function given to `sys.settrace` is.
Observer = Optional[Callable[[FrameType, str, Any], None]]


class Meter:
    """A `with` block in which at most `most_lines` lines of the files in `paths` may run."""

    def __init__(self, paths: Container[str], most_lines: int, observer: Observer = None) -> None:
        self.paths = paths
        self.most_lines = most_lines
        self.observer = observer
        self.lines = 0

    @property
    def is_spent(self) -> bool:
        return self.lines > self.most_lines

    def __enter__(self) -> Meter:
        paths, observer, most_lines = self.paths, self.observer, self.most_lines

        def on_call(frame: FrameType, event: str, argument: Any) -> Any:
            return on_event(frame, event, argument) if frame.f_code.co_filename in paths else None

        def on_event(frame: FrameType, event: str, argument: Any) -> Any:
            self.lines += 1
            if self.lines > most_lines:
                raise Stop(Fault.TIMEOUT)
            if observer:
                observer(frame, event, argument)
            return on_event

        sys.settrace(on_call)
        return self

    def __exit__(self, *error: object) -> None:
        sys.settrace(None)


class Coverage:
    """An observer that notes which lines run, in the order of the last time that each did."""

    def __init__(self) -> None:
        self.lines: dict[tuple[str, int], None] = {}

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        if event == "line":
            line = (frame.f_code.co_filename, frame.f_lineno)
            self.lines.pop(line, None)
            self.lines[line] = None


class TypeNotes:
    """An observer that notes which types each function's variables hold."""

    def __init__(self) -> None:
        self.by_function: dict[str, dict[str, set[str]]] = {}

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        owner = frame
        while owner.f_code.co_name.startswith("<") and owner.f_code.co_name != "<module>" and owner.f_back:
            owner = owner.f_back  # A comprehension or a lambda.
        types = self.by_function.setdefault(owner.f_code.co_name, {})
        for name, value in frame.f_locals.items():
            types.setdefault(name, set()).add(type(value).__name__)
