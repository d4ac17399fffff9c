"""Edits of comparisons and conditions."""

from __future__ import annotations

import ast
import re
from typing import Iterator

from .edit import Edit, Kind
from .scope import COLLECTIONS, SEQUENCES, Scope

SIGNS = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
}
# What each sign is mistaken for, the likeliest first.
MISTAKEN_FOR = {
    "<": ["<=", ">", ">=", "==", "!="],
    "<=": ["<", "==", ">=", ">", "!="],
    ">": [">=", "<", "!=", "<=", "=="],
    ">=": [">", "==", "<=", "<", "!="],
    "==": ["!=", "<=", ">=", "<", ">", "in"],
    "!=": ["==", "<", ">", "<=", ">=", "not in"],
    "in": ["not in", "=="],
    "not in": ["in", "!="],
    "is": ["==", "is not"],
    "is not": ["!=", "is"],
}


def edits(scope: Scope, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.Compare):
        yield from other_signs(scope, node)
        yield from other_bounds(scope, node)
        yield from by_another_part(scope, node)
        yield from emptiness_of_any_type(scope, node)
    elif isinstance(node, ast.BoolOp):
        yield from other_joins(scope, node)
    elif isinstance(node, (ast.If, ast.While, ast.IfExp)):
        yield from other_tests(scope, node.test)
    elif isinstance(node, ast.comprehension):
        for test in node.ifs:
            yield from other_tests(scope, test)


def other_signs(scope: Scope, node: ast.Compare) -> Iterator[Edit]:
    for left, operator, right in zip([node.left, *node.comparators], node.ops, node.comparators):
        sign = SIGNS[type(operator)]
        for rank, other in enumerate(MISTAKEN_FOR[sign]):
            yield scope.text.replace_between(left, right, sign, other, Kind.COMPARISON, 0.95 - rank / 20)


def other_bounds(scope: Scope, node: ast.Compare) -> Iterator[Edit]:
    """Changes both the sign and the number, as from `== 0` to `<= 1`."""
    bound = node.comparators[0]
    if len(node.ops) > 1 or not isinstance(bound, ast.Constant) or type(bound.value) is not int:
        return
    for sign in ("==", "!=", "<=", ">="):
        for number in (bound.value - 1, bound.value + 1):
            yield scope.text.replace(node, f"{scope.text.of(node.left)} {sign} {number}", Kind.COMPARISON, 0.5)


def by_another_part(scope: Scope, node: ast.Compare) -> Iterator[Edit]:
    """Compares the same part of both sides: `a[1] < b[1]` for `a < b` or for `a[0] < b[0]`."""
    text = scope.text
    left, right = node.left, node.comparators[0]
    if len(node.ops) > 1 or not all(scope.may_be(side, SEQUENCES) for side in (left, right)):
        return
    sign = SIGNS[type(node.ops[0])]
    wholes = [re.sub(r"\[-?\d\]$", "", text.of(side)) for side in (left, right)]
    for part, weight in (("{}[1]", 0.5), ("{}[0]", 0.5), ("len({})", 0.2)):
        yield text.replace(node, f" {sign} ".join(map(part.format, wholes)), Kind.INDEX, weight)


def emptiness_of_any_type(scope: Scope, node: ast.Compare) -> Iterator[Edit]:
    """`items == []` is false for an empty tuple, and `items == None` for anything empty."""
    other = scope.text.of(node.comparators[0]).replace(" ", "")
    if len(node.ops) == 1 and other in ("[]", "()", "{}", "''", '""', "None", "False", "0"):
        sign = "!=" if isinstance(node.ops[0], (ast.NotEq, ast.IsNot)) else "=="
        yield scope.text.replace(node, f"len({scope.text.of(node.left)}) {sign} 0", Kind.EMPTY_INPUT, 0.9)


def other_joins(scope: Scope, node: ast.BoolOp) -> Iterator[Edit]:
    text = scope.text
    word, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    for left, right in zip(node.values, node.values[1:]):
        yield text.replace_between(left, right, word, other, Kind.CONDITION, 0.9)
        yield text.swap(left, right, 0.5)
        if isinstance(left, ast.Compare) and not isinstance(right, (ast.Compare, ast.BoolOp)):
            # `x == 1 or 2` compares only once.
            start_of_comparison = text.between(text.start(left), text.start(left.comparators[-1]))
            yield text.replace(right, start_of_comparison + text.of(right), Kind.CONDITION, 0.95)
    for dropped in node.values:
        kept = [bracketed(scope, value) for value in node.values if value is not dropped]
        yield text.replace(node, f" {word} ".join(kept), Kind.CONDITION, 0.5)


def other_tests(scope: Scope, test: ast.expr) -> Iterator[Edit]:
    text = scope.text
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        yield text.replace(test, text.of(test.operand), Kind.CONDITION, 0.7)
    elif not isinstance(test, ast.Compare):
        yield text.replace(test, f"not {bracketed(scope, test)}", Kind.CONDITION, 0.6)
    for name in scope.holding(COLLECTIONS):
        yield text.replace(test, f"len({name}) == 0 or {text.of(test)}", Kind.EMPTY_INPUT, 0.62)
        yield text.replace(test, f"len({name}) > 0 and {bracketed(scope, test)}", Kind.EMPTY_INPUT, 0.5)
    for part in ast.walk(test):
        if isinstance(part, ast.Subscript) and scope.may_be(part.value, SEQUENCES):
            # An index that may lie past the end.
            items, index = text.of(part.value), text.in_brackets(part)
            yield text.replace(test, f"{index} < len({items}) and {bracketed(scope, test)}", Kind.CONDITION, 0.45)
            yield text.replace(test, f"{index} == len({items}) or {text.of(test)}", Kind.CONDITION, 0.2)
    if isinstance(test, ast.Compare):
        for name in scope.holding({"int", "bool"}):
            yield text.replace(test, f"{text.of(test)} or not {name}", Kind.CONDITION, 0.12)
            yield text.replace(test, f"{text.of(test)} and {name}", Kind.CONDITION, 0.12)


def bracketed(scope: Scope, node: ast.expr) -> str:
    """The expression, safe to stand beside `and` or `not`."""
    text = scope.text.of(node)
    return f"({text})" if isinstance(node, (ast.BoolOp, ast.IfExp)) else text
