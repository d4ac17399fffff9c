"""Lets the grader call a student's Python file. Standard library only, Python 3.8 and later.

It starts for every batch and every game, so each mode imports no more than it needs.
"""

import os
import sys

from .exit_codes import ADAPTER_FAILED


def main() -> None:
    escaped_path, mode, *settings = sys.argv[1:]
    if sys.hexversion < 0x03080000:
        sys.exit("This Python is older than 3.8.")
    path = unescape(escaped_path)
    # Only the preparations are guarded: they run none of the student's code, so a failure is never theirs.
    try:
        with open(path, "rb") as file:
            text = file.read()
        if mode == "inspect":
            from . import survey

            start = survey.Survey(path, text).report
        elif mode == "serve":
            from . import serving

            start = serving.Server(path, text, settings[0]).serve
        else:
            from . import running

            start = running.Program(path, text, prompts=mode == "run").run
    except Exception as error:
        os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
        os._exit(ADAPTER_FAILED)
    start()
    sys.stdout.flush()
    os._exit(0)


def unescape(path: str) -> str:
    """The grader writes `%` and the bytes that are not UTF-8 as `%XX`."""
    first, *escaped = os.fsencode(path).split(b"%")
    return os.fsdecode(first + b"".join(bytes([int(part[:2], 16)]) + part[2:] for part in escaped))
