"""Finds where a solution uses the names and constructs that the rules on its source are about."""

from __future__ import annotations

import ast
import builtins
import keyword

from . import constructs, errors, places
from .members import Members, imports_behind, last_name
from .recursion import Calls
from .scopes import Module, Work, dotted_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from .reports import Report

# Functions that take a name as text, and the position of that argument.
NAME_AS_TEXT = {"__import__": 0, "import_module": 0, "getattr": 1, "methodcaller": 0, "attrgetter": 0}


def fault_of_rule(name: str) -> str | None:
    """Why no source could use this, if none could."""
    parts = name.lstrip(".").split(".")
    if constructs.is_construct(name) or all(part.isidentifier() and not keyword.iskeyword(part) for part in parts):
        return None
    known = " ".join([*constructs.NODES, *constructs.OTHERS])
    return f"`{name}` is neither a name in Python nor one of these constructs: {known}"


def find(path: str, rules: list[dict[str, Any]], edited: dict[str, bytes] | None = None) -> dict[str, Any]:
    """The first use for each rule, or why the file cannot be read."""
    try:
        search = Search(Work(path, edited or {}))
    except errors.UNREADABLE as error:
        return {"unreadable": {"why": errors.describe(error), "place": places.place_of(path, error) or None}}
    return {"found": [search.first_use(**rule) for rule in rules]}


class Search:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.members = Members(work)

    def first_use(self, name: str, is_required: bool, is_tasks_function: bool) -> Report | None:
        """The first in the main file, if that has any."""
        uses = list(self.uses_of(name, is_required, counts_own=is_required and is_tasks_function))
        if not uses:
            return None
        module, node = min(uses, key=lambda use: (self.work.modules.index(use[0]), line_of(*use)))
        return places.place(self.work.path, module.path, line_of(module, node))

    def uses_of(self, name: str, is_required: bool, counts_own: bool) -> Iterator[tuple[Module, ast.AST]]:
        if name == "recursion":
            # Doubt goes in the student's favour.
            yield from Calls(self.work, self.members, if_in_doubt=is_required).recursive()
            return
        is_construct = constructs.is_construct(name)
        is_name = not is_construct or name in constructs.ALSO_NAMES
        for module in self.work.modules:
            for node in module.parent_of:
                part = constructs.part_that_uses(name, node) if is_construct else None
                if part and not isinstance(part, (ast.operator, ast.boolop, ast.unaryop, ast.cmpop)):
                    yield module, part
                elif is_name and as_searched(name) in self.names_used_by(module, node):
                    yield module, node
                elif counts_own and last_name(node) == name and module.is_called(node):
                    yield module, node

    def names_used_by(self, module: Module, node: ast.AST) -> list[str]:
        """Every way in which a rule may name what the node uses. Empty for what is the student's own."""
        if isinstance(node, ast.alias):
            return [] if node in self.work.own_imports else spellings(dotted_name(module.parent_of[node], node))
        if isinstance(node, ast.Call):
            text = name_given_as_text(node)
            return [*spellings(text), f".{text}"] if text else []
        if not isinstance(getattr(node, "ctx", None), ast.Load):
            return []
        if isinstance(node, ast.Name) and not self.is_own(module, node):
            libraries = [getattr(module.parent_of[star], "module", "") for star in module.top.bindings.get("*", [])]
            return [node.id, *(f"{library}.{node.id}" for library in libraries)]
        if isinstance(node, ast.Attribute) and not self.members.is_own(module, node):
            return [node.attr, f".{node.attr}", *full_names(module, node)]
        return []

    def is_own(self, module: Module, name: ast.Name) -> bool:
        """Whether the name means what the file itself has bound to it. An import counts where it stands."""
        scope = module.scope_of[name]
        owner = scope.owner_of(name.id)
        if owner is None:
            has_own_star = any(star in self.work.own_imports for star in module.top.bindings.get("*", []))
            return has_own_star and any(name.id in other.top.bindings for other in self.work.modules)
        if not hasattr(builtins, name.id) or not isinstance(owner.node, (ast.Module, ast.ClassDef)):
            return True
        # Outside a function, a built-in name keeps its meaning until the file binds it, which it may never do.
        bindings = owner.bindings[name.id]
        is_bound = (module.scope_of[each] is not owner or is_bound_before(module, each, name) for each in bindings)
        if scope is owner and not any(is_bound):
            return False
        return not module.is_called(name) or any(may_be_callable(module, each, name) for each in bindings)


def is_bound_before(module: Module, binding: ast.AST, name: ast.Name) -> bool:
    """In `sum = sum(xs)` it is not, although it stands further left."""
    last: Any = module.value_of(binding) or binding
    if isinstance(binding, ast.alias):
        last = module.parent_of[binding]
    return bool((last.end_lineno, last.end_col_offset) <= (name.lineno, name.col_offset))


def may_be_callable(module: Module, binding: ast.AST, name: ast.Name) -> bool:
    """Whether a call of the name may reach this binding. `sum = 0` in the file's tests does not hide `sum(xs)`."""
    if not isinstance(binding, ast.Name) or isinstance(module.value_of(binding), ast.Lambda):
        return True
    is_unconditional = module.parent_of.get(module.parent_of[binding]) is module.tree
    return is_unconditional and is_bound_before(module, binding, name)


def as_searched(name: str) -> str:
    """A rule's `list.sort` is the attribute `.sort`, since the type of a variable is not known."""
    owner, _, member = name.partition(".")
    return f".{member}" if member and isinstance(getattr(builtins, owner, None), type) else name


def spellings(dotted: str) -> list[str]:
    """`os`, `path` and `os.path` for the last of these."""
    parts = dotted.split(".")
    return parts + [".".join(parts[:count]) for count in range(2, len(parts) + 1)]


def full_names(module: Module, attribute: ast.Attribute) -> list[str]:
    """`math.sqrt` for `m.sqrt` after `import math as m`."""
    members: list[str] = []
    node: ast.AST = attribute
    while isinstance(node, ast.Attribute):
        members.insert(0, node.attr)
        node = node.value
    starts = [last_name(node)]
    for alias in imports_behind(module, attribute):
        statement = module.parent_of[alias]
        if alias.asname or isinstance(statement, ast.ImportFrom):
            starts.append(dotted_name(statement, alias))
    return [".".join([start, *members]) for start in starts if start]


def name_given_as_text(call: ast.Call) -> str:
    """`re` for `__import__("re")`."""
    position = NAME_AS_TEXT.get(last_name(call.func), len(call.args))
    argument = call.args[position] if position < len(call.args) else None
    return argument.value if isinstance(argument, ast.Constant) and isinstance(argument.value, str) else ""


def line_of(module: Module, node: ast.AST) -> int:
    while not hasattr(node, "lineno"):
        node = module.parent_of[node]
    # In a chain of calls over several lines, an attribute's name stands on its last.
    line: int = getattr(node, "end_lineno" if isinstance(node, ast.Attribute) else "lineno")
    return line
