"""Finds the parts of a result that have the wrong Python type, which its JSON form may not show.

In each function, `name` is the expression by which a student would reach `value`, such as `result[0]`.
"""

from __future__ import annotations

from collections.abc import Collection, Set

from .kinds import CONTAINERS, PLAIN, item_kind
from .reports import Flaw, wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .kinds import Kind
    from .reports import Report


def disguised(value: Any, kind: Kind, name: str) -> Report | None:
    """The first container or key that is not of its declared type, although its JSON form may look so.

    Any other misfit, such as None for a list, is left to the comparison, which explains it better.
    """
    if type(value) in PLAIN or isinstance(value, (str, float)):
        return None
    if kind["kind"] == "union":
        return disguised_in_union(value, kind, name)
    if kind["kind"] not in CONTAINERS:
        return None
    # To Python the keys of a dict equal a set.
    wanted = Set if kind["kind"] == "set" else CONTAINERS[kind["kind"]]
    if not isinstance(value, wanted):
        return wrong_type(Flaw.CONTAINER, name, kind["kind"], value)
    if isinstance(value, dict):
        return disguised_in_dict(value, kind, name)
    for index, item in enumerate(value):
        if type(item) not in PLAIN:
            found = disguised(item, item_kind(kind, index), f"{name}[{index}]")
            if found:
                return found
    return None


def disguised_in_union(value: Any, kind: Kind, name: str) -> Report | None:
    """A flaw only if the value fits none of the options."""
    if not isinstance(value, Collection):
        return None
    options = [option for option in kind["options"] if option["kind"] in (*CONTAINERS, "any")]
    # The option of the value's own type has the most to tell.
    options.sort(key=lambda option: option["kind"] != type(value).__name__)
    flaws = [disguised(value, option, name) for option in options]
    return flaws[0] if flaws and all(flaws) else None


def disguised_in_dict(value: dict[Any, Any], kind: Kind, name: str) -> Report | None:
    keys_are_text = not kind["pairs"] and kind["key"]["kind"] != "any"
    for index, (key, item) in enumerate(value.items()):
        if keys_are_text and not isinstance(key, str):
            return wrong_type(Flaw.KEY, name, "str", key)
        found = disguised(key, kind["key"], f"list({name})[{index}]")
        found = found or disguised(item, kind["value"], f"{name}[{key!r}]")
        if found:
            return found
    return None


def misshapen(value: Any, kind: Kind, name: str) -> Report | None:
    """The first part that is not the declared container. It is stricter than `disguised`, for a task's `shape_rule`."""
    wanted = CONTAINERS.get(kind["kind"])
    if wanted is None:
        return None
    if not isinstance(value, wanted):
        return wrong_type(Flaw.SHAPE, name, kind["kind"], value)
    if isinstance(value, dict):
        return misshapen_in_dict(value, kind, name)
    for index, item in enumerate(value):
        declared = item_kind(kind, index)
        if declared["kind"] in CONTAINERS:
            found = misshapen(item, declared, f"{name}[{index}]")
            if found:
                return found
    return None


def misshapen_in_dict(value: dict[Any, Any], kind: Kind, name: str) -> Report | None:
    for index, key in enumerate(value):
        found = misshapen(key, kind["key"], f"list({name})[{index}]")
        if found:
            return found
    for key, item in value.items():
        found = misshapen(item, kind["value"], f"{name}[{key!r}]")
        if found:
            return found
    return None
