"""Edits that drop statements, or move them to another place or block."""

from __future__ import annotations

import ast
from typing import Iterator

from .edit import Edit, Kind, last_line
from .scope import LOOPS, Scope, working

# So many statements in a row may be moved into a block at once.
MOST_MOVED_IN = 3


def edits(scope: Scope, block: list[ast.stmt]) -> Iterator[Edit]:
    """Edits among the statements of one block."""
    text = scope.text
    statements = working(block)
    for statement in statements:
        first, last = statement.lineno, last_line(statement)
        if text.of(statement).startswith("elif"):
            continue
        filler = [text.indentation(first) + "pass"] * (len(block) == 1)
        yield text.replace_lines(first, last, filler, Kind.EXTRA_STEP, 0.45, first)
        if isinstance(statement, (*LOOPS, ast.If, ast.With)):
            yield from moved_out(scope, statement)
        if isinstance(statement, ast.If) and not statement.orelse and text.begins_its_line(statement.body[0]):
            # What it does is always needed.
            lines = text.reindented(statement.body[0].lineno, last, text.indentation(first))
            yield text.replace_lines(first, last, lines, Kind.CONDITION, 0.63, first)
    for place, earlier in enumerate(statements[:-1]):
        later = statements[place + 1 :]
        yield from swapped(scope, earlier, later[0])
        yield from moved_in(scope, earlier, later[:MOST_MOVED_IN])
        yield from moved_to_the_top_of_a_loop(scope, earlier, later)


def swapped(scope: Scope, earlier: ast.stmt, later: ast.stmt) -> Iterator[Edit]:
    text = scope.text
    first, last = earlier.lineno, last_line(later)
    lines = [text.line(number) for number in range(first, last + 1)]
    upper, lower = last_line(earlier) - first + 1, later.lineno - first
    yield text.replace_lines(first, last, lines[lower:] + lines[upper:lower] + lines[:upper], Kind.ORDER, 0.35, first)
    if isinstance(earlier, ast.Assign) and isinstance(later, ast.Assign):
        target = text.of(earlier.targets[0])
        if target in text.of(later.value):
            # The second needs the value that the first overwrites.
            both = f"{target}, {text.of(later.targets[0])} = {text.of(earlier.value)}, {text.of(later.value)}"
            yield text.replace_lines(first, last, [text.indentation(first) + both], Kind.ORDER, 0.5, first)


def moved_in(scope: Scope, earlier: ast.stmt, later: list[ast.stmt]) -> Iterator[Edit]:
    """Moves the first few of the later statements into a block above them, or into a new `else`."""
    text = scope.text
    first = later[0].lineno
    for count, last in enumerate(map(last_line, later), 1):
        for block in closing_blocks(earlier):
            lines = text.reindented(first, last, text.indentation(block[-1].lineno))
            yield text.replace_lines(first, last, lines, Kind.INDENTATION, 0.7 - count / 20, first)
        if isinstance(earlier, ast.If) and not earlier.orelse:
            lines = [text.indentation(first) + "else:", *text.reindented(first, last, text.deeper_than(first))]
            yield text.replace_lines(first, last, lines, Kind.INDENTATION, 0.5 / count, first)


def moved_to_the_top_of_a_loop(scope: Scope, start: ast.stmt, later: list[ast.stmt]) -> Iterator[Edit]:
    """Has a variable start anew in each round of the next loop."""
    text = scope.text
    loop = next((each for each in later if isinstance(each, LOOPS)), None)
    if loop and isinstance(start, ast.Assign):
        top = loop.body[0].lineno
        between = [text.line(number) for number in range(last_line(start) + 1, top)]
        lines = between + text.reindented(start.lineno, last_line(start), text.indentation(top))
        yield text.replace_lines(start.lineno, top - 1, lines, Kind.INDENTATION, 0.4, start.lineno)


def is_code(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def closing_blocks(statement: ast.stmt) -> Iterator[list[ast.stmt]]:
    """The blocks that end where this statement does, the outermost first."""
    while isinstance(statement, (*LOOPS, ast.If, ast.With)):
        block = getattr(statement, "orelse", None) or statement.body
        yield block
        statement = block[-1]


def moved_out(scope: Scope, statement: ast.For | ast.While | ast.If | ast.With) -> Iterator[Edit]:
    """Moves the end of a block behind `statement`, or the start of a loop before it."""
    text = scope.text
    outside = text.indentation(statement.lineno)
    last = last_line(statement)
    owner: ast.stmt = statement
    for block in closing_blocks(statement):
        for moved in block[1:]:
            lines = text.reindented(moved.lineno, last, outside)
            yield text.replace_lines(moved.lineno, last, lines, Kind.INDENTATION, 0.8, moved.lineno)
        if isinstance(owner, ast.If) and block is owner.orelse and not text.of(block[0]).startswith("elif"):
            # An `else: return …` that ends a loop in its first round.
            lines = text.reindented(block[0].lineno, last, outside)
            first = last_line(owner.body[-1]) + 1
            yield text.replace_lines(first, last, lines, Kind.INDENTATION, 0.85, block[0].lineno)
            yield text.replace_lines(first, last, [], Kind.EXTRA_STEP, 0.6, block[0].lineno)
        owner = block[-1]
    ending = statement.body[-1]
    if isinstance(statement, LOOPS) and isinstance(ending, ast.If) and ending.orelse:
        # An `else` that is meant for the loop.
        first = next(n for n in range(last_line(ending.body[-1]) + 1, last + 1) if is_code(text.line(n)))
        lines = text.reindented(first, last, outside)
        yield text.replace_lines(first, last, lines, Kind.INDENTATION, 0.6, first)
    top = statement.body[0]
    if isinstance(statement, LOOPS) and isinstance(top, ast.Assign) and len(statement.body) > 1:
        header = [text.line(number) for number in range(statement.lineno, top.lineno)]
        lines = text.reindented(top.lineno, last_line(top), outside) + header
        yield text.replace_lines(statement.lineno, last_line(top), lines, Kind.INDENTATION, 0.7, top.lineno)
