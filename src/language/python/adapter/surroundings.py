"""The world that a student's file sees, and the places in it that a fault is told by."""

from __future__ import annotations

import errno
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

CLEARS_THE_SCREEN = {"clear", "cls", "pause"}


def prepare(path: str) -> None:
    """As under `python file.py`, but without pauses and without files left behind."""
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    sys.dont_write_bytecode = True
    getattr(sys, "set_int_max_str_digits", lambda digits: None)(0)
    system = os.system
    setattr(time, "sleep", lambda seconds: None)
    setattr(os, "system", lambda command: 0 if command in CLEARS_THE_SCREEN else system(command))


def uses_random(path: str, source: bytes) -> bool:
    """Importing `random` takes as long as a small batch does, so it is done only where it may be used."""
    folder = os.path.dirname(path)
    imported = [
        line.split()[1].split(b".")[0].rstrip(b",")
        for line in source.splitlines()
        if line.split()[:1] in ([b"import"], [b"from"]) and line.split()[1:]
    ]
    beside = [os.path.join(folder, os.fsdecode(name)) for name in imported]
    return b"random" in source or any(os.path.exists(name + ".py") or os.path.isdir(name) for name in beside)


class Seeding:
    """Seeds `random`, so that marks repeat, and notes whether the file has fixed a seed of its own."""

    def __init__(self, seed: str) -> None:
        import random

        self.real_seed = random.seed
        self.reseed(seed)
        setattr(random, "seed", self.seed_for_the_file)

    def reseed(self, seed: str) -> None:
        self.seed = seed
        self.is_fixed = False
        self.real_seed(seed)

    def seed_for_the_file(self, a: Any = None, version: int = 2) -> None:
        """A file that seeds from the clock or the system asks for chance, which the grader's seed gives."""
        now = time.time()
        from_clock = isinstance(a, (int, float)) and any(abs(a - now * unit) < 60 * unit for unit in (1, 1e3, 1e6, 1e9))
        if a is not None and not from_clock:
            self.real_seed(a, version)
            self.is_fixed = True
        elif self.is_fixed:
            self.reseed(self.seed + "+")


def place(path: str, file: str, line: int) -> dict[str, Any]:
    """A line of the student's code, under the name that the grader was given."""
    label = os.environ.get("GRADER_LABEL", path)
    name = label if file == path else os.path.join(os.path.dirname(label), os.path.relpath(file, os.path.dirname(path)))
    return {"file": name, "line": line, "code": line_of(file, line).strip()[:200]}


def line_of(file: str, line: int) -> str:
    import linecache

    try:
        return linecache.getline(file, line)
    except (SyntaxError, UnicodeError):
        return ""


def is_students(path: str, file: str) -> bool:
    """Whether `file` belongs to the solution whose main file is `path`."""
    folder = os.path.dirname(path)
    for _ in range(int(os.environ["GRADER_PACKAGE_DEPTH"])):
        folder = os.path.dirname(folder)
    is_foreign = file.startswith(os.path.dirname(__file__)) or "/lib/python" in file
    return file == path or file.startswith(os.path.join(folder, "")) and not is_foreign


def is_machines_fault(error: BaseException) -> bool:
    """Whether the whole machine has run out of files. Every other shortage can be the solution's own doing."""
    return isinstance(error, OSError) and error.errno == errno.ENFILE


def place_of(path: str, error: BaseException) -> dict[str, Any]:
    """The deepest frame that is the student's own."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno and is_students(path, error.filename):
        return place(path, error.filename, error.lineno)
    found = None
    frame: TracebackType | None = error.__traceback__
    while frame:
        if is_students(path, frame.tb_frame.f_code.co_filename) and frame.tb_lineno:
            found = frame
        frame = frame.tb_next
    return place(path, found.tb_frame.f_code.co_filename, found.tb_lineno) if found else {}


def describe(error: BaseException) -> str:
    try:
        words = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        words = ""
    return f"{type(error).__name__}: {words}"[:1000] if words else type(error).__name__
