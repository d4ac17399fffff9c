"""Watches the variables of one function while it runs, and makes a short table of them."""

from __future__ import annotations

import re
import reprlib
import sys
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from ..encoding import without_addresses, without_surrogates

MOST_COLUMNS = 5
WIDEST_TABLE = 84
LONGEST_VALUE = 28
FIRST_ROWS = 3
LAST_ROWS = 4
MOST_ROWS = FIRST_ROWS + LAST_ROWS + 1
# The column for what a call gives back.
RESULT = "return"

brief = reprlib.Repr()
brief.maxlist = brief.maxtuple = brief.maxset = brief.maxdeque = brief.maxdict = 10
brief.maxlevel = 3


class Change(NamedTuple):
    """What one line did to the variables in one call."""

    call: Call
    line: int
    values: dict[str, str]


class Call:
    """One call of the watched function."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.values: dict[str, str] = {}
        self.is_raising = False
        self.ran_the_suspect = False


class ValueWatch:
    """An observer of the function of this name and file, which holds the line `suspect`."""

    def __init__(self, path: str, function: str, suspect: int) -> None:
        self.code = (path, function)
        self.suspect = suspect
        self.calls: dict[FrameType, Call] = {}
        self.changes: list[Change] = []

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        if (frame.f_code.co_filename, frame.f_code.co_name) != self.code:
            return
        # The top level runs in a new frame for each statement, with the same variables.
        is_top_level = frame.f_locals is frame.f_globals
        key = next(iter(self.calls), frame) if is_top_level else frame
        call = self.calls.setdefault(key, Call(frame.f_lineno))
        values = variables_of(frame)
        if event == "return" and not call.is_raising and not is_top_level and self.code[1] != "__init__":
            values[RESULT] = shown(argument)
        changed = {name: value for name, value in values.items() if call.values.get(name) != value}
        if changed:
            self.changes.append(Change(call, call.line, changed))
        values.pop(RESULT, None)
        call.values = values
        call.is_raising = event == "exception"
        if event == "line":
            call.line = frame.f_lineno
            call.ran_the_suspect |= call.line == self.suspect

    def table(self, suspect_code: str) -> dict[str, Any]:
        """The table as the grader's `ValueTable` has it. It has no rows if it would tell nothing new."""
        changes = [change for change in self.changes if change.call.ran_the_suspect] or self.changes
        names = columns(changes, set(re.findall(r"[\w.]+", suspect_code)), self.suspect)
        changes = touching(changes, names)
        # The arguments and the result stand in the finding already.
        if len([change for change in changes if change.values.keys() != {RESULT}]) < 2:
            return {"names": [], "rows": []}
        has_a_gap = len(changes) > MOST_ROWS
        if has_a_gap:
            changes[FIRST_ROWS:-LAST_ROWS] = []
            names = [name for name in names if touching(changes, [name])]
        rows: list[dict[str, Any]] = [
            {"line": change.line, "values": [change.values.get(name, "") for name in names]} for change in changes
        ]
        if has_a_gap:
            rows[FIRST_ROWS]["follows_a_gap"] = True
        return {"names": names, "rows": rows}


def variables_of(frame: FrameType) -> dict[str, str]:
    variables = dict(frame.f_locals)
    attributes = getattr(variables.pop("self", None), "__dict__", {})
    variables.update((f"self.{name}", value) for name, value in attributes.items())
    return {name: shown(value) for name, value in variables.items() if is_data(name, value)}


def is_data(name: str, value: object) -> bool:
    is_named = name != "_" and not name.startswith(("__", "."))
    return is_named and not callable(value) and not isinstance(value, ModuleType)


def shown(value: object) -> str:
    return without_surrogates(without_addresses(brief.repr(value)))


def touching(changes: list[Change], names: list[str]) -> list[Change]:
    return [change for change in changes if not change.values.keys().isdisjoint(names)]


def columns(changes: list[Change], on_the_suspect_line: set[str], suspect: int) -> list[str]:
    """The variables that fit, in order of appearance.

    Those of the suspect line are chosen first. Others follow, the nearest to it first, if the table stays short.
    """
    distances: dict[str, int] = {}
    for change in changes:
        for name in change.values:
            distances[name] = min(distances.get(name, sys.maxsize), abs(change.line - suspect))
    chosen: list[str] = []
    room = WIDEST_TABLE
    for name in sorted(distances, key=lambda name: (name not in on_the_suspect_line, distances[name])):
        width = max(len(name), *(len(change.values.get(name, "")) for change in changes))
        is_needed = name in on_the_suspect_line or name == RESULT or not chosen
        rows_before, rows = (len(touching(changes, names)) for names in (chosen, [*chosen, name]))
        is_short = rows <= max(MOST_ROWS, rows_before)
        if width <= min(LONGEST_VALUE, room) and len(chosen) < MOST_COLUMNS and (is_needed or is_short):
            chosen.append(name)
            room -= width + 2
    return sorted((name for name in distances if name in chosen), key=lambda name: name == RESULT)


class PrintWatch:
    """An observer that notes which line adds which piece to `printed`."""

    def __init__(self, printed: list[bytes]) -> None:
        self.printed = printed
        self.pieces_seen = 0
        self.last_line = ("", 0)
        self.pieces: list[tuple[tuple[str, int], str]] = []

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        if len(self.printed) > self.pieces_seen:
            piece = b"".join(self.printed[self.pieces_seen :])
            self.pieces.append((self.last_line, piece.decode(errors="replace")))
        self.pieces_seen = len(self.printed)
        # After a return, the caller's line goes on.
        running = frame.f_back if event == "return" and frame.f_back else frame
        self.last_line = (running.f_code.co_filename, running.f_lineno)
