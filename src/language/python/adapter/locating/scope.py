"""A function, or a file's top level, with what is known of its variables."""

from __future__ import annotations

import ast
import builtins
from typing import Dict, Iterator, Set

from .edit import Text

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
DECLARATIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
NUMBERS = {"int", "float"}
SEQUENCES = {"list", "tuple", "str", "range"}
COLLECTIONS = SEQUENCES | {"dict", "set", "frozenset", "deque", "Counter", "defaultdict"}

# For each variable, the names of the types that it was seen to hold.
Types = Dict[str, Set[str]]


class Scope:
    """The statements of one function, without those of the functions inside it."""

    def __init__(self, root: ast.AST, text: Text, types: dict[str, Types], outer: Scope | None) -> None:
        self.root = root
        self.text = text
        self.types_by_function = types
        self.types = types.get(getattr(root, "name", "<module>"), {})
        self.parent_of: dict[ast.AST, ast.AST] = {}
        self.nodes = list(self.own_nodes(root))
        self.parameters: list[str] = []
        if isinstance(root, FUNCTIONS):
            self.parameters = [each.arg for each in root.args.args if each.arg not in ("self", "cls")]
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        assigned = [name.id for name in names if isinstance(name.ctx, ast.Store)]
        inherited = outer.variables if outer and isinstance(outer.root, FUNCTIONS) else []
        self.variables: list[str] = unique(self.parameters + assigned + inherited)
        # Where several variables do equally well, one that the function has computed is likelier than an argument.
        self.own_first: list[str] = unique(assigned + self.variables)
        defined = [node.name for node in self.nodes if isinstance(node, FUNCTIONS)]
        self.functions: list[str] = unique(defined + (outer.functions if outer else []))
        self.known_names: set[str] = {*self.variables, *self.functions, *self.other_names()}
        self.attributes: dict[str, list[str]] = outer.attributes if outer else attributes_by_owner(root)
        # The line before which an import goes.
        self.top: int = outer.top if outer else first_line_of_code(root)
        self.known_names |= outer.known_names if outer else set(dir(builtins))

    def own_nodes(self, parent: ast.AST) -> Iterator[ast.AST]:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, (ast.arguments, ast.expr_context)) or self.is_misplaced(node):
                continue
            self.parent_of[node] = parent
            yield node
            if not isinstance(node, FUNCTIONS):
                yield from self.own_nodes(node)

    def is_misplaced(self, node: ast.AST) -> bool:
        """Before 3.12, the tree may give wrong positions inside an f-string."""
        if not isinstance(node, ast.FormattedValue):
            return False
        names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
        return not names or any(self.text.of(name) != name.id for name in names)

    def other_names(self) -> Iterator[str]:
        """Names that exist, and that no edit puts in place of a variable."""
        yield from ("self", "cls")
        for node in self.nodes:
            if isinstance(node, ast.alias):
                yield (node.asname or node.name).partition(".")[0]
            elif isinstance(node, ast.ClassDef):
                yield node.name

    def inner_scopes(self) -> list[Scope]:
        functions = [node for node in self.nodes if isinstance(node, FUNCTIONS)]
        return [Scope(node, self.text, self.types_by_function, self) for node in functions]

    def is_called(self, node: ast.expr) -> bool:
        parent = self.parent_of[node]
        return isinstance(parent, ast.Call) and parent.func is node

    def holding(self, kinds: set[str]) -> list[str]:
        """The variables that were seen to hold one of these types."""
        return [name for name in self.variables if self.types.get(name, set()) & kinds]

    def may_be(self, node: ast.expr, kinds: set[str]) -> bool:
        """False only where the expression is known to be of another type."""
        if isinstance(node, ast.Name):
            return node.id not in self.types or bool(self.types[node.id] & kinds)
        if isinstance(node, ast.Constant):
            return type(node.value).__name__ in kinds
        if isinstance(node, ast.BinOp):
            return self.may_be(node.left, kinds)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "len":
            return "int" in kinds
        if isinstance(node, (ast.List, ast.Tuple, ast.ListComp)):
            return "list" in kinds
        return isinstance(node, (ast.Call, ast.Subscript, ast.Attribute, ast.UnaryOp))

    def are_alike(self, one: str, other: str) -> bool:
        """Whether two variables may hold the same type."""
        return one not in self.types or other not in self.types or bool(self.types[one] & self.types[other])


def attributes_by_owner(root: ast.AST) -> dict[str, list[str]]:
    """The attributes to which the file assigns, by the variable that has them."""
    attributes: dict[str, list[str]] = {}
    for node in ast.walk(root):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and isinstance(node.value, ast.Name):
            attributes[node.value.id] = unique([*attributes.get(node.value.id, []), node.attr])
    return attributes


def first_line_of_code(module: ast.AST) -> int:
    """The line of the file's first statement after its docstring and its imports."""
    for node in ast.iter_child_nodes(module):
        if isinstance(node, ast.stmt) and not isinstance(node, (ast.Import, ast.ImportFrom)) and not is_docstring(node):
            return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return 1


def is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def working(block: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that do more than declare or describe."""
    return [each for each in block if not isinstance(each, DECLARATIONS) and not is_docstring(each)]


def unique(names: list[str]) -> list[str]:
    return list(dict.fromkeys(names))


def all_scopes(tree: ast.Module, text: Text, types: dict[str, Types]) -> list[Scope]:
    scopes = [Scope(tree, text, types, None)]
    for scope in scopes:
        scopes += scope.inner_scopes()
    return scopes
