"""Gathers the edits of one file that could change one run."""

from __future__ import annotations

import ast
import re
from typing import Iterator

from . import adding_edits, call_edits, condition_edits, moving_edits, statement_edits, value_edits
from .edit import EVIDENT, Edit, Kind, Text, last_line
from .scope import DECLARATIONS, FUNCTIONS, Scope, Types, all_scopes, working

# These change which lines run, so they are tried all over a function that was called.
STRUCTURAL = (Kind.INDENTATION, Kind.MISSING_RETURN, Kind.MISSING_STEP, Kind.FLOW, Kind.ORDER, Kind.EMPTY_INPUT)
# The search could not try more in its time.
MOST_EDITS = 3000
WEIGHT_OF_USING_AN_IDLE_NAME = 0.55
# Changing a value as it is read often does as well as mending its use. But the fault is seldom there.
WEIGHT_OF_A_READ = 0.7


def edits_of(text: Text, lines_run: set[int], types: dict[str, Types]) -> list[Edit]:
    """The distinct edits. `types` has those of the variables of each function, by its name."""
    edits: dict[tuple[int, int, str], Edit] = {}
    for scope in all_scopes(ast.parse(text.data.decode()), text, types):
        for edit in with_idle_names_favoured(scope, edits_in(scope, lines_run)):
            if edit.weight < EVIDENT and "input(" in text.line(edit.line):
                edit = edit._replace(weight=edit.weight * WEIGHT_OF_A_READ)
            change = edit[:3]
            is_no_change = edit.new == text.between(edit.start, edit.end)
            if not is_no_change and (change not in edits or edits[change].weight < edit.weight):
                edits[change] = edit
    return sorted(edits.values(), key=lambda edit: -edit.weight)[:MOST_EDITS]


def edits_in(scope: Scope, lines_run: set[int]) -> Iterator[Edit]:
    reached = reached_lines(scope, lines_run)
    if not reached:
        return
    for node in [scope.root, *scope.nodes]:
        for edit in edits_of_statements(scope, node):
            if edit.line in reached or edit.kind in STRUCTURAL:
                yield edit
        if isinstance(node, ast.comprehension):
            line = node.iter.lineno
        else:
            line = getattr(node, "lineno", 0)
        if line in reached and node is not scope.root and not is_a_prompt(scope, node):
            yield from condition_edits.edits(scope, node)
            yield from value_edits.edits(scope, node)
            yield from call_edits.edits(scope, node)


def with_idle_names_favoured(scope: Scope, edits: Iterator[Edit]) -> Iterator[Edit]:
    """An argument that the function never reads is most likely needed somewhere."""
    if not scope.parameters:
        yield from edits
        return
    read = {node.id for node in ast.walk(scope.root) if isinstance(node, ast.Name)}
    idle = set(scope.parameters) - read
    for edit in edits:
        is_favoured = idle and edit.weight < WEIGHT_OF_USING_AN_IDLE_NAME and idle & set(re.findall(r"\w+", edit.new))
        yield edit._replace(weight=WEIGHT_OF_USING_AN_IDLE_NAME) if is_favoured else edit


def edits_of_statements(scope: Scope, node: ast.AST) -> Iterator[Edit]:
    """The edits of the node as a whole statement, and those among the statements of its blocks."""
    if isinstance(node, ast.stmt) and working([node]):
        yield from statement_edits.edits(scope, node)
    if isinstance(node, DECLARATIONS) and node is not scope.root:
        return
    for field in ("body", "orelse"):
        block = getattr(node, field, None)
        if block and isinstance(block, list) and all(map(scope.text.begins_its_line, block)):
            yield from moving_edits.edits(scope, block)
            yield from adding_edits.in_the_block(scope, node, block)
    if isinstance(node, FUNCTIONS) and scope.text.begins_its_line(node.body[0]):
        yield from adding_edits.at_the_start(scope, node)
        yield from adding_edits.at_the_end(scope, node)


def reached_lines(scope: Scope, lines_run: set[int]) -> set[int]:
    """All the lines of the scope's statements that ran. Of a compound statement, those of its heading."""
    reached: set[int] = set()
    for node in scope.nodes:
        if isinstance(node, ast.stmt) and not isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            body = getattr(node, "body", None)
            lines = range(node.lineno, max(body[0].lineno, node.lineno + 1) if body else last_line(node) + 1)
            if not lines_run.isdisjoint(lines):
                reached.update(lines)
    return reached


def is_a_prompt(scope: Scope, node: ast.AST) -> bool:
    parent = scope.parent_of[node]
    return isinstance(parent, ast.Call) and scope.text.of(parent.func) == "input"
