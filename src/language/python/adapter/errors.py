"""Describes an exception, and tells one that refuses an input from one that is a slip."""

from __future__ import annotations

import errno
from opcode import opmap

from . import places

SLIPS = (NameError, ImportError, RecursionError, SyntaxError)
LONGEST_DESCRIPTION = 1000


def describe(error: BaseException) -> str:
    """The exception's type and words, as in the last line of a traceback."""
    try:
        words = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        words = ""
    name = type(error).__name__
    return f"{name}: {words}"[:LONGEST_DESCRIPTION] if words else name


def is_deliberate(path: str, error: BaseException) -> bool:
    """Whether it began at a `raise` in the student's own code. Passing an exception on does not count."""
    origin = error.__traceback__
    while origin and origin.tb_next:
        origin = origin.tb_next
    if origin is None:
        return False
    code = origin.tb_frame.f_code
    return places.is_students(path, code.co_filename) and code.co_code[origin.tb_lasti] == opmap["RAISE_VARARGS"]


def is_slip(path: str, error: BaseException) -> bool:
    """Whether it comes from a mistake in the code that shows whatever the input, such as a misspelt name."""
    return isinstance(error, SLIPS) and not is_deliberate(path, error)


def is_machines_fault(error: BaseException) -> bool:
    """Whether the whole machine has run out of files. Every other shortage can be the solution's own doing."""
    return isinstance(error, OSError) and error.errno == errno.ENFILE
