"""Sorts the statements at a file's top level into its program and what its functions need."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
# Names through which a program gets what its user types.
USER_INPUT = {"input", "raw_input", "stdin", "argv", "parse_args"}


def mentioned(node: ast.AST) -> set[str]:
    return {getattr(child, "id", None) or getattr(child, "attr", "") for child in ast.walk(node)}


def changed(node: ast.AST) -> set[str]:
    """The variables that are assigned to, in whole or in part, or have a method called for its effect."""
    names = set()
    for child in ast.walk(node):
        target: ast.AST | None = None
        if isinstance(getattr(child, "ctx", None), ast.Store):
            target = child
        elif isinstance(child, ast.Expr) and isinstance(child.value, ast.Call):
            target = child.value.func if isinstance(child.value.func, ast.Attribute) else None
        while isinstance(target, (ast.Attribute, ast.Subscript)):
            target = target.value
        if isinstance(target, ast.Name):
            names.add(target.id)
    return names


def own_variables(definition: ast.AST) -> set[str]:
    nodes = list(ast.walk(definition))
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    assigned = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return (parameters | assigned) - shared


class Outline:
    """What a file's definitions use. `entry_points` are the names of the task's functions."""

    def __init__(self, body: list[ast.stmt], entry_points: Iterable[str]) -> None:
        self.definitions = {node.name: node for node in body if isinstance(node, DEFINITIONS)}
        self.uses = {name: mentioned(node) for name, node in self.definitions.items()}
        self.entry_points = set(entry_points)
        self.reaching_the_task = self.reaching(self.entry_points)
        self.reaching_input = self.reaching(USER_INPUT)

    def reaching(self, names: set[str]) -> set[str]:
        """These names, and those of the definitions that lead to them."""
        while True:
            more = {name for name, used in self.uses.items() if used & names} - names
            if not more:
                return names
            names = names | more

    def reached_from(self, names: set[str]) -> set[str]:
        """The definitions that these names lead to."""
        reached = names & self.definitions.keys()
        while True:
            more = {used for name in reached for used in self.uses[name] if used in self.definitions} - reached
            if not more:
                return reached
            reached |= more

    def prepares(self, statement: ast.stmt) -> bool:
        """Whether the statement fills a global that the task's functions use, such as a table."""
        tasks_own = self.reached_from(self.entry_points)
        needed: set[str] = set()
        for name in tasks_own:
            needed |= self.uses[name] - own_variables(self.definitions[name])
        filled = changed(statement)
        for name in self.reached_from(mentioned(statement)) - tasks_own:
            filled |= changed(self.definitions[name]) - own_variables(self.definitions[name])
        return bool(filled & needed)

    def called_by_the_task(self) -> set[str]:
        """The task's functions, and the names that they call."""
        names = set(self.entry_points)
        for name in self.reached_from(self.entry_points):
            calls = [node.func for node in ast.walk(self.definitions[name]) if isinstance(node, ast.Call)]
            names |= {called.id for called in calls if isinstance(called, ast.Name)}
        return names
