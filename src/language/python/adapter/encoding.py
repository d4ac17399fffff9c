"""Turns what a function returns into JSON."""

from __future__ import annotations

import math
import re

from .kinds import ANY, CONTAINERS, PLAIN, item_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .kinds import Kind
    from .reports import Report

LIST_LIKE = ("range", "deque", "dict_keys", "dict_values", "dict_items")
LONGEST_WRITTEN = 2000
LONGEST_UNCARRIED = 100


class Encoder:
    """Turns one value into JSON, and notes what that form does not tell."""

    # The first part that has no faithful JSON form, in Python's words.
    uncarried: str | None = None
    # Whether the JSON form and the declared type together would be read back as another type.
    is_blurred = False

    def encode_answer(self, answer: Any, kind: Kind) -> Any:
        """As `encode`, but it does not fail: the function did return, so an error here must not pass for a refusal."""
        try:
            return self.encode(answer, kind)
        except (RecursionError, TypeError, ValueError, OverflowError):
            return self.lose(f"{type(answer).__name__} object")

    def encode(self, value: Any, kind: Kind = ANY) -> Any:
        own_type = type(value)
        if own_type in PLAIN:
            return value
        if isinstance(value, str):
            return value if value.isascii() else self.encode_text(value)
        if own_type is not float and own_type.__name__ != kind["kind"]:
            self.is_blurred |= own_type not in (list, dict) or kind["kind"] in (*CONTAINERS, "union")
        if isinstance(value, (list, tuple)):
            # Most items are integers, and a call for each would be most of what a case costs.
            return [
                item if type(item) is int else self.encode(item, item_kind(kind, index))
                for index, item in enumerate(value)
            ]
        if isinstance(value, dict):
            return self.encode_dict(value, kind)
        if isinstance(value, (set, frozenset)):
            return sorted((self.encode(item, kind.get("item", ANY)) for item in value), key=numbers_first)
        return self.encode_other(value, kind)

    def encode_other(self, value: Any, kind: Kind) -> Any:
        """A float, or what stands for a number or a list: a NumPy array, a `Fraction`, a `range`."""
        if hasattr(value, "tolist"):
            return self.encode(value.tolist(), kind)
        if isinstance(value, int):
            return int(value)
        if hasattr(value, "__float__") and not isinstance(value, complex) and math.isfinite(value):
            is_whole = not isinstance(value, float) and value == int(value)
            return int(value) if is_whole else float(value)
        if type(value).__name__ in LIST_LIKE:
            return self.encode(list(value), kind)
        if isinstance(value, (float, complex, bytes)):
            return self.lose(repr(value))
        return self.lose(f"{type(value).__name__} object")

    def encode_text(self, text: str) -> str:
        encoded = without_surrogates(text)
        if encoded != text:
            self.lose("text with a lone surrogate")
        return encoded

    def encode_dict(self, value: dict[Any, Any], kind: Kind) -> Any:
        """An object where the keys allow it, and otherwise a list of pairs."""
        key_kind = kind.get("key", ANY)
        value_kind = kind.get("value", ANY)
        pairs = [[self.encode(key, key_kind), self.encode(item, value_kind)] for key, item in value.items()]
        keys_are_text = all(isinstance(key, str) for key in value)
        if kind.get("pairs"):
            self.is_blurred |= keys_are_text
            return pairs
        if keys_are_text:
            return dict(pairs)
        self.is_blurred = True
        if not all(isinstance(key, (str, int)) for key in value):
            return pairs
        entries = {str(key).lower() if isinstance(key, bool) else str(key): item for key, item in pairs}
        if len(entries) < len(pairs):
            self.lose("dict with the same key as text and as a number")
        return entries

    def spelling(self, answer: Any) -> Report:
        """What the JSON form of the answer, which has been encoded, does not tell."""
        report = {"written": written(answer)} if self.is_blurred else {}
        if self.uncarried:
            report["uncarried"] = self.uncarried[:LONGEST_UNCARRIED]
        return report

    def lose(self, description: str) -> str:
        """Notes a part that JSON cannot carry, and returns the text that stands in for it."""
        self.uncarried = self.uncarried or description
        self.is_blurred = True
        return f"<{description}>"


def to_json(value: Any) -> Any:
    return Encoder().encode(value)


def numbers_first(item: Any) -> tuple[int, float, str]:
    """A sort key that orders items of any types."""
    return (0, item, "") if isinstance(item, (int, float)) else (1, 0, str(item))


def without_surrogates(text: str) -> str:
    return text.encode("utf-8", "replace").decode()


def written(value: Any) -> str:
    """The value as Python writes it. Empty if it cannot."""
    try:
        text = repr(value)[: LONGEST_WRITTEN + 1]
    except Exception:
        return ""
    return without_addresses(text)


def without_addresses(text: str) -> str:
    """Makes `<Jar object>` of `<__solution__.Jar object at 0x7f3a>`, so that two reports do not differ."""
    return re.sub(r" at 0x[0-9a-f]+>", ">", text.replace("<__solution__.", "<")) if " at 0x" in text else text
