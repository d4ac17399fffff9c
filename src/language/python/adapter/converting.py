"""Between JSON and the Python types that a signature names."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Dict

    Kind = Dict[str, Any]

ANY: Kind = {"kind": "any"}
CONTAINERS: dict[str, Any] = {"list": list, "tuple": tuple, "set": (set, frozenset), "dict": dict}
PLAIN = {int, bool, type(None)}
LIST_LIKE = ("range", "deque", "dict_keys", "dict_values", "dict_items")
LONGEST_WRITTEN = 2000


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


class Encoder:
    """Turns values into JSON, and notes what that form does not tell."""

    def __init__(self) -> None:
        # The first part that has no faithful JSON form, in Python's words.
        self.uncarried: str | None = None
        # Whether the JSON form and the declared type together would be read back as another type.
        self.is_blurred = False

    def encode(self, value: Any, kind: Kind = ANY) -> Any:
        if type(value) in PLAIN:
            return value
        if isinstance(value, str):
            return value if value.isascii() else self.encode_text(value)
        if type(value) is not float and type(value).__name__ != kind["kind"]:
            self.is_blurred |= type(value) not in (list, dict) or kind["kind"] in CONTAINERS
        if isinstance(value, (list, tuple)):
            return [
                item if type(item) is int else self.encode(item, item_kind(kind, index))
                for index, item in enumerate(value)
            ]
        if isinstance(value, dict):
            return self.encode_dict(value, kind)
        if isinstance(value, (set, frozenset)):
            return sorted((self.encode(item, kind.get("item", ANY)) for item in value), key=numbers_first)
        if hasattr(value, "tolist"):
            return self.encode(value.tolist(), kind)
        if isinstance(value, int):
            return int(value)
        if hasattr(value, "__float__") and not isinstance(value, complex) and math.isfinite(value):
            return int(value) if not isinstance(value, float) and value == int(value) else float(value)
        if type(value).__name__ in LIST_LIKE:
            return self.encode(list(value), kind)
        return self.lose(
            repr(value) if isinstance(value, (float, complex, bytes)) else f"{type(value).__name__} object"
        )

    def encode_text(self, text: str) -> str:
        encoded = text.encode("utf-8", "replace").decode()
        if encoded != text:
            self.lose("text with a lone surrogate")
        return encoded

    def encode_dict(self, value: dict[Any, Any], kind: Kind) -> Any:
        key_kind = kind.get("key", ANY)
        pairs = [[self.encode(key, key_kind), self.encode(item, kind.get("value", ANY))] for key, item in value.items()]
        if all(isinstance(key, str) for key in value):
            self.is_blurred |= bool(kind.get("pairs"))
            return pairs if kind.get("pairs") else dict(pairs)
        if kind.get("pairs"):
            return pairs
        self.is_blurred = True
        if not all(isinstance(key, (str, int)) for key in value):
            return pairs
        entries = {str(key).lower() if isinstance(key, bool) else str(key): item for key, item in pairs}
        if len(entries) < len(pairs):
            self.lose("dict with the same key as text and as a number")
        return entries

    def lose(self, description: str) -> str:
        self.uncarried = self.uncarried or description
        self.is_blurred = True
        return f"<{description}>"


def to_json(value: Any) -> Any:
    return Encoder().encode(value)


def numbers_first(item: Any) -> tuple[int, float, str]:
    return (0, item, "") if isinstance(item, (int, float)) else (1, 0, str(item))


def written(value: Any) -> str | None:
    """The value as Python writes it, without the addresses that would make two reports differ."""
    try:
        text = repr(value)[: LONGEST_WRITTEN + 1]
    except Exception:
        return None
    return re.sub(r" at 0x[0-9a-f]+>", ">", text) if " at 0x" in text else text


def disguised(value: Any, kind: Kind, name: str) -> dict[str, str] | None:
    """The first container or key that is not of its declared type, although its JSON form may look so.

    Any other misfit, such as None for a list, is left to the comparison, which explains it better.
    """
    if type(value) in PLAIN or isinstance(value, (str, float)):
        return None
    if kind["kind"] == "union":
        options = [option for option in kind["options"] if option["kind"] in (*CONTAINERS, "any")]
        if not isinstance(value, Collection):
            return None
        # The option of the value's own type has the most to tell.
        options.sort(key=lambda option: option["kind"] != type(value).__name__)
        flaws = [disguised(value, option, name) for option in options]
        return flaws[0] if flaws and all(flaws) else None
    if kind["kind"] not in CONTAINERS:
        return None
    # To Python the keys of a dict equal a set.
    if not isinstance(value, Set if kind["kind"] == "set" else CONTAINERS[kind["kind"]]):
        return {"flaw": "container", "name": name, "wanted": kind["kind"], "got": type(value).__name__}
    if isinstance(value, dict):
        return disguised_in_dict(value, kind, name)
    parts = ((index, item) for index, item in enumerate(value) if type(item) not in PLAIN)
    return next(
        filter(None, (disguised(item, item_kind(kind, index), f"{name}[{index}]") for index, item in parts)), None
    )


def disguised_in_dict(value: dict[Any, Any], kind: Kind, name: str) -> dict[str, str] | None:
    keys_are_text = not kind["pairs"] and kind["key"]["kind"] != "any"
    for index, (key, item) in enumerate(value.items()):
        if keys_are_text and not isinstance(key, str):
            return {"flaw": "key", "name": name, "wanted": "str", "got": type(key).__name__}
        flaw = disguised(key, kind["key"], f"list({name})[{index}]") or disguised(
            item, kind["value"], f"{name}[{key!r}]"
        )
        if flaw:
            return flaw
    return None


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
