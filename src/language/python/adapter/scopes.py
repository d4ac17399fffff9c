"""The syntax trees of a solution's files, and what each name in them refers to."""

from __future__ import annotations

import ast
import os

from . import places
from .errors import UNREADABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# A hint at a type is never run, so it uses nothing.
TYPE_HINTS = ("annotation", "returns")
LARGEST_FILE = 8 << 20
MOST_FILES = 500


class Scope:
    """The names of a module, a class, a function or a comprehension."""

    def __init__(self, node: ast.AST, outer: Scope | None) -> None:
        self.node = node
        self.outer = outer
        self.top: Scope = outer.top if outer else self
        # For each name, the nodes that give it a value.
        self.bindings: dict[str, list[ast.AST]] = {}
        self.globals: set[str] = set()
        self.nonlocals: set[str] = set()

    def bind(self, name: str, node: ast.AST) -> None:
        if name not in self.nonlocals:
            (self.top if name in self.globals else self).bindings.setdefault(name, []).append(node)

    def owner_of(self, name: str) -> Scope | None:
        """The scope whose variable `name` is, seen from this one."""
        for scope in self.outwards():
            if name in scope.globals:
                return self.top if name in self.top.bindings else None
            if name in scope.bindings and (scope is self or not isinstance(scope.node, ast.ClassDef)):
                return scope
        return None

    def outwards(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.outer


class Module:
    """One file. Making it raises one of `UNREADABLE` if Python cannot read it."""

    def __init__(self, path: str, text: bytes | None = None) -> None:
        self.path = path
        with open(path, "rb") as file:
            self.tree = ast.parse(text or file.read(LARGEST_FILE), path)
        self.top = Scope(self.tree, None)
        # Every node, in the order of the text, with the scope in which it is evaluated.
        self.scope_of: dict[ast.AST, Scope] = {}
        self.parent_of: dict[ast.AST, ast.AST] = {}
        # The scope that each function, class and comprehension opens.
        self.inside: dict[ast.AST, Scope] = {}
        pending: list[ast.AST] = [self.tree]
        self.scope_of[self.tree] = self.top
        while pending:
            pending += reversed(self.visit(pending.pop()))

    def visit(self, node: ast.AST) -> list[ast.AST]:
        """Notes what the node binds, and gives its children."""
        scope = self.scope_of[node]
        self.note_bindings(node, scope)
        if isinstance(node, (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef)):
            self.inside[node] = Scope(node, scope)
        children = []
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in TYPE_HINTS:
                    self.parent_of[child] = node
                    self.scope_of[child] = self.scope_of_child(node, field, child)
                    children.append(child)
        return children

    def scope_of_child(self, node: ast.AST, field: str, child: ast.AST) -> Scope:
        """Defaults, decorators, base classes and a comprehension's first iterable are evaluated outside."""
        scope = self.scope_of[node]
        if isinstance(child, ast.arg):
            return self.inside[self.parent_of[node]]
        if isinstance(node, COMPREHENSIONS) or (node in self.inside and field == "body"):
            return self.inside[node]
        whole = self.parent_of.get(node)
        if field == "iter" and isinstance(whole, COMPREHENSIONS) and whole.generators[0] is node:
            return self.scope_of[whole]
        if isinstance(node, ast.NamedExpr) and field == "target":
            return next(outer for outer in scope.outwards() if not isinstance(outer.node, COMPREHENSIONS))
        return scope

    def note_bindings(self, node: ast.AST, scope: Scope) -> None:
        if isinstance(node, ast.Global):
            scope.globals.update(node.names)
        elif isinstance(node, ast.Nonlocal):
            scope.nonlocals.update(node.names)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            scope.bind(node.id, node)
        elif isinstance(node, ast.arg):
            scope.bind(node.arg, node)
        elif isinstance(node, ast.alias):
            scope.bind(node.asname or node.name.partition(".")[0], node)
        else:
            # Definitions, `except … as` and the captures of `match`.
            name = getattr(node, "name", None) or getattr(node, "rest", None)
            if isinstance(name, str):
                scope.bind(name, node)

    def bindings_of(self, name: ast.Name) -> list[ast.AST]:
        owner = self.scope_of[name].owner_of(name.id)
        return owner.bindings[name.id] if owner else []

    def value_of(self, binding: ast.AST) -> ast.AST | None:
        """What is assigned, if `binding` is the whole target of an assignment."""
        parent = self.parent_of[binding]
        return parent.value if isinstance(parent, (ast.Assign, ast.AnnAssign, ast.NamedExpr)) else None

    def is_called(self, node: ast.AST) -> bool:
        parent = self.parent_of[node]
        return isinstance(parent, ast.Call) and parent.func is node


class Work:
    """A solution's main file, and those of the student's other modules that it leads to."""

    def __init__(self, path: str, edited: dict[str, bytes]) -> None:
        """`edited` has texts that stand in for files, by their paths."""
        self.path = path
        self.edited = edited
        self.root = os.path.dirname(path)
        for _ in range(places.package_depth()):
            self.root = os.path.dirname(self.root)
        self.prelude = os.path.splitext(os.path.basename(os.environ.get("GRADER_PRELUDE", "")))[0]
        self.modules = [Module(path, edited.get(path))]
        # The imports that bring in the student's own code, by each name that they list.
        self.own_imports: set[ast.alias] = set()
        self.seen = {path}
        for module in self.modules:
            for node, parent in module.parent_of.items():
                if isinstance(node, ast.alias):
                    self.follow(module, parent, node)

    def follow(self, module: Module, statement: ast.AST, alias: ast.alias) -> None:
        parts = dotted_name(statement, alias).split(".")
        for file in self.files_for(module, getattr(statement, "level", 0), parts):
            self.own_imports.add(alias)
            if file not in self.seen and len(self.seen) < MOST_FILES:
                self.seen.add(file)
                try:
                    self.modules.append(Module(file, self.edited.get(file)))
                except (*UNREADABLE, OSError):
                    continue  # It cannot be imported either.

    def files_for(self, module: Module, level: int, parts: list[str]) -> Iterator[str]:
        """The student's files that importing this name would run."""
        if level:
            folders = [os.path.normpath(os.path.join(module.path, *[".."] * level))]
        elif parts[0] == self.prelude:
            folders = []
        elif parts[0] == os.path.basename(self.root):
            folders = [os.path.dirname(self.path), os.path.dirname(self.root)]
        else:
            folders = [os.path.dirname(self.path)]
        inside = os.path.join(os.path.realpath(self.root), "")
        for folder in folders:
            for count in range(0 if level else 1, len(parts) + 1):
                start = os.path.join(folder, *parts[:count])
                for file in (start + ".py", os.path.join(start, "__init__.py")):
                    if os.path.isfile(file) and os.path.realpath(file).startswith(inside):
                        yield file


def dotted_name(statement: ast.AST, alias: ast.alias) -> str:
    """What an import brings in, such as `os.path.join`."""
    module = getattr(statement, "module", None)
    return f"{module}.{alias.name}" if module else alias.name
