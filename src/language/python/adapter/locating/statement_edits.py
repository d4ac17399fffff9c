"""Edits that add, drop, move or reword whole statements."""

from __future__ import annotations

import ast
from typing import Iterator

from .edit import Edit, Kind, last_line
from .scope import COLLECTIONS, FUNCTIONS, NUMBERS, Scope, unique

LOOPS = (ast.For, ast.While)
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
DECLARATIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
USUAL_RESULTS = ["0", "False", "True", "-1", "1", "[]", "()", '""', "None"]
USUAL_STARTS = ["0", "1", "[]", "()", '""', "False"]


def edits(scope: Scope, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.stmt) and not isinstance(node, DECLARATIONS) and not is_docstring(node):
        yield from reworded(scope, node)
    for field in ("body", "orelse"):
        block = getattr(node, field, None)
        if isinstance(node, DECLARATIONS) and node is not scope.root or not isinstance(block, list):
            continue
        if block and all(scope.text.begins_its_line(statement) for statement in block):
            yield from rearranged(scope, node, block)
    if node is scope.root and isinstance(node, FUNCTIONS) and scope.text.begins_its_line(node.body[0]):
        yield from at_the_start(scope, node)
        yield from at_the_end(scope, node)


def is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def reworded(scope: Scope, node: ast.stmt) -> Iterator[Edit]:
    text = scope.text
    old = text.of(node)
    if isinstance(node, (ast.Break, ast.Continue, ast.Pass)):
        for word in ("break", "continue", "pass"):
            yield text.replace(node, word, Kind.FLOW, 0.6)
    elif isinstance(node, ast.If):
        word = "elif" if old.startswith("elif") else "if"
        start = text.start(node)
        for other in ("if", "elif", "while"):
            yield Edit(start, start + len(word), other, Kind.FLOW, 0.55, node.lineno)
    elif isinstance(node, ast.Return):
        for result in possible_results(scope):
            yield text.replace(node, f"return {result}", Kind.RESULT, 0.5)
        for word in ("continue", "break"):
            yield text.replace(node, word, Kind.FLOW, 0.3)
        if node.value:
            yield text.replace(node, f"return not {text.of(node.value)}", Kind.RESULT, 0.3)
            yield text.replace(node, f"print({text.of(node.value)})", Kind.RESULT, 0.2)
    elif isinstance(node, ast.Assign):
        yield text.replace_between(node.targets[-1], node.value, "=", "+=", Kind.OPERATOR, 0.6)
        target = text.of(node.targets[0])
        for function in ("max", "min"):
            yield text.replace(node.value, f"{function}({target}, {text.of(node.value)})", Kind.CALL, 0.15)
        if isinstance(node.value, ast.Call) and text.of(node.value).startswith(f"{target}."):
            # `items = items.append(x)` leaves None.
            yield text.replace(node, text.of(node.value), Kind.CALL, 0.9)
    elif isinstance(node, ast.Expr):
        yield from with_the_value_used(scope, node)


def with_the_value_used(scope: Scope, node: ast.Expr) -> Iterator[Edit]:
    """A statement that computes a value and throws it away, or prints it where it should return it."""
    text = scope.text
    value = node.value
    if isinstance(value, ast.Call) and text.of(value.func) == "print":
        if len(value.args) == 1:
            yield text.replace(node, f"return {text.of(value.args[0])}", Kind.MISSING_RETURN, 0.9)
        return
    yield text.replace(node, f"return {text.of(value)}", Kind.MISSING_RETURN, 0.7)
    if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        yield text.replace_between(value.left, value.comparators[0], "==", "=", Kind.OPERATOR, 1)
    used = [part.id for part in ast.walk(value) if isinstance(part, ast.Name) and part.id in scope.variables]
    for name in unique(used):
        yield text.replace(node, f"{name} = {text.of(value)}", Kind.MISSING_STEP, 0.6)


def possible_results(scope: Scope) -> list[str]:
    """What a `return` of this function is likely to give."""
    returns = [node.value for node in scope.nodes if isinstance(node, ast.Return) and node.value]
    lengths = [f"len({name})" for name in scope.holding(COLLECTIONS)]
    successors = [f"{name} + 1" for name in scope.holding({"int"})]
    return unique([*map(scope.text.of, returns), *lengths, *scope.variables, *USUAL_RESULTS, *successors])


def rearranged(scope: Scope, owner: ast.AST, block: list[ast.stmt]) -> Iterator[Edit]:
    """Edits among the statements of one block."""
    text = scope.text
    statements = [each for each in block if not isinstance(each, DECLARATIONS) and not is_docstring(each)]
    for statement in statements:
        first, last = statement.lineno, last_line(statement)
        if text.of(statement).startswith("elif"):
            continue
        filler = [text.indentation(first) + "pass"] * (len(block) == 1)
        yield text.replace_lines(first, last, filler, Kind.EXTRA_STEP, 0.45, first)
        if isinstance(statement, (*LOOPS, ast.If, ast.With)):
            yield from moved_out(scope, statement)
    for earlier, later in zip(statements, statements[1:]):
        yield from swapped(scope, earlier, later)
        yield from moved_in(scope, earlier, later)
    if statements and not isinstance(block[-1], JUMPS) and not text.of(block[-1]).startswith("elif"):
        yield from with_a_last_step(scope, owner, block[-1])


def swapped(scope: Scope, earlier: ast.stmt, later: ast.stmt) -> Iterator[Edit]:
    text = scope.text
    first, last = earlier.lineno, last_line(later)
    lines = [text.line(number) for number in range(first, last + 1)]
    upper, lower = last_line(earlier) - first + 1, later.lineno - first
    yield text.replace_lines(first, last, lines[lower:] + lines[upper:lower] + lines[:upper], Kind.ORDER, 0.35, first)


def moved_in(scope: Scope, earlier: ast.stmt, later: ast.stmt) -> Iterator[Edit]:
    """Moves a statement into the block above it, or to the top of the loop below it."""
    text = scope.text
    first, last = later.lineno, last_line(later)
    for block in closing_blocks(earlier):
        lines = text.reindented(first, last, text.indentation(block[-1].lineno))
        yield text.replace_lines(first, last, lines, Kind.INDENTATION, 0.65, first)
    if isinstance(later, LOOPS) and isinstance(earlier, ast.Assign):
        top = later.body[0].lineno
        header = [text.line(number) for number in range(last_line(earlier) + 1, top)]
        lines = header + text.reindented(earlier.lineno, last_line(earlier), text.indentation(top))
        yield text.replace_lines(earlier.lineno, top - 1, lines, Kind.INDENTATION, 0.4, earlier.lineno)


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
    top = statement.body[0]
    if isinstance(statement, LOOPS) and isinstance(top, ast.Assign) and len(statement.body) > 1:
        header = [text.line(number) for number in range(statement.lineno, top.lineno)]
        lines = text.reindented(top.lineno, last_line(top), outside) + header
        yield text.replace_lines(statement.lineno, last_line(top), lines, Kind.INDENTATION, 0.7, top.lineno)


def with_a_last_step(scope: Scope, owner: ast.AST, last: ast.stmt) -> Iterator[Edit]:
    """Adds a forgotten step to the end of a block: leaving the loop, counting, or keeping an item."""
    steps = [("break", 0.45)] if isinstance(owner, ast.If) else []
    if isinstance(owner, (*LOOPS, ast.If)):
        weight = 0.5 if isinstance(owner, ast.While) else 0.15
        steps += [(f"{name} {sign} 1", weight) for name in scope.holding(NUMBERS) for sign in ("+=", "-=")]
        for items in scope.holding({"list", "set"}):
            method = "append" if "list" in scope.types[items] else "add"
            steps += [(f"{items}.{method}({name})", 0.1) for name in scope.variables if name != items]
    end = last_line(last)
    for step, weight in steps:
        line = scope.text.indentation(last.lineno) + step
        yield scope.text.replace_lines(end + 1, end, [line], Kind.MISSING_STEP, weight, end)


def at_the_start(scope: Scope, function: ast.FunctionDef | ast.AsyncFunctionDef) -> Iterator[Edit]:
    """Adds a guard for an empty input, or gives a first value to a variable that lacks one."""
    text = scope.text
    first = next((each.lineno for each in function.body if not is_docstring(each)), function.body[0].lineno)
    indentation = text.indentation(first)
    deeper = indentation + indentation[len(text.indentation(function.lineno)) :]
    for name in scope.parameters:
        is_collection = name in scope.holding(COLLECTIONS)
        if is_collection or name in scope.holding({"int"}):
            test, kind = (f"len({name}) == 0", Kind.EMPTY_INPUT) if is_collection else (f"{name} == 0", Kind.CONDITION)
            for result in [*USUAL_RESULTS, *scope.parameters]:
                guard = [f"{indentation}if {test}:", f"{deeper}return {result}"]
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
