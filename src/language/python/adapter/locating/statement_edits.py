"""Edits that make a statement one of another kind."""

from __future__ import annotations

import ast
from typing import Iterator

from .edit import EVIDENT, Edit, Kind
from .scope import COLLECTIONS, Scope, unique

USUAL_RESULTS = ["0", "False", "True", "-1", "1", "[]", "()", '""', "None"]


def edits(scope: Scope, node: ast.stmt) -> Iterator[Edit]:
    text = scope.text
    old = text.of(node)
    if isinstance(node, (ast.Break, ast.Continue, ast.Pass)):
        for word in ("break", "continue", "pass"):
            yield text.replace(node, word, Kind.FLOW, 0.6)
    elif isinstance(node, ast.If):
        word = "elif" if old.startswith("elif") else "if"
        start = text.start(node)
        yield Edit(start, start + len(word), "while", Kind.FLOW, 0.55, node.lineno)
        # An `elif` is an `if` with a narrower condition, so the condition is marked too.
        heading = ("elif" if word == "if" else "if") + text.between(start + len(word), text.end(node.test))
        yield Edit(start, text.end(node.test), heading, Kind.CONDITION, 0.55, node.lineno)
    elif isinstance(node, ast.While):
        yield Edit(text.start(node), text.start(node) + len("while"), "if", Kind.FLOW, 0.3, node.lineno)
        for name in scope.holding(COLLECTIONS):
            yield text.replace(node.test, f"len({name}) > 0", Kind.CONDITION, 0.3)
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
        if isinstance(node.value, ast.Constant) and target in scope.holding({"int", "bool"}):
            for opposite in (f"-{target}", f"not {target}"):
                yield text.replace(node.value, opposite, Kind.VALUE, 0.3)
        for name in scope.holding({"list"}):
            if text.of(node.value) in (name, f"{name}[:]", f"{name}.copy()", f"list({name})"):
                # Such a copy shares its rows with the original.
                yield text.replace(node.value, f"[row[:] for row in {name}]", Kind.VALUE, 0.75)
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
        yield text.replace_between(value.left, value.comparators[0], "==", "=", Kind.OPERATOR, EVIDENT)
    used = [part.id for part in ast.walk(value) if isinstance(part, ast.Name) and part.id in scope.variables]
    does_nothing = isinstance(value, ast.BinOp) or isinstance(value, ast.Call) and text.of(value.func) == "sorted"
    calls_own_function = isinstance(value, ast.Call) and text.of(value.func) in scope.functions
    weight = EVIDENT if does_nothing else 0.85 if calls_own_function else 0.6
    for name in unique(used):
        yield text.replace(node, f"{name} = {text.of(value)}", Kind.MISSING_STEP, weight)


def possible_results(scope: Scope) -> list[str]:
    """What a `return` of this function is likely to give."""
    returns = [node.value for node in scope.nodes if isinstance(node, ast.Return) and node.value]
    lengths = [f"len({name})" for name in scope.holding(COLLECTIONS)]
    successors = [f"{name} + 1" for name in scope.holding({"int"})]
    results = [*map(scope.text.of, returns), *lengths, *scope.own_first, *USUAL_RESULTS, *successors]
    if any(isinstance(each, ast.Constant) and isinstance(each.value, bool) for each in returns):
        # A verdict that depends on what was counted.
        counts = [name for name in scope.holding({"int", *COLLECTIONS}) if name not in scope.parameters]
        counts = [name if "int" in scope.types[name] else f"len({name})" for name in counts]
        results += [f"{count} {test}" for count in counts for test in ("== 0", "== 1", "> 0")]
    return unique(results)
