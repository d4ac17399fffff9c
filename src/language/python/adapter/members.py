"""Tells the attributes of a student's own objects from those of Python's, as far as names can."""

from __future__ import annotations

import ast
from collections import Counter, deque

from .scopes import Module, Work

BUILT_IN_MEMBERS = {name for kind in (list, dict, set, str, int, float, deque, Counter) for name in dir(kind)}


class Members:
    """What the student's classes define, and which variables seem to hold their instances."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.classes: set[str] = set()
        # The methods of each name, in all classes.
        self.methods: dict[str, list[ast.AST]] = {}
        self.fields: set[str] = set()
        assignments = []
        for module in work.modules:
            for node, scope in module.scope_of.items():
                is_in_a_class = isinstance(scope.node, ast.ClassDef)
                if isinstance(node, ast.ClassDef):
                    self.classes.add(node.name)
                elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and is_in_a_class:
                    self.methods.setdefault(node.name, []).append(node)
                elif isinstance(getattr(node, "ctx", None), ast.Store):
                    assignments.append((last_name(node), module.value_of(node)))
                    if is_in_a_class or isinstance(node, ast.Attribute):
                        self.fields.add(last_name(node))
        self.holders = {"self", "cls", *self.classes}
        while True:
            more = {name for name, value in assignments if name and self.holds_own(value)} - self.holders
            if not more:
                break
            self.holders |= more

    def holds_own(self, node: ast.AST | None) -> bool:
        """Whether the expression seems to be one of the student's classes, or an instance of one."""
        if isinstance(node, ast.Call):
            return last_name(node.func) in self.classes
        if isinstance(node, ast.IfExp):
            return self.holds_own(node.body) or self.holds_own(node.orelse)
        return last_name(node) in self.holders

    def is_own(self, module: Module, attribute: ast.Attribute) -> bool:
        """Whether the attribute is one that the student has defined."""
        name = attribute.attr
        imports = imports_behind(module, attribute)
        if imports and isinstance(attribute.value, ast.Name):
            return all(alias in self.work.own_imports for alias in imports)
        if name not in self.methods and name not in self.fields:
            return False
        if name not in BUILT_IN_MEMBERS:
            return all(alias in self.work.own_imports for alias in imports)
        if name in self.fields and not module.is_called(attribute):
            return True
        return name in self.methods and self.holds_own(attribute.value)


def last_name(node: ast.AST | None) -> str:
    """`left` for `left` and for `self.left`. Empty for any other expression."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def imports_behind(module: Module, node: ast.AST) -> list[ast.alias]:
    """The imports that give `os` its value in `os.path.join`."""
    while isinstance(node, ast.Attribute):
        node = node.value
    bindings = module.bindings_of(node) if isinstance(node, ast.Name) else []
    return [binding for binding in bindings if isinstance(binding, ast.alias)]
