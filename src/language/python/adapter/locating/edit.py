"""A small change to a file's text. It is made on the text and not on the tree, so the student's layout stays."""

from __future__ import annotations

import ast
from enum import Enum
from itertools import accumulate
from typing import NamedTuple, Union

Node = Union[ast.expr, ast.stmt]

# The weight of an edit of code that is wrong in any program, such as an undefined name.
EVIDENT = 1.0


class Kind(str, Enum):
    """What an edit is about. The grader's `FaultKind` has the words for each."""

    COMPARISON = "comparison"
    CONDITION = "condition"
    OPERATOR = "operator"
    OFF_BY_ONE = "off-by-one"
    VALUE = "value"
    VARIABLE = "variable"
    INDEX = "index"
    ORDER = "order"
    CALL = "call"
    RESULT = "result"
    INDENTATION = "indentation"
    FLOW = "flow"
    EMPTY_INPUT = "empty-input"
    MISSING_RETURN = "missing-return"
    MISSING_STEP = "missing-step"
    EXTRA_STEP = "extra-step"


class Edit(NamedTuple):
    """Puts `new` in place of the bytes from `start` to `end`."""

    start: int
    end: int
    new: str
    kind: Kind
    # How often beginners need such an edit, from 0 to 1.
    weight: float
    # The line to show to the student.
    line: int


class Text:
    """A file's text as UTF-8, in which the syntax tree gives its positions."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.lines = data.split(b"\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    def start(self, node: Node) -> int:
        return self.line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: Node) -> int:
        return self.line_starts[last_line(node) - 1] + (node.end_col_offset or 0)

    def between(self, start: int, end: int) -> str:
        return self.data[start:end].decode(errors="replace")

    def of(self, node: Node) -> str:
        return self.between(self.start(node), self.end(node))

    def in_brackets(self, node: ast.Call | ast.Subscript) -> str:
        """The arguments of a call, or the index of a subscript."""
        head = node.func if isinstance(node, ast.Call) else node.value
        return self.between(self.end(head), self.end(node)).lstrip(") ")[1:-1]

    def line(self, number: int) -> str:
        return self.lines[number - 1].decode()

    def indentation(self, number: int) -> str:
        line = self.line(number)
        return line[: len(line) - len(line.lstrip())]

    def deeper_than(self, number: int) -> str:
        """The indentation of a block under this line."""
        indentation = self.indentation(number)
        return indentation + ("\t" if indentation.endswith("\t") else "    ")

    def begins_its_line(self, node: ast.stmt) -> bool:
        return node.col_offset == len(self.indentation(node.lineno))

    def reindented(self, first: int, last: int, indentation: str) -> list[str]:
        """The lines from `first` to `last`, moved so that the first has this indentation."""
        old = self.indentation(first)
        lines = [self.line(number) for number in range(first, last + 1)]
        return [indentation + line[len(old) :] if line.startswith(old) and line.strip() else line for line in lines]

    def replace(self, node: Node, new: str, kind: Kind, weight: float) -> Edit:
        return Edit(self.start(node), self.end(node), new, kind, weight, node.lineno)

    def replace_lines(self, first: int, last: int, new: list[str], kind: Kind, weight: float, shown: int) -> Edit:
        """With `last` just below `first`, the new lines are inserted."""
        text = "".join(line + "\n" for line in new)
        return Edit(self.line_starts[first - 1], self.line_starts[last], text, kind, weight, shown)

    def replace_between(self, left: Node, right: Node, old: str, new: str, kind: Kind, weight: float) -> Edit:
        """Replaces the operator `old`, which stands between two nodes with perhaps some brackets."""
        gap_start = self.end(left)
        gap = self.data[gap_start : self.start(right)]
        words = old.encode().split()
        start = gap_start + max(gap.find(words[0]), 0)
        end = gap_start + gap.rfind(words[-1]) + len(words[-1])
        if new[0].isalpha() and not self.data[start - 1 : start].isspace():
            new = f" {new} "
        return Edit(start, max(start, end), new, kind, weight, last_line(left))

    def swap(self, left: Node, right: Node, weight: float) -> Edit:
        new = self.of(right) + self.between(self.end(left), self.start(right)) + self.of(left)
        return Edit(self.start(left), self.end(right), new, Kind.ORDER, weight, left.lineno)

    def columns(self, edit: Edit) -> tuple[int, int] | None:
        """The characters of its line that the edit replaces. None if it is about whole lines."""
        line_start, next_line = self.line_starts[edit.line - 1 : edit.line + 1]
        if not line_start <= edit.start < edit.end < next_line:
            return None
        return len(self.between(line_start, edit.start)), len(self.between(line_start, edit.end))

    def edited(self, edit: Edit) -> bytes:
        return self.data[: edit.start] + edit.new.encode() + self.data[edit.end :]


def last_line(node: Node) -> int:
    return node.end_lineno or node.lineno
