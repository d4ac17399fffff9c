"""Finds a call by which a function comes to call itself, directly or through others."""

from __future__ import annotations

import ast

from .members import Members, imports_behind
from .scopes import FUNCTIONS, Module, Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator


class Calls:
    """Which function calls which. Where several classes have the method, a call counts only `if_in_doubt`."""

    def __init__(self, work: Work, members: Members, if_in_doubt: bool) -> None:
        self.work = work
        self.members = members
        self.if_in_doubt = if_in_doubt
        self.callees: dict[ast.AST, set[ast.AST]] = {}
        self.sites: list[tuple[Module, ast.AST, ast.AST, ast.AST]] = []
        for module in work.modules:
            for node in module.parent_of:
                caller = caller_at(module, node) if is_called_or_passed(module, node) else None
                if caller:
                    for callee in self.functions_meant(module, node):
                        self.callees.setdefault(caller, set()).add(callee)
                        self.sites.append((module, node, caller, callee))

    def recursive(self) -> Iterator[tuple[Module, ast.AST]]:
        reached: dict[ast.AST, set[ast.AST]] = {}
        for module, site, caller, callee in self.sites:
            if callee not in reached:
                reached[callee] = self.reached_from(callee)
            if caller in reached[callee]:
                yield module, site

    def reached_from(self, function: ast.AST) -> set[ast.AST]:
        reached = {function}
        pending = [function]
        while pending:
            new = self.callees.get(pending.pop(), set()) - reached
            reached |= new
            pending += new
        return reached

    def functions_meant(self, module: Module, node: ast.AST) -> list[ast.AST]:
        if isinstance(node, ast.Name):
            return [function for binding in module.bindings_of(node) for function in self.bound_by(module, binding)]
        if not isinstance(node, ast.Attribute) or not self.members.is_own(module, node):
            return []
        if imports_behind(module, node):
            return self.at_the_top(node.attr)
        return self.methods_meant(module, node)

    def bound_by(self, module: Module, binding: ast.AST) -> list[ast.AST]:
        """The functions that run when the name is called."""
        if isinstance(binding, ast.alias):
            return self.at_the_top(binding.name) if binding in self.work.own_imports else []
        if isinstance(binding, ast.ClassDef):
            return module.inside[binding].bindings.get("__init__", [])
        value = module.value_of(binding) or binding
        candidates = module.bindings_of(value) if isinstance(value, ast.Name) else [value]
        return [candidate for candidate in candidates if isinstance(candidate, FUNCTIONS)]

    def at_the_top(self, name: str) -> list[ast.AST]:
        return [binding for module in self.work.modules for binding in module.top.bindings.get(name, [])]

    def methods_meant(self, module: Module, attribute: ast.Attribute) -> list[ast.AST]:
        methods = self.members.methods.get(attribute.attr, [])
        receiver = attribute.value
        if isinstance(receiver, ast.Call) and isinstance(receiver.func, ast.Name) and receiver.func.id == "super":
            return []
        if isinstance(receiver, ast.Name):
            classes = module.bindings_of(receiver)
            if receiver.id in ("self", "cls"):
                classes = [scope.node for scope in module.scope_of[attribute].outwards()]
            for node in classes:
                if isinstance(node, ast.ClassDef) and attribute.attr in module.inside[node].bindings:
                    return module.inside[node].bindings[attribute.attr]
        return methods if len(methods) == 1 or self.if_in_doubt else []


def is_called_or_passed(module: Module, node: ast.AST) -> bool:
    """Whether it is `f` in `f(x)`, `map(f, xs)` or `max(xs, key=f)`. A class that is passed is seldom called."""
    if not isinstance(node, (ast.Name, ast.Attribute)):
        return False
    if module.is_called(node):
        return True
    is_a_class = isinstance(node, ast.Name) and any(isinstance(each, ast.ClassDef) for each in module.bindings_of(node))
    return isinstance(module.parent_of[node], (ast.Call, ast.keyword)) and not is_a_class


def caller_at(module: Module, node: ast.AST) -> ast.AST | None:
    """The function around the node. A lambda without a name is part of the function around it."""
    for scope in module.scope_of[node].outwards():
        is_nameless = isinstance(scope.node, ast.Lambda) and module.value_of(scope.node) is None
        if isinstance(scope.node, FUNCTIONS) and not is_nameless:
            return scope.node
    return None
