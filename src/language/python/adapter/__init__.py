"""Lets the grader call a student's Python file. Standard library only, Python 3.8 and later.

The arguments are the file's path and a mode:

    inspect             survey.py     tells what the file defines, without running it
    answer              questions.py  answers questions about the task's code and the file's syntax tree
    serve SETTINGS      serving.py    speaks the protocol for the file's functions and classes
    locate SETTINGS     locating/     runs edited copies of the file, to find its faulty line
    STYLE [ARGUMENT…]   running.py    runs the file as a whole program, in one of the styles named there

It starts for every batch and every game, so each mode imports no more than it needs. That is also why no module
imports `typing` when it runs.
"""

import os
import sys

from .exit_codes import fail

OLDEST_PYTHON = 0x03080000


def main() -> None:
    """Does what the arguments say, and ends the process."""
    escaped_path, mode, *settings = sys.argv[1:]
    if sys.hexversion < OLDEST_PYTHON:
        sys.exit("This Python is older than 3.8.")
    path = unescape(escaped_path)
    # Only the preparations are guarded: they run none of the student's code, so a failure is never theirs.
    try:
        with open(path, "rb", buffering=0) as file:
            text = file.read()
        if mode == "inspect":
            from . import survey

            start = survey.Survey(path, text).report
        elif mode == "serve":
            from . import serving

            start = serving.Server(path, text, settings[0]).serve
        elif mode == "locate":
            from .locating import workbench

            start = workbench.Workbench(path, text, settings[0]).serve
        elif mode == "answer":
            from . import questions

            start = questions.Answerer(path).serve
        else:
            from . import running

            if sys.platform == "win32":
                from . import windows_streams

                windows_streams.install()
            start = running.Program(path, text, mode, settings).run
    except Exception as error:
        fail(f"{type(error).__name__}: {error}")
    start()
    sys.stdout.flush()
    os._exit(0)


def unescape(path: str) -> str:
    """The real path. The grader writes `%` and the bytes that are not UTF-8 as `%XX`."""
    unescaped, *parts = os.fsencode(path).split(b"%")
    for part in parts:
        unescaped += bytes([int(part[:2], 16)]) + part[2:]
    return os.fsdecode(unescaped)
