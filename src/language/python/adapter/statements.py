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
# Among the entry points, it stands for all functions and classes of the file.
EVERY_DEFINITION = "*"
LEAVES = (ast.Name, ast.Constant)


def nodes_in(root: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, but faster, and without the `Load` and `Store` of names. Every load of a file walks all of it."""
    nodes = [root]
    for node in nodes:
        if type(node) in LEAVES:
            continue
        for field in node._fields:
            value = getattr(node, field, None)
            if type(value) is list:
                nodes += [item for item in value if isinstance(item, ast.AST)]
            elif isinstance(value, ast.AST):
                nodes.append(value)
    return nodes


def names_among(nodes: list[ast.AST]) -> set[str]:
    """The variables and attributes that are mentioned."""
    variables = {node.id for node in nodes if type(node) is ast.Name}
    return variables | {node.attr for node in nodes if type(node) is ast.Attribute}


def changed_by(node: ast.AST) -> str | None:
    """The variable that this node assigns to, in whole or in part, or calls a method of for its effect."""
    if isinstance(getattr(node, "ctx", None), ast.Store):
        target = node
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and isinstance(node.value.func, ast.Attribute):
        target = node.value.func
    else:
        return None
    while isinstance(target, (ast.Attribute, ast.Subscript)):
        target = target.value
    return target.id if isinstance(target, ast.Name) else None


class Statement:
    """A statement at the top level, with all that is nested in it."""

    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        self.nodes = nodes_in(node)
        self.mentioned = names_among(self.nodes)
        # What running it uses. The body of a definition runs only later.
        self.used = set() if isinstance(node, DEFINITIONS) else self.mentioned

    def changed(self) -> set[str]:
        return {name for name in map(changed_by, self.nodes) if name}

    def declared_global(self) -> set[str]:
        return {name for node in self.nodes if isinstance(node, ast.Global) for name in node.names}

    def own_variables(self) -> set[str]:
        """The parameters and local variables of a definition."""
        parameters = {node.arg for node in self.nodes if isinstance(node, ast.arg)}
        assigned = {node.id for node in self.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        return (parameters | assigned) - self.declared_global()

    def called(self) -> set[str]:
        """The functions that it calls by their plain names."""
        calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        return {call.func.id for call in calls if isinstance(call.func, ast.Name)}

    def globals_assigned_from(self, function: str) -> list[str]:
        """The globals to which it assigns what `function` returns."""
        if function not in self.mentioned:
            return []
        names = []
        for node in self.nodes:
            if not isinstance(node, ast.Assign) or not isinstance(node.value, ast.Call):
                continue
            if isinstance(node.value.func, ast.Name) and node.value.func.id == function:
                names += [target.id for target in node.targets if isinstance(target, ast.Name)]
        if names and isinstance(self.node, DEFINITIONS):
            shared = self.declared_global()
            return [name for name in names if name in shared]
        return names

    def only_defines_a_function(self) -> bool:
        """Whether it is a `def` that evaluates nothing: no decorator, default value or annotation."""
        node = self.node
        if not isinstance(node, ast.FunctionDef) or node.decorator_list or node.returns:
            return False
        return all(isinstance(part, (ast.arguments, ast.arg)) for part in nodes_in(node.args))


class Outline:
    """Which of a file's definitions lead to which. `entry_points` are the names of the task's functions."""

    def __init__(self, statements: list[Statement], entry_points: Iterable[str]) -> None:
        self.definitions = {each.node.name: each for each in statements if isinstance(each.node, DEFINITIONS)}
        self.entry_points = set(entry_points)
        if EVERY_DEFINITION in self.entry_points:
            self.entry_points |= self.definitions.keys()
        self.reaching_the_task = self.reaching(self.entry_points)
        self.reaching_input = self.reaching(USER_INPUT)
        # A statement that uses one of these names is part of the program proper.
        self.program = self.reaching_the_task | self.reaching_input
        # The task's functions and their helpers.
        self.tasks_own = self.reached_from(self.entry_points)
        # Found on demand, and kept for a file that is loaded again for each call.
        self.known_to_prepare: dict[Statement, bool] = {}
        self.known_calls: set[str] | None = None

    def reaching(self, names: set[str]) -> set[str]:
        """These names, and those of the definitions that lead to them."""
        while True:
            more = {name for name, definition in self.definitions.items() if definition.mentioned & names} - names
            if not more:
                return names
            names = names | more

    def reached_from(self, names: set[str]) -> set[str]:
        """The definitions that these names lead to."""
        reached: set[str] = set()
        pending = list(names)
        while pending:
            name = pending.pop()
            if name in self.definitions and name not in reached:
                reached.add(name)
                pending += self.definitions[name].mentioned
        return reached

    def prepares(self, statement: Statement) -> bool:
        """Whether the statement fills a global that the task's functions use, such as a table."""
        if statement not in self.known_to_prepare:
            self.known_to_prepare[statement] = bool(self.filled_by(statement) & self.needed_by_the_task())
        return self.known_to_prepare[statement]

    def filled_by(self, statement: Statement) -> set[str]:
        """The globals that the statement changes, itself or through definitions that are not the task's."""
        filled = statement.changed()
        for name in self.reached_from(statement.mentioned) - self.tasks_own:
            definition = self.definitions[name]
            filled |= definition.changed() - definition.own_variables()
        return filled

    def needed_by_the_task(self) -> set[str]:
        needed: set[str] = set()
        for name in self.tasks_own:
            definition = self.definitions[name]
            needed |= definition.mentioned - definition.own_variables()
        return needed

    def called_by_the_task(self) -> set[str]:
        """The task's functions, and the names that they call."""
        if self.known_calls is None:
            self.known_calls = self.entry_points.union(*(self.definitions[name].called() for name in self.tasks_own))
        return self.known_calls
