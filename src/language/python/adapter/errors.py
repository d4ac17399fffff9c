"""Tells an exception that refuses an input from one that is a slip."""

from __future__ import annotations

from opcode import opmap

from . import surroundings

SLIPS = (NameError, ImportError, RecursionError, SyntaxError)


def is_deliberate(path: str, error: BaseException) -> bool:
    """Whether it began at a `raise` in the student's own code. Passing an exception on does not count."""
    origin = error.__traceback__
    while origin and origin.tb_next:
        origin = origin.tb_next
    if origin is None or not surroundings.is_students(path, origin.tb_frame.f_code.co_filename):
        return False
    return origin.tb_frame.f_code.co_code[origin.tb_lasti] == opmap["RAISE_VARARGS"]


def is_slip(path: str, error: BaseException) -> bool:
    return isinstance(error, SLIPS) and not is_deliberate(path, error)
