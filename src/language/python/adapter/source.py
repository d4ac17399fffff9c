"""A student's file, parsed and compiled one top-level statement at a time."""

from __future__ import annotations

import ast
import builtins

from . import errors, places
from .reports import Fault
from .stage import Stop
from .statements import Outline, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Iterable

    from .reports import Report

# Words of the syntax errors that Python 2 code gives.
OLD_SYNTAX = ("Missing parentheses in call", "must be parenthesized", "inconsistent use of tabs", "leading zeros")
# Words of those that a block without a body gives.
NO_BODY = ("expected an indented block", "unexpected EOF")
# The flags of compiled code that `from __future__` switches on.
FUTURE_FLAGS = 0x1FE0000
# The built-in name under which the student's code can see `Stop`.
STOP_NAME = "__grader_stop__"


class LoadFailure(Exception):
    """The file's functions cannot be called, because of `error`."""

    def __init__(self, fault: Fault, path: str, error: BaseException) -> None:
        self.error = error
        self.report: Report = {"fault": fault, "detail": errors.describe(error), **places.place_of(path, error)}


class Step:
    """A statement at the top level, ready to run."""

    def __init__(self, statement: Statement, code: CodeType) -> None:
        self.statement = statement
        self.code = code
        self.only_defines_a_function = statement.only_defines_a_function()
        # Once it has run out of time, later loads leave it out.
        self.hangs = False


class Source:
    """The parsed file. Making one raises `LoadFailure` if Python cannot read the text."""

    def __init__(self, path: str, text: bytes, entry_points: Iterable[str]) -> None:
        self.path = path
        try:
            tree = ast.parse(text, path)
            # Some errors show only when the file is compiled as a whole.
            compile(tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise LoadFailure(kind_of_syntax_error(path, text, error), path, error) from None
        self.functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        self.statements = [Statement(node) for node in tree.body]
        self.outline = Outline(self.statements, entry_points)
        setattr(builtins, STOP_NAME, Stop)
        self.steps = []
        flags = 0
        for statement in self.statements:
            let_stop_pass(statement)
            code = compile(ast.Module([statement.node], []), path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & FUTURE_FLAGS
            self.steps.append(Step(statement, code))

    def globals_assigned_from(self, function: str) -> list[str]:
        """The globals to which the file assigns what this function returns."""
        return [name for statement in self.statements for name in statement.globals_assigned_from(function)]


def let_stop_pass(statement: Statement) -> None:
    """Puts `except Stop: raise` first in every `try`, so that a bare `except` around `input()` cannot loop for ever."""
    for node in statement.nodes:
        if type(node) is ast.Try and node.handlers:
            handler = ast.ExceptHandler(ast.Name(STOP_NAME, ast.Load()), None, [ast.Raise(None, None)])
            ast.copy_location(handler, node.handlers[0])
            node.handlers.insert(0, ast.fix_missing_locations(handler))


def kind_of_syntax_error(path: str, text: bytes, error: Exception) -> Fault:
    description = errors.describe(error)
    line = places.place_of(path, error).get("line")
    if line and any(sign in description for sign in NO_BODY) and follows_a_bare_def(text, line):
        return Fault.EMPTY_BODY
    if any(sign in description for sign in OLD_SYNTAX):
        return Fault.OLD_SYNTAX
    return Fault.SYNTAX


def follows_a_bare_def(text: bytes, line: int) -> bool:
    """Whether the code up to this line ends in a `def`, or in a `def` and then a line that is not indented."""
    lines = text.splitlines()
    without_comments = [each.split(b"#")[0].strip() for each in lines[:line]]
    last_two = [code for code in without_comments if code][-2:]
    if not any(code.startswith(b"def ") for code in last_two):
        return False
    is_indented = line <= len(lines) and lines[line - 1].startswith((b" ", b"\t"))
    return not is_indented or last_two[-1].startswith(b"def ")
