"""Edits of the expressions that compute values."""

from __future__ import annotations

import ast
from typing import Iterator

from .edit import EVIDENT, Edit, Kind
from .scope import COLLECTIONS, NUMBERS, SEQUENCES, Scope, unique

OPERATORS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.BitXor: "^",
    ast.BitAnd: "&",
    ast.BitOr: "|",
}
MISTAKEN_FOR = {
    "+": ["-", "*"],
    "-": ["+", "//"],
    "*": ["+", "**", "/", "//"],
    "/": ["//", "*", "%"],
    "//": ["/", "%", "*"],
    "%": ["//", "/"],
    "**": ["*"],
    "^": ["**", "&", "|"],
    "&": ["|", "^"],
    "|": ["&", "^"],
}
# The expressions behind which ` + 1` may be written without brackets.
TERMS = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp)
MOST_TEXTS_TRIED = 6
# By type. A copy lets the loop change the original.
WAYS_THROUGH = {"list": ["{}[:]"], "str": ["{}.split()"], "dict": ["list({})", "{}.items()", "{}.values()"]}


def edits(scope: Scope, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.Name):
        yield from other_variables(scope, node)
    elif isinstance(node, ast.Attribute):
        yield from other_attributes(scope, node)
    elif isinstance(node, ast.Constant):
        yield from other_constants(scope, node)
    elif isinstance(node, ast.BinOp):
        yield from other_operations(scope, node)
    elif isinstance(node, ast.AugAssign):
        yield from other_updates(scope, node)
    elif isinstance(node, ast.Subscript):
        yield from other_parts(scope, node)
    elif isinstance(node, (ast.List, ast.Tuple)):
        yield from other_displays(scope, node)
    elif isinstance(node, ast.UnaryOp):
        yield scope.text.replace(node, scope.text.of(node.operand), Kind.OPERATOR, 0.4)
    if isinstance(node, TERMS) and stands_alone(scope, node):
        yield from adjusted(scope, node)


def stands_alone(scope: Scope, node: ast.expr) -> bool:
    """Whether the node is a whole value that is read, such as an argument, an index or one side of a comparison."""
    parent = scope.parent_of[node]
    if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
        return False
    if isinstance(parent, (ast.Call, ast.Subscript)):
        return node is not (parent.func if isinstance(parent, ast.Call) else parent.value)
    if isinstance(parent, (ast.If, ast.While)):
        return False
    return not isinstance(parent, (ast.BinOp, ast.UnaryOp, ast.Attribute, ast.Expr, ast.BoolOp))


def other_variables(scope: Scope, node: ast.Name) -> Iterator[Edit]:
    text = scope.text
    is_unknown = node.id not in scope.known_names
    if scope.is_called(node):
        return
    if node.id.capitalize() in ("True", "False", "None"):
        yield text.replace(node, node.id.capitalize(), Kind.VARIABLE, EVIDENT)
    if isinstance(scope.parent_of[node], ast.Attribute) and node.id not in scope.variables and not is_unknown:
        return  # A module, or `self`.
    for name in scope.own_first:
        weight = 0.9 if is_unknown else 0.7 if scope.are_alike(node.id, name) else 0.25
        yield text.replace(node, name, Kind.VARIABLE, weight if isinstance(node.ctx, ast.Load) else weight * 0.7)
        if is_unknown or node.id in scope.variables and node.id not in scope.types:
            yield from renamed_throughout(scope, node, name)
    if isinstance(scope.root, ast.FunctionDef) and scope.text.of(scope.root).count(f"self.{node.id}"):
        yield text.replace(node, f"self.{node.id}", Kind.VARIABLE, 0.9)


def renamed_throughout(scope: Scope, node: ast.Name, name: str) -> Iterator[Edit]:
    """Mends every use of a name that has no value, when the first of them is given."""
    text = scope.text
    uses = [each for each in scope.nodes if isinstance(each, ast.Name) and each.id == node.id]
    uses.sort(key=text.start)
    if uses[0] is node:
        gaps = [text.between(text.end(left), text.start(right)) for left, right in zip(uses, uses[1:])]
        new = name + "".join(gap + name for gap in gaps)
        weight = 0.7 if node.id in scope.known_names else EVIDENT
        yield Edit(text.start(node), text.end(uses[-1]), new, Kind.VARIABLE, weight, node.lineno)


def other_attributes(scope: Scope, node: ast.Attribute) -> Iterator[Edit]:
    owner = scope.text.of(node.value)
    for name in [] if scope.is_called(node) else scope.attributes.get(owner, []):
        yield scope.text.replace(node, f"{owner}.{name}", Kind.VARIABLE, 0.7)


def other_parts(scope: Scope, node: ast.Subscript) -> Iterator[Edit]:
    """The whole for a part, a slice for an item, or the other end."""
    text = scope.text
    items, index = text.of(node.value), text.in_brackets(node)
    yield text.replace(node, items, Kind.INDEX, 0.4)
    bound = index.strip(": ")
    if bound and ":" not in bound and stands_alone(scope, node):
        for part in (bound, f":{bound}", f"{bound}:"):
            yield text.replace(node, f"{items}[{part}]", Kind.INDEX, 0.5 if ":" in index else 0.2)
    if items in scope.holding({"dict"}) and isinstance(node.ctx, ast.Load):
        yield text.replace(node, f"{items}.get({index}, 0)", Kind.INDEX, 0.5)


def other_constants(scope: Scope, node: ast.Constant) -> Iterator[Edit]:
    text = scope.text
    value = node.value
    if isinstance(value, bool):
        yield text.replace(node, str(not value), Kind.VALUE, 0.8)
    elif isinstance(value, int):
        kind = Kind.INDEX if text.between(text.start(node) - 1, text.end(node) + 1) == f"[{value}]" else Kind.OFF_BY_ONE
        yield text.replace(node, str(value + 1), kind, 0.8)
        yield text.replace(node, str(value - 1), kind, 0.8)
        for other in (0, 1, 2, -value, value * 2, value // 2, value * 10, value // 10):
            yield text.replace(node, str(other), Kind.VALUE, 0.35)
        for name in scope.holding(NUMBERS):
            yield text.replace(node, name, Kind.VALUE, 0.3)
        for name in scope.holding(SEQUENCES):
            for new in (f"len({name})", f"{name}[0]"):
                yield text.replace(node, new, Kind.VALUE, 0.3)
        if isinstance(scope.parent_of[node], ast.Assign):
            # The start of a search for the largest or the smallest.
            for new in ('float("-inf")', 'float("inf")'):
                yield text.replace(node, new, Kind.VALUE, 0.25)
    elif isinstance(value, str) and not isinstance(scope.parent_of[node], (ast.Expr, ast.JoinedStr)):
        yield from other_texts(scope, node, value)


def other_texts(scope: Scope, node: ast.Constant, value: str) -> Iterator[Edit]:
    text = scope.text
    if value in ("True", "False", "None") or value.isdecimal():
        yield text.replace(node, value, Kind.VALUE, 0.9)
    for other in unique([value.lower(), value.capitalize(), value.strip(), value + " ", ""]):
        if other != value:
            yield text.replace(node, repr(other), Kind.VALUE, 0.3)
    neighbours = [each for each in scope.nodes if isinstance(each, ast.Constant) and isinstance(each.value, str)]
    neighbours.sort(key=lambda each: abs(each.lineno - node.lineno))
    for other in unique([text.of(each) for each in neighbours])[:MOST_TEXTS_TRIED]:
        yield text.replace(node, other, Kind.VALUE, 0.4)


def other_operations(scope: Scope, node: ast.BinOp) -> Iterator[Edit]:
    text = scope.text
    sign = OPERATORS.get(type(node.op), "")
    for other in MISTAKEN_FOR.get(sign, []):
        yield text.replace_between(node.left, node.right, sign, other, Kind.OPERATOR, 0.75)
    yield text.swap(node.left, node.right, 0.6)
    for kept, dropped in ((node.left, node.right), (node.right, node.left)):
        if sign in ("+", "-") and text.of(dropped) == "1":
            yield text.replace(node, text.of(kept), Kind.OFF_BY_ONE, 0.85)
        else:
            yield text.replace(node, text.of(kept), Kind.OPERATOR, 0.35)
    if sign in ("+", "-") and isinstance(node.right, ast.BinOp):
        # `a + b / 2` for `(a + b) / 2`.
        inner = node.right.left
        start, end = text.start(node), text.end(inner)
        yield Edit(start, end, f"({text.between(start, end)})", Kind.ORDER, 0.7, node.lineno)
    if sign == "+":
        yield from as_one_item(scope, node.right)
    if sign == "*" and isinstance(node.left, ast.List) and "[" in text.of(node.left)[1:]:
        # `[row] * n` has one row n times.
        rows = f"[{text.of(node.left)[1:-1]} for _ in range({text.of(node.right)})]"
        yield text.replace(node, rows, Kind.VALUE, 0.9)


def other_updates(scope: Scope, node: ast.AugAssign) -> Iterator[Edit]:
    sign = OPERATORS.get(type(node.op), "")
    for other in [*MISTAKEN_FOR.get(sign, []), ""]:
        yield scope.text.replace_between(node.target, node.value, f"{sign}=", f"{other}=", Kind.OPERATOR, 0.7)
    if sign == "+":
        target, value = scope.text.of(node.target), scope.text.of(node.value)
        yield scope.text.replace(node, f"{target} = {value} + {target}", Kind.ORDER, 0.4)
        yield from as_one_item(scope, node.value)


def as_one_item(scope: Scope, node: ast.expr) -> Iterator[Edit]:
    """`items + item` adds what is in the item, or fails."""
    for pattern in ("({},)", "[{}]", "str({})"):
        if not isinstance(node, ast.Constant):
            yield scope.text.replace(node, pattern.format(scope.text.of(node)), Kind.VALUE, 0.45)


def other_displays(scope: Scope, node: ast.List | ast.Tuple) -> Iterator[Edit]:
    text = scope.text
    for left, right in zip(node.elts, node.elts[1:4]):
        yield text.swap(left, right, 0.5)
    inside = ", ".join(text.of(item) for item in node.elts)
    other = f"[{inside}]" if isinstance(node, ast.Tuple) else f"({inside}{',' * (len(node.elts) == 1)})"
    if isinstance(node.ctx, ast.Load) and len(node.elts) < 4:
        yield text.replace(node, other, Kind.VALUE, 0.5)
        if len(node.elts) == 1:
            yield text.replace(node, "[]" if isinstance(node, ast.List) else "()", Kind.VALUE, 0.62)
            yield text.replace(node, inside, Kind.VALUE, 0.5)
        elif not node.elts:
            for new in ("0", '""', "[[]]", *(f"[{name}]" for name in scope.variables)):
                yield text.replace(node, new, Kind.VALUE, 0.25)


def adjusted(scope: Scope, node: ast.expr) -> Iterator[Edit]:
    """The value with something done to it that was forgotten."""
    text = scope.text
    old = text.of(node)
    is_atom = not isinstance(node, ast.BinOp)
    patterns: list[tuple[str, Kind, float]] = []
    if scope.may_be(node, NUMBERS):
        patterns += [(f"{old} {sign} 1", Kind.OFF_BY_ONE, 0.65) for sign in "+-"]
        patterns += [(f"{function}({old})", Kind.CALL, 0.2) for function in ("abs", "int", "str")]
        for sign in "+-*":
            # A function that calls itself must pass on what is left to do.
            weight = 0.5 if sign != "*" and is_passed_to_itself(scope, node) else 0.1
            patterns += [(f"{old} {sign} {name}", Kind.OPERATOR, weight) for name in scope.holding(NUMBERS)]
        if isinstance(node, ast.Name):
            patterns += [(f"{name}[{old}]", Kind.INDEX, 0.35) for name in scope.holding(SEQUENCES)]
        patterns += [(f"len({name})", Kind.VALUE, 0.15) for name in scope.holding(SEQUENCES)]
        if not is_atom:
            patterns.append((f"max(0, {old})", Kind.CALL, 0.12))
    parent = scope.parent_of[node]
    if isinstance(parent, (ast.For, ast.comprehension)) and parent.iter is node:
        patterns += [(new, Kind.CALL, 0.6) for new in ways_through(scope, node)]
        if old in scope.holding({"int"}) or old.startswith("len("):
            patterns.append((f"range({old})", Kind.CALL, EVIDENT))
    if not isinstance(node, ast.Name):
        patterns += [(name, Kind.VARIABLE, 0.12) for name in scope.variables]
    elif isinstance(parent, ast.Assign) and scope.may_be(node, {"list", "dict", "set"}):
        # Two names for one list.
        patterns.append((f"{old}.copy()", Kind.CALL, 0.6))
    if scope.may_be(node, COLLECTIONS):
        functions = ["len({})", "list({})", "tuple({})", "sorted({})"]
        patterns += [(function.format(old), Kind.CALL, 0.25) for function in functions]
    if scope.may_be(node, SEQUENCES) and is_atom:
        patterns += [(f"{old}[{part}]", Kind.INDEX, 0.3) for part in ("0", "1", "-1", "1:", ":-1", "::-1")]
        for name in scope.holding({"int"}):
            patterns += [(f"{old}[{part}]", Kind.INDEX, 0.15) for part in (name, f"{name}:", f":{name}")]
    if scope.may_be(node, {"str"}) and is_atom and scope.holding({"str"}):
        patterns += [(f"{old}.{method}()", Kind.CALL, 0.25) for method in ("lower", "strip")]
        patterns += [(f"{function}({old})", Kind.CALL, 0.25) for function in ("int", "float")]
    for new, kind, weight in patterns:
        yield text.replace(node, new, kind, weight)


def is_passed_to_itself(scope: Scope, node: ast.expr) -> bool:
    call = scope.parent_of[node]
    return isinstance(call, ast.Call) and scope.text.of(call.func) == getattr(scope.root, "name", None)


def ways_through(scope: Scope, node: ast.expr) -> Iterator[str]:
    """What a loop over this value may be meant to go through."""
    old = scope.text.of(node)
    if scope.may_be(node, {"int"}) and not old.startswith("range"):
        yield f"range({old})"
    if old.endswith((".keys()", ".items()")):
        yield f"list({old})"
    if isinstance(node, ast.Name):
        yield from (f"range(len({old}))", f"enumerate({old})")
        for kind, ways in WAYS_THROUGH.items():
            yield from (way.format(old) for way in ways if old in scope.holding({kind}))
