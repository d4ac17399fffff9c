"""Between JSON and the Python types that a signature names."""

from __future__ import annotations

import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Dict

    Kind = Dict[str, Any]

ANY: Kind = {"kind": "any"}
CONTAINERS: dict[str, Any] = {"list": list, "tuple": tuple, "set": (set, frozenset), "dict": dict}
PLAIN = {int, bool, type(None)}


def narrow(kind: Kind, value: Any) -> Kind:
    """The option of a union that has the value's JSON form."""
    if kind["kind"] != "union":
        return kind
    for option in kind["options"]:
        is_object = option["kind"] == "dict" and not option["pairs"]
        if option["kind"] in CONTAINERS and isinstance(value, dict) == is_object:
            return option  # type: ignore[no-any-return]
    return ANY


def needs_conversion(kind: Kind) -> bool:
    """False where what `json.loads` gives is right already."""
    if kind["kind"] == "union":
        return any(map(needs_conversion, kind["options"]))
    return (
        needs_conversion(kind["item"]) if kind["kind"] == "list" else kind["kind"] in ("tuple", "set", "dict", "float")
    )


def item_kind(kind: Kind, index: int) -> Kind:
    items = kind.get("items", ())
    return items[index] if index < len(items) else kind.get("item", ANY)  # type: ignore[no-any-return]


def to_python(value: Any, kind: Kind, digit_strings: bool = False) -> Any:
    if isinstance(value, dict):
        return {
            key: to_python(item, narrow(kind, value).get("value", ANY), digit_strings) for key, item in value.items()
        }
    if not isinstance(value, list):
        if type(value) is int and kind["kind"] == "float":
            return float(value)
        return str(value) if digit_strings and type(value) is int else value
    kind = narrow(kind, value)
    if kind["kind"] == "dict" and all(isinstance(pair, list) and len(pair) == 2 for pair in value):
        return {to_python(key, kind["key"]): to_python(item, kind["value"], digit_strings) for key, item in value}
    items = [to_python(item, item_kind(kind, index), digit_strings) for index, item in enumerate(value)]
    return tuple(items) if kind["kind"] == "tuple" else set(items) if kind["kind"] == "set" else items


def to_json(value: Any, kind: Kind = ANY) -> Any:
    if type(value) in PLAIN:
        return value
    if isinstance(value, (list, tuple)):
        return [
            item if type(item) is int else to_json(item, item_kind(kind, index)) for index, item in enumerate(value)
        ]
    if isinstance(value, str):
        return value if value.isascii() else value.encode("utf-8", "replace").decode()
    if isinstance(value, dict):
        if kind.get("pairs") or not all(isinstance(key, (str, int)) for key in value):
            return [
                [to_json(key, kind.get("key", ANY)), to_json(item, kind.get("value", ANY))]
                for key, item in value.items()
            ]
        return {to_json(key): to_json(item, kind.get("value", ANY)) for key, item in value.items()}
    if isinstance(value, (set, frozenset)):
        items = [to_json(item, kind.get("item", ANY)) for item in value]
        return sorted(items, key=lambda item: (0, item, "") if isinstance(item, (int, float)) else (1, 0, str(item)))
    if hasattr(value, "tolist"):
        return to_json(value.tolist(), kind)
    if isinstance(value, int):
        return int(value)
    if hasattr(value, "__float__") and not isinstance(value, complex) and math.isfinite(value):
        return int(value) if not isinstance(value, float) and value == int(value) else float(value)
    if type(value).__name__ in ("range", "deque", "dict_keys", "dict_values", "dict_items"):
        return to_json(list(value), kind)
    return f"<{value!r}>" if isinstance(value, (float, complex, bytes)) else f"<{type(value).__name__} object>"


def misshapen(value: Any, kind: Kind, name: str) -> dict[str, str] | None:
    """The first container whose Python type is not the declared one."""
    wanted = CONTAINERS.get(kind["kind"])
    if wanted is None:
        return None
    if not isinstance(value, wanted):
        return {"flaw": "shape", "name": name, "wanted": kind["kind"], "got": type(value).__name__}
    if isinstance(value, dict):
        parts = [(key, kind["key"], f"list({name})[{index}]") for index, key in enumerate(value)]
        parts += [(item, kind["value"], f"{name}[{key!r}]") for key, item in value.items()]
    else:
        parts = [(item, item_kind(kind, index), f"{name}[{index}]") for index, item in enumerate(value)]
    return next(filter(None, (misshapen(*part) for part in parts)), None)
