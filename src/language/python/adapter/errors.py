"""Describes an exception, and tells one that refuses an input from one that is a slip."""

from __future__ import annotations

import errno
from opcode import opmap

from . import places

SLIPS = (NameError, ImportError, RecursionError, SyntaxError)
# What Python raises for a text that it cannot parse.
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
LONGEST_DESCRIPTION = 1000
LONGEST_MESSAGE = 16 << 10


def describe(error: BaseException) -> str:
    """The exception's type and words, as in the last line of a traceback."""
    words = words_of(error)
    name = type(error).__name__
    return f"{name}: {words}"[:LONGEST_DESCRIPTION] if words else name


def words_of(error: BaseException) -> str:
    """What a traceback shows after the exception's type."""
    try:
        return str(error.msg or "") if isinstance(error, SyntaxError) else str(error)
    except Exception:
        return ""


def message_of(error: BaseException) -> str:
    """The message that the exception was given, which a `KeyError` would show in quotes."""
    if isinstance(error, KeyError) and len(error.args) == 1 and isinstance(error.args[0], str):
        return error.args[0][:LONGEST_MESSAGE]
    return words_of(error)[:LONGEST_MESSAGE]


def supertypes(error: BaseException) -> list[str]:
    """The other names that a case may give for its type: those of its bases, and such as `json.JSONDecodeError`."""
    kinds = type(error).__mro__[:-1]
    libraries = [(str(kind.__module__), kind.__name__) for kind in kinds if kind.__module__ != "builtins"]
    qualified = {f"{start}.{name}" for module, name in libraries for start in (module, module.partition(".")[0])}
    return [kind.__name__ for kind in kinds[1:]] + sorted(qualified)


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
