"""Edits that add a statement which was forgotten."""

from __future__ import annotations

import ast
from typing import Iterable, Iterator

from .edit import Edit, Kind, last_line
from .scope import COLLECTIONS, JUMPS, LOOPS, NUMBERS, Scope, is_docstring, unique, working
from .statement_edits import USUAL_RESULTS, possible_results

USUAL_STARTS = ["0", "1", "[]", "()", '""', "False"]


def in_the_block(scope: Scope, owner: ast.AST, block: list[ast.stmt]) -> Iterator[Edit]:
    statements = working(block)
    for statement in statements:
        yield from under_a_heading(scope, statement)
        if isinstance(statement, LOOPS):
            yield from after_the_loop(scope, statement)
    if statements and not isinstance(block[-1], JUMPS) and not scope.text.of(block[-1]).startswith("elif"):
        yield from with_a_last_step(scope, owner, block[-1])


def added_after(scope: Scope, statement: ast.stmt, step: str, weight: float) -> Edit:
    end = last_line(statement)
    line = scope.text.indentation(statement.lineno) + step
    return scope.text.replace_lines(end + 1, end, [line], Kind.MISSING_STEP, weight, end)


def simple_steps(scope: Scope, nodes: Iterable[ast.AST]) -> list[str]:
    """The one-line statements among the nodes. One that is missing in one place often stands in another."""
    steps = [node for node in nodes if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr))]
    return unique([scope.text.of(step) for step in steps if step.lineno == last_line(step) and not is_docstring(step)])


def keeping_steps(scope: Scope) -> Iterator[str]:
    """Statements that put a variable into a collection."""
    for items in scope.holding({"list", "set"}):
        method = "append" if "list" in scope.types[items] else "add"
        yield from (f"{items}.{method}({name})" for name in scope.variables if name != items)


def after_the_loop(scope: Scope, loop: ast.For | ast.While) -> Iterator[Edit]:
    """Deals with what is left over when a loop ends."""
    for step in simple_steps(scope, ast.walk(loop)):
        yield added_after(scope, loop, step, 0.3)
    for step in keeping_steps(scope):
        yield added_after(scope, loop, step, 0.11)


def under_a_heading(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    """Keeps an item only if it is new, or repeats a pass that is needed once for each item."""
    text = scope.text
    headings = []
    if isinstance(statement, ast.For):
        headings = [f"for _ in range(len({name})):" for name in scope.holding({"list"}) if name in scope.parameters]
    elif isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        items, _, method = text.of(statement.value.func).rpartition(".")
        tests = {"append": "not in", "remove": "in"}
        if method in tests:
            headings = [f"if {text.in_brackets(statement.value)} {tests[method]} {items}:"]
    first, last = statement.lineno, last_line(statement)
    for heading in headings:
        lines = [text.indentation(first) + heading, *text.reindented(first, last, text.deeper_than(first))]
        yield text.replace_lines(first, last, lines, Kind.MISSING_STEP, 0.2, first)


def with_a_last_step(scope: Scope, owner: ast.AST, last: ast.stmt) -> Iterator[Edit]:
    """Adds a step to the end of a block: leaving the loop, counting, starting anew, or keeping an item."""
    if not isinstance(owner, (*LOOPS, ast.If)):
        return
    steps = [("break", 0.45)] if isinstance(owner, ast.If) else []
    weight = 0.5 if isinstance(owner, ast.While) else 0.15
    steps += [(f"{name} {sign} 1", weight) for name in scope.holding(NUMBERS) for sign in ("+=", "-=")]
    steps += [(step, 0.2) for step in simple_steps(scope, scope.nodes)]
    steps += [(step, 0.1) for step in keeping_steps(scope)]
    if isinstance(owner, ast.For):
        # Remembers this round's item for the next.
        item = scope.text.of(owner.target)
        steps += [(f"{name} = {item}", 0.12) for name in scope.variables if name not in (item, *scope.parameters)]
    for step, weight in steps:
        yield added_after(scope, last, step, weight)


def at_the_start(scope: Scope, function: ast.FunctionDef | ast.AsyncFunctionDef) -> Iterator[Edit]:
    """Adds a guard for an empty input, or gives a first value to a variable that lacks one."""
    text = scope.text
    first = next((each.lineno for each in function.body if not is_docstring(each)), function.body[0].lineno)
    indentation = text.indentation(first)
    for name in scope.parameters:
        is_collection = name in scope.holding(COLLECTIONS)
        if is_collection or name in scope.holding({"int"}):
            test, kind = (f"len({name}) == 0", Kind.EMPTY_INPUT) if is_collection else (f"{name} == 0", Kind.CONDITION)
            for result in [*USUAL_RESULTS, *scope.parameters]:
                guard = [f"{indentation}if {test}:", f"{text.deeper_than(first)}return {result}"]
                yield text.replace_lines(first, first - 1, guard, kind, 0.6 if is_collection else 0.2, first)
    for name in scope.variables:
        if name not in scope.types:
            for line in [f"global {name}", *(f"{name} = {start}" for start in USUAL_STARTS)]:
                yield text.replace_lines(first, first - 1, [indentation + line], Kind.MISSING_STEP, 0.55, first)


def at_the_end(scope: Scope, function: ast.FunctionDef | ast.AsyncFunctionDef) -> Iterator[Edit]:
    """Adds the `return` for the case that runs off the end."""
    if not isinstance(function.body[-1], JUMPS):
        end = last_line(function)
        indentation = scope.text.indentation(function.body[0].lineno)
        for result in possible_results(scope):
            line = f"{indentation}return {result}"
            yield scope.text.replace_lines(end + 1, end, [line], Kind.MISSING_RETURN, 0.75, end)
