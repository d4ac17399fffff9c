"""The types that a signature declares, and how a JSON value becomes a Python value of such a type.

A kind is the grader's `Type` as JSON, such as `{"kind": "list", "item": {"kind": "int"}}`. A dict whose keys are
not text has `"pairs": true`, and travels as a list of pairs.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Dict

    Kind = Dict[str, Any]

ANY: Kind = {"kind": "any"}
CONTAINERS: dict[str, Any] = {"list": list, "tuple": tuple, "set": (set, frozenset), "dict": dict}
# Values of these types are the same in Python and in JSON.
PLAIN = {int, bool, type(None)}


def declared(sent: Any) -> Any:
    """A kind as the adapter uses it. The grader sends `tuple[int, ...]` as a list with `"tuple": true`."""
    if isinstance(sent, list):
        return [declared(part) for part in sent]
    if not isinstance(sent, dict):
        return sent
    kind = {field: declared(part) for field, part in sent.items()}
    return {**kind, "kind": "tuple"} if kind.get("tuple") else kind


def narrow(kind: Kind, container: object) -> Kind:
    """The kind itself, or the option of a union that has the container's JSON form."""
    if kind["kind"] != "union":
        return kind
    options: list[Kind] = kind["options"]
    for option in options:
        is_object = option["kind"] == "dict" and not option["pairs"]
        if option["kind"] in CONTAINERS and isinstance(container, dict) == is_object:
            return option
    return ANY


def item_kind(kind: Kind, index: int) -> Kind:
    """The kind of the item at `index` of a list, tuple or set."""
    fixed_items = kind.get("items", ())
    found: Kind = fixed_items[index] if index < len(fixed_items) else kind.get("item", ANY)
    return found


def needs_conversion(kind: Kind) -> bool:
    """False where what `json.loads` gives is right already."""
    if kind["kind"] == "union":
        return any(map(needs_conversion, kind["options"]))
    if kind["kind"] == "list":
        return needs_conversion(kind["item"])
    return kind["kind"] in ("tuple", "set", "dict", "float")


def to_python(value: Any, kind: Kind, digit_strings: bool = False) -> Any:
    """A JSON value as the declared type. With `digit_strings`, integers other than keys become text."""
    if type(value) is int:
        if kind["kind"] == "float":
            return float(value)
        return str(value) if digit_strings else value
    if isinstance(value, dict):
        value_kind = narrow(kind, value).get("value", ANY)
        return {key: to_python(item, value_kind, digit_strings) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    kind = narrow(kind, value)
    if kind["kind"] == "dict" and all(isinstance(pair, list) and len(pair) == 2 for pair in value):
        return {to_python(key, kind["key"]): to_python(item, kind["value"], digit_strings) for key, item in value}
    items = [to_python(item, item_kind(kind, index), digit_strings) for index, item in enumerate(value)]
    if kind["kind"] == "tuple":
        return tuple(items)
    if kind["kind"] == "set":
        return set(items)
    return items
