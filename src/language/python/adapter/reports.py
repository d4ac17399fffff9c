"""What the adapter can tell the grader about a call besides its result. The grader reads it in `language/reply/`."""

from __future__ import annotations

from enum import Enum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Dict

    Report = Dict[str, Any]


class Fault(str, Enum):
    """Why a call has no result. `faults.rs` has the words for each."""

    # The file does not load.
    SYNTAX = "syntax"
    OLD_SYNTAX = "old-syntax"
    EMPTY_BODY = "empty-body"
    LOAD_RAISED = "load-raised"
    LOAD_EXIT = "load-exit"
    LOAD_TIMEOUT = "load-timeout"
    # The function cannot be called.
    MISSING = "missing"
    UNDEFINED = "undefined"
    PARAMETERS = "parameters"
    STUB = "stub"
    # The call ended itself.
    OLD_NAME = "old-name"
    RAISED = "raised"
    EXIT = "exit"
    MEMORY = "memory"
    # The adapter stopped the call.
    INPUT = "input"
    TIMEOUT = "timeout"
    OUTPUT = "output"


class Flaw(str, Enum):
    """What is wrong with a call that did give a result. `flaws.rs` has the words for each."""

    KEY = "key"
    CONTAINER = "container"
    SHAPE = "shape"
    CHANGED = "changed"
    RETURNED = "returned"
    MORE_INPUT = "more-input"
    NOT_IN_PLACE = "not-in-place"
    RETURNS_VALUE = "returns-value"
    NOT_PRINTED = "not-printed"
    PRINTED = "printed"
    STUB = "stub"


def flaw(kind: Flaw, name: str = "") -> Report:
    """The report of a flaw in the argument or function `name`."""
    return {"flaw": kind, "name": name}


def wrong_type(kind: Flaw, name: str, wanted: str, value: object) -> Report:
    """The report that `value`, which a student would reach as `name`, is not of the type `wanted`."""
    return {"flaw": kind, "name": name, "wanted": wanted, "got": type(value).__name__}
