"""Ends a forked copy without taking the interpreter apart, where no program could tell the difference.

Python's own ending frees every object, which in a copy takes several times as long as a small program does.
"""

from __future__ import annotations

import _thread
import atexit
import gc
import io
import os
import sys
from _weakref import ReferenceType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# These belong to the installation, and concern the warm parent.
HANDLERS_AT_THE_START = atexit._ncallbacks()
FILES = (io.FileIO, io.BufferedReader, io.BufferedWriter, io.TextIOWrapper)


def leave_if_nothing_would_notice(code: object, flush_c_streams: Callable[[], object]) -> None:
    """Returns if Python's own ending has work to do, such as a thread to wait for or a file to close."""
    code = 0 if code is None else code
    if type(code) is not int or not 0 <= code <= 255:
        return
    if _thread._count() or atexit._ncallbacks() != HANDLERS_AT_THE_START or "gc" in sys.modules:
        return
    try:
        if has_finalizers():
            return
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            if stream:
                stream.flush()
    except Exception:
        return
    flush_c_streams()
    os._exit(code)


def has_finalizers() -> bool:
    """Whether freeing what the program made would run any code. All older objects are frozen, and so not listed."""
    objects = gc.get_objects()
    kinds = set(map(type, objects))
    suspects = {kind for kind in kinds if hasattr(kind, "__del__") or issubclass(kind, (type, ReferenceType))}
    return any([has_finalizer(item) for item in objects if type(item) in suspects])


def has_finalizer(item: object) -> bool:
    if isinstance(item, ReferenceType):
        return item.__callback__ is not None
    if type(item) in FILES:
        return not getattr(item, "closed")  # noqa: B009
    # A class is asked too, since its instances are not always listed.
    return hasattr(item, "__del__")
