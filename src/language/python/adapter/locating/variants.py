"""The solution's files with some edits made. Compiling is most of what an edit costs, so little is compiled anew."""

from __future__ import annotations

import ast
import copy
import re
import tokenize
from bisect import bisect_right
from functools import cached_property
from io import BytesIO, TextIOWrapper
from typing import Dict

from ..source import FUTURE_FLAGS, Source, Step, let_stop_pass
from ..statements import Statement
from .edit import Edit, Text

# It names the encoding in which the file was saved, and so is no longer true.
ENCODING_COMMENT = re.compile(rb"\A((?:.*\n)?[ \t]*#.*?coding)[:=]")


class Version:
    """One file as the student wrote it, or with `edit` made to its `parent`."""

    def __init__(
        self, path: str, entry_points: list[str], data: bytes, parent: tuple[Version, Edit] | None = None
    ) -> None:
        self.path = path
        self.entry_points = entry_points
        self.data = data
        self.parent = parent

    @staticmethod
    def of_file(path: str, entry_points: list[str], saved: bytes) -> Version:
        """The file in UTF-8 with plain line ends, however it was saved."""
        encoding, _ = tokenize.detect_encoding(BytesIO(saved).readline)
        text = TextIOWrapper(BytesIO(saved), encoding).read()
        return Version(path, entry_points, (text if text.endswith("\n") else text + "\n").encode())

    def edited(self, edit: Edit) -> Version:
        return Version(self.path, self.entry_points, self.text.edited(edit), (self, edit))

    @cached_property
    def text(self) -> Text:
        return Text(self.data)

    @cached_property
    def whole(self) -> Source:
        """The file compiled from its whole text. Raises `LoadFailure`."""
        return Source(self.path, ENCODING_COMMENT.sub(rb"\1 ", self.data), self.entry_points)

    @cached_property
    def first_lines(self) -> list[int]:
        """Where each statement of the top level begins, with its decorators."""
        nodes = [step.statement.node for step in self.whole.steps]
        return [min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) for node in nodes]

    @cached_property
    def patched(self) -> tuple[Source, int]:
        """As `whole` but for the line numbers, and how many bytes had to be compiled for it."""
        if not self.parent:
            return self.whole, 0
        parent, edit = self.parent
        place = bisect_right(parent.first_lines, edit.line) - 1
        first_line = parent.first_lines[place]
        starts = [parent.text.line_starts[line - 1] for line in parent.first_lines[place : place + 2]]
        start, end = [*starts, len(parent.data)][:2]
        if not start <= edit.start <= edit.end <= end:
            return self.whole, 3 * len(self.data)
        statement = self.data[start : end + len(self.data) - len(parent.data)].decode()
        source = copy.copy(parent.whole)
        source.steps = list(source.steps)
        source.steps[place] = recompiled(source.steps[place], "\n" * (first_line - 1) + statement, self.path)
        return source, len(statement)

    def undoing(self, earlier: Version) -> Edit | None:
        """The edit of this version that takes back the one which gave `earlier`. None if a later one overlaps it."""
        if not self.parent:
            return None
        parent, edit = self.parent
        written = len(edit.new.encode())
        if self is earlier:
            return edit._replace(end=edit.start + written, new=parent.text.between(edit.start, edit.end))
        undo = parent.undoing(earlier)
        if not undo or undo.end <= edit.start:
            return undo
        growth = written - (edit.end - edit.start)
        return undo._replace(start=undo.start + growth, end=undo.end + growth) if edit.end <= undo.start else None

    def original_line(self, number: int) -> int:
        """Which line of the student's own file this one is, or stands in for."""
        if not self.parent:
            return number
        parent, edit = self.parent
        first = bisect_right(parent.text.line_starts, edit.start)
        last = first + parent.data.count(b"\n", edit.start, edit.end)
        growth = len(self.text.lines) - len(parent.text.lines)
        if number >= max(last + growth, first):
            number -= growth
        elif number >= first:
            number = min(number, max(last - 1, edit.line))
        return parent.original_line(number)


# The files that differ from the student's own, by their paths.
Variant = Dict[str, Version]


def recompiled(step: Step, text: str, path: str) -> Step:
    """The step with other code. Raises `SyntaxError`."""
    module: str | ast.Module = text
    if "except" in text:
        module = ast.parse(text, path)
        for node in module.body:
            let_stop_pass(Statement(node))
    edited = copy.copy(step)
    edited.code = compile(module, path, "exec", step.code.co_flags & FUTURE_FLAGS, dont_inherit=True)
    edited.only_defines_a_function = False
    return edited


def without_its_program(source: Source) -> Source:
    """The source less the statements that only try its functions out, which would slow every edit down."""
    outline = source.outline

    def is_needed(statement: Statement) -> bool:
        is_program = bool(statement.used & outline.program)
        return not is_program or isinstance(statement.node, ast.Assign) or outline.prepares(statement)

    lean = copy.copy(source)
    lean.steps = [step for step in source.steps if is_needed(step.statement)]
    return lean
