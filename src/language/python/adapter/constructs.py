"""The constructs and operators that a rule on the source can name, and the nodes that are a use of each."""

from __future__ import annotations

import ast

LOOP_STATEMENTS = ("For", "AsyncFor")
COMPREHENSIONS = ("ListComp", "SetComp", "DictComp", "GeneratorExp")
# By the names of the nodes' types, since an older Python lacks some.
NODES = {
    "while": ("While",),
    "for": (*LOOP_STATEMENTS, *COMPREHENSIONS),
    "for_statement": LOOP_STATEMENTS,
    "loop": ("While", *LOOP_STATEMENTS, *COMPREHENSIONS),
    "comprehension": COMPREHENSIONS,
    "if": ("If", "IfExp"),
    "match": ("Match",),
    "break": ("Break",),
    "continue": ("Continue",),
    "pass": ("Pass",),
    "def": ("FunctionDef", "AsyncFunctionDef"),
    "lambda": ("Lambda",),
    "class": ("ClassDef",),
    "return": ("Return",),
    "yield": ("Yield", "YieldFrom"),
    "async": ("AsyncFunctionDef",),
    "await": ("Await",),
    "global": ("Global",),
    "nonlocal": ("Nonlocal",),
    "import": ("Import", "ImportFrom"),
    "try": ("Try", "TryStar"),
    "except": ("ExceptHandler",),
    "raise": ("Raise",),
    "assert": ("Assert",),
    "with": ("With", "AsyncWith"),
    "del": ("Delete",),
    "slice": ("Slice",),
    "and": ("And",),
    "or": ("Or",),
    "not": ("Not",),
    "in": ("In", "NotIn"),
    "is": ("Is", "IsNot"),
    "+": ("Add",),
    "-": ("Sub",),
    "*": ("Mult",),
    "/": ("Div",),
    "//": ("FloorDiv",),
    "%": ("Mod",),
    "**": ("Pow",),
}
# These have no node of their own.
OTHERS = ("recursion", "elif", "else", "finally", "decorator")
# A library has a function of this name too, which a rule may mean.
ALSO_NAMES = ("slice",)


def is_construct(name: str) -> bool:
    return name in NODES or name in OTHERS


def part_that_uses(name: str, node: ast.AST) -> ast.AST | None:
    """The node, or the part of it to point at, if it is a use of the construct."""
    parts = [node, getattr(node, "op", None), *getattr(node, "ops", ())]
    if any(type(part).__name__ in NODES.get(name, ()) for part in parts):
        return None if is_boilerplate(node) else node
    lists = {"if": "ifs", "finally": "finalbody", "decorator": "decorator_list", "else": "orelse", "elif": "orelse"}
    found = getattr(node, lists.get(name, ""), None)
    first: ast.AST | None = found[0] if isinstance(found, list) and found else found or None
    is_elif = isinstance(node, ast.If) and isinstance(first, ast.If) and first.col_offset == node.col_offset
    return first if is_elif == (name == "elif") else None


def is_boilerplate(node: ast.AST) -> bool:
    """Whether it is `if __name__ == …` or `from __future__ import …`."""
    if isinstance(node, ast.If) and isinstance(node.test, ast.Compare):
        return isinstance(node.test.left, ast.Name) and node.test.left.id == "__name__"
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"
