"""Says why a function cannot be called, or why a call of it gave no result."""

from __future__ import annotations

import types

from . import errors, places
from .reports import Fault
from .stage import Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .reports import Report

# Functions and methods that only Python 2 has.
OLD_NAMES = (
    "xrange",
    "raw_input",
    "unicode",
    "unichr",
    "long",
    "basestring",
    "reduce",
    "cmp",
    "iteritems",
    "itervalues",
    "has_key",
)
# Functions that give a list in Python 2.
OLD_LISTS = ("zip", "map", "filter")
FAULTS_BY_EXCEPTION = {SystemExit: Fault.EXIT, MemoryError: Fault.MEMORY, NotImplementedError: Fault.STUB}
MOST_NAMES = 500
# The flag of a function's code for `*args`.
TAKES_MORE_ARGUMENTS = 4


def missing(namespace: dict[str, Any]) -> Report:
    """The report on a function that the file lacks, with those that it has."""
    names = [str(name) for name, value in namespace.items() if isinstance(value, types.FunctionType)]
    return {"fault": Fault.MISSING, "names": names[:MOST_NAMES]}


def undefined(name: str, namespace: dict[str, Any]) -> Report:
    """The report on a name that a step uses and the file lacks, with the classes and functions that it has."""
    names = [str(each) for each, value in namespace.items() if callable(value)]
    return {"fault": Fault.UNDEFINED, "function": name, "names": names[:MOST_NAMES]}


def wrong_parameters(path: str, function: object, arguments: dict[str, Any]) -> Report | None:
    """The report on a function that cannot take this many arguments."""
    if not isinstance(function, types.FunctionType):
        return None
    code = function.__code__
    are_too_few = len(arguments) < code.co_argcount - len(function.__defaults__ or ())
    are_too_many = len(arguments) > code.co_argcount and not code.co_flags & TAKES_MORE_ARGUMENTS
    if not are_too_few and not are_too_many:
        return None
    place = places.place(path, code.co_filename, code.co_firstlineno)
    return {"fault": Fault.PARAMETERS, "detail": ", ".join(arguments), **place}


def ended_by(path: str, error: BaseException, seconds: float) -> Report:
    """The report on a call that `error` ended. `seconds` was its time limit."""
    place = places.place_of(path, error)
    if isinstance(error, Stop):
        return {"fault": error.fault, "seconds": seconds, **place}
    description = errors.describe(error)
    is_deliberate = errors.is_deliberate(path, error)
    if is_deliberate and not isinstance(error, (SystemExit, NotImplementedError)):
        fault = Fault.RAISED
    elif would_work_in_python_2(error, description):
        fault = Fault.OLD_NAME
    else:
        fault = FAULTS_BY_EXCEPTION.get(type(error), Fault.RAISED)
    return {
        "fault": fault,
        "detail": description,
        "exception": type(error).__name__,
        "supertypes": errors.supertypes(error),
        "text": errors.message_of(error),
        "is_deliberate": is_deliberate,
        "is_slip": errors.is_slip(path, error),
        **place,
    }


def would_work_in_python_2(error: BaseException, description: str) -> bool:
    if isinstance(error, (NameError, AttributeError)) and not isinstance(error, UnboundLocalError):
        return any(f"'{name}'" in description for name in OLD_NAMES)
    if isinstance(error, TypeError):
        complaints = ("object is not subscriptable", "has no len")
        return any(f"'{name}' {complaint}" in description for name in OLD_LISTS for complaint in complaints)
    return False
