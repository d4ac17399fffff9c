"""Describes the exception that failed a test."""

from __future__ import annotations

import inspect
import os
import re
import textwrap
import traceback
from types import FrameType
from typing import Any

LONGEST_TEXT = 1500
MOST_LINES_QUOTED = 7
MOST_LINES_AFTER_THE_FAILURE = 2


def describe(error: BaseException, solution: str, folder: str) -> dict[str, Any]:
    """`solution` is the real path of the solution's file, and `folder` that of the working folder."""
    frames = list(traceback.walk_tb(error.__traceback__))
    own_lines = [line for frame, line in frames if file_of(frame) == solution]
    text = text_of(error)
    if isinstance(error, SyntaxError) and os.path.realpath(error.filename or "") == solution:
        own_lines.append(error.lineno or 1)
        text = error.msg
    in_tests = [(frame, line) for frame, line in frames if is_a_test(frame, solution, folder)]
    # pytest's own failures, such as "DID NOT RAISE", derive from no assertion.
    is_assertion = (isinstance(error, AssertionError) or type(error).__name__ == "Failed") and not own_lines
    return {
        "exception": None if is_assertion else type(error).__name__,
        "text": text.strip()[:LONGEST_TEXT].encode(errors="replace").decode(),
        "solution_line": own_lines[-1] if own_lines else None,
        "test_source": quote(*in_tests[0]) if in_tests else "",
    }


def file_of(frame: FrameType) -> str:
    return os.path.realpath(frame.f_code.co_filename)


def is_a_test(frame: FrameType, solution: str, folder: str) -> bool:
    file = file_of(frame)
    return file != solution and file.startswith(folder + os.sep) and os.path.isfile(file)


def text_of(error: BaseException) -> str:
    """Without the addresses of objects, which differ from run to run."""
    try:
        return re.sub(r" at 0x[0-9a-f]+>", ">", str(error))
    except Exception:
        return ""


def quote(frame: FrameType, failing_line: int) -> str:
    """The lines of the test around the one that failed, which has a `>` before it."""
    try:
        lines, first = inspect.getsourcelines(frame)
    except (OSError, SyntaxError):
        return ""
    numbered = enumerate(textwrap.dedent("".join(lines)).splitlines(), max(first, 1))
    last = failing_line + MOST_LINES_AFTER_THE_FAILURE
    marked = [("> " if number == failing_line else "  ") + line for number, line in numbered if number <= last]
    return "\n".join(marked[-MOST_LINES_QUOTED:]).rstrip()
