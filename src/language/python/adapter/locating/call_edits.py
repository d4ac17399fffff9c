"""Edits of calls: which function or method is called, how, and with what."""

from __future__ import annotations

import ast
import importlib
from typing import Iterable, Iterator

from .edit import EVIDENT, Edit, Kind
from .scope import COLLECTIONS, Scope

# Functions and methods that are taken for one another.
FAMILIES = [
    ["min", "max"],
    ["any", "all"],
    ["len", "sum"],
    ["int", "float", "round"],
    ["list", "tuple", "set", "sorted"],
    ["floor", "ceil"],
    ["append", "extend", "add"],
    ["add", "update"],
    ["pop", "remove"],
    ["sort", "reverse"],
    ["index", "count", "find", "rfind"],
    ["lower", "upper", "title", "capitalize"],
    ["strip", "lstrip", "rstrip"],
    ["partition", "rpartition"],
    ["startswith", "endswith"],
    ["isalpha", "isdigit", "isalnum"],
    ["islower", "isupper"],
    ["keys", "values", "items"],
]
# The methods that change a list and return None, each with the expression that gives the changed list.
IN_PLACE = {
    "sort": "sorted({items}{comma}{arguments})",
    "reverse": "{items}[::-1]",
    "append": "{items} + [{arguments}]",
    "extend": "{items} + {arguments}",
}
USUAL_KEYS = ["lambda item: item[1]", "lambda item: item[0]", "len"]
USUAL_MODULES = ["math", "collections", "itertools", "functools", "string", "re", "sys"]
METHODS = {name for kind in (list, str, dict, set) for name in dir(kind) if not name.startswith("_")}


def edits(scope: Scope, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.Name):
        yield from other_functions(scope, node)
        yield from missing_imports(scope, node)
    elif isinstance(node, ast.Attribute):
        yield from other_methods(scope, node)
    elif isinstance(node, ast.Call):
        yield from other_arguments(scope, node)
        yield from other_ways(scope, node)
        yield from other_orders(scope, node)
    elif isinstance(node, ast.Subscript):
        yield from as_a_call(scope, node)


def relatives(name: str) -> list[str]:
    return [other for family in FAMILIES if name in family for other in family if other != name]


def spelt_alike(name: str, names: Iterable[str]) -> list[str]:
    from difflib import get_close_matches  # Few solutions need it.

    return get_close_matches(name, sorted(names), n=2)


def other_functions(scope: Scope, node: ast.Name) -> Iterator[Edit]:
    if not scope.is_called(node):
        return
    is_unknown = node.id not in scope.known_names
    own_functions = scope.functions if is_unknown or node.id in scope.functions else []
    for name in relatives(node.id) + own_functions:
        yield scope.text.replace(node, name, Kind.CALL, 0.7)
    for name in spelt_alike(node.id, scope.known_names) if is_unknown else []:
        yield scope.text.replace(node, name, Kind.CALL, EVIDENT)


def missing_imports(scope: Scope, node: ast.Name) -> Iterator[Edit]:
    parent = scope.parent_of[node]
    if node.id in scope.known_names or not (scope.is_called(node) or isinstance(parent, ast.Attribute)):
        return
    if node.id in USUAL_MODULES:
        imports = [f"import {node.id}"]
    else:
        homes = [name for name in USUAL_MODULES if hasattr(importlib.import_module(name), node.id)]
        imports = [f"from {name} import {node.id}" for name in homes]
    for line in imports:
        yield scope.text.replace_lines(scope.top, scope.top - 1, [line], Kind.VARIABLE, EVIDENT, node.lineno)


def other_methods(scope: Scope, node: ast.Attribute) -> Iterator[Edit]:
    text = scope.text
    owner = text.of(node.value)
    for name in relatives(node.attr):
        yield text.replace(node, f"{owner}.{name}", Kind.CALL, 0.7)
    if not scope.is_called(node):
        does_nothing = isinstance(scope.parent_of[node], ast.Expr)
        yield text.replace(node, f"{text.of(node)}()", Kind.CALL, EVIDENT if does_nothing else 0.5)
    if owner in scope.holding(COLLECTIONS) and node.attr not in METHODS:
        for name in spelt_alike(node.attr, METHODS):
            yield text.replace(node, f"{owner}.{name}", Kind.CALL, EVIDENT)
        whole = scope.parent_of[node] if scope.is_called(node) else node
        if node.attr in ("len", "length", "size") and isinstance(whole, ast.expr):
            yield text.replace(whole, f"len({owner})", Kind.CALL, EVIDENT)


def as_a_call(scope: Scope, node: ast.Subscript) -> Iterator[Edit]:
    """`items.append[x]` has the wrong brackets."""
    callee = scope.text.of(node.value)
    is_a_method = isinstance(node.value, ast.Attribute) and node.value.attr in METHODS
    if is_a_method or callee in ("len", "range", *scope.functions):
        yield scope.text.replace(node, f"{callee}({scope.text.in_brackets(node)})", Kind.CALL, EVIDENT)


def other_arguments(scope: Scope, node: ast.Call) -> Iterator[Edit]:
    text = scope.text
    for index, left in enumerate(node.args):
        for right in node.args[index + 1 :]:
            yield text.swap(left, right, 0.7)
    callee, arguments = text.of(node.func), text.in_brackets(node)
    if callee == "range" and arguments in scope.holding(COLLECTIONS):
        yield text.replace(node.args[0], f"len({arguments})", Kind.CALL, EVIDENT)
    elif callee == "range" and len(node.args) == 1:
        for new in (f"1, {arguments}", f"1, {arguments} + 1"):
            yield text.replace(node.args[0], new, Kind.OFF_BY_ONE, 0.6)
    elif callee == "range" and len(node.args) == 2:
        yield text.replace(node, f"range({arguments}, -1)", Kind.ORDER, 0.4)
    elif callee.endswith(".pop"):
        yield text.replace(node, f"{callee}({'' if arguments else 0})", Kind.INDEX, 0.6)
    elif callee.endswith(".split") and arguments:
        yield text.replace(node, f"{callee}()", Kind.CALL, 0.6)


def other_ways(scope: Scope, node: ast.Call) -> Iterator[Edit]:
    """Something else in place of the whole call."""
    text = scope.text
    callee, arguments = text.of(node.func), text.in_brackets(node)
    if len(node.args) == 1:
        yield text.replace(node, text.of(node.args[0]), Kind.CALL, 0.4)
    if callee in scope.holding(COLLECTIONS):
        yield text.replace(node, f"{callee}[{arguments}]", Kind.INDEX, EVIDENT)
    if callee == "set" and arguments:
        # A set forgets the order.
        yield text.replace(node, f"dict.fromkeys({arguments})", Kind.ORDER, 0.5)
    if isinstance(node.func, ast.Attribute):
        items = text.of(node.func.value)
        if not node.args:
            yield text.replace(node, items, Kind.CALL, 0.35)
        if node.func.attr in IN_PLACE and not isinstance(scope.parent_of[node], ast.Expr):
            new = IN_PLACE[node.func.attr].format(items=items, comma=", " * bool(arguments), arguments=arguments)
            yield text.replace(node, new, Kind.CALL, EVIDENT if items in scope.holding({"list"}) else 0.6)


def other_orders(scope: Scope, node: ast.Call) -> Iterator[Edit]:
    """Another direction, another key, or both."""
    text = scope.text
    callee = text.of(node.func)
    if callee == "range":
        yield text.replace(node, f"reversed({text.of(node)})", Kind.ORDER, 0.4)
    is_sorting = callee == "sorted" or callee.endswith(".sort")
    if not is_sorting and not (callee in ("min", "max") and len(node.args) == 1):
        return
    options = {each.arg: text.of(each.value) for each in node.keywords}
    own_key, own_direction = options.pop("key", None), options.pop("reverse", None)
    for key in [own_key] if own_key else [None, *USUAL_KEYS]:
        for direction in [own_direction, None if own_direction else "True"] if is_sorting else [None]:
            changes = (key != own_key) + (direction != own_direction)
            chosen = {**options, "key": key, "reverse": direction}
            words = [*map(text.of, node.args), *(f"{name}={value}" for name, value in chosen.items() if value)]
            if changes:
                yield text.replace(node, f"{callee}({', '.join(words)})", Kind.ORDER, 0.7**changes)
