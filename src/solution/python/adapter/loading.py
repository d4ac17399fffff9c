"""Gets at the functions of a file, even one that starts its game as it loads.

The top level runs statement by statement. One that reaches the task's functions or `input` is the
program proper: it runs until it wants input, and nothing that goes wrong in it is held against the functions.
"""

from __future__ import annotations

import ast
import builtins
import sys
import types

from . import surroundings
from .streams import Stage, Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
TIME_TO_IMPORT = 9.0
TIME_FOR_THE_PROGRAM = 0.5
OLD_SYNTAX = ("Missing parentheses in call", "must be parenthesized", "inconsistent use of tabs", "leading zeros")


class LoadFailure(Exception):
    def __init__(self, fault: str, detail: str, place: dict[str, Any]) -> None:
        self.seen = {"fault": fault, "detail": detail, **place}


def mentioned(node: ast.AST) -> set[str]:
    return {getattr(child, "id", None) or getattr(child, "attr", "") for child in ast.walk(node)}


def does_nothing(step: ast.stmt) -> bool:
    return isinstance(step, ast.Pass) or isinstance(step, ast.Expr) and isinstance(step.value, ast.Constant)


class Source:
    def __init__(self, path: str, text: bytes, entry_points: Iterable[str], as_main: bool) -> None:
        self.path = path
        self.name = "__main__" if as_main else "__solution__"
        try:
            tree = ast.parse(text, path)
            compile(tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise self.unreadable(error, text) from None
        self.body = tree.body
        self.functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        self.hanging: set[int] = set()
        self.program = self.reaching(set(entry_points) | {"input", "raw_input", "stdin"})
        setattr(builtins, "__grader_stop__", Stop)
        for node in ast.walk(tree):
            if isinstance(node, ast.Try) and node.handlers:
                passes_on = ast.ExceptHandler(ast.Name("__grader_stop__", ast.Load()), None, [ast.Raise(None, None)])
                node.handlers.insert(0, ast.fix_missing_locations(ast.copy_location(passes_on, node.handlers[0])))
        flags = 0
        self.steps = []
        for node in tree.body:
            code = compile(ast.Module([node], []), path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & 0x1FE0000  # what `from __future__` has switched on
            self.steps.append((node, code, set() if isinstance(node, DEFINITIONS) else mentioned(node)))

    def unreadable(self, error: Exception, text: bytes) -> LoadFailure:
        detail, place = surroundings.describe(error), surroundings.place_of(self.path, error)
        lines = [line.split(b"#")[0].strip() for line in text.splitlines()]
        above = [line for line in lines[: place.get("line", 0)] if line][-2:]
        at_the_margin = not b"".join(text.splitlines()[place.get("line", 1) - 1 :][:1]).startswith((b" ", b"\t"))
        bodiless = any(line.startswith(b"def ") for line in above) and (at_the_margin or above[-1].startswith(b"def "))
        if "expected an indented block" in detail and bodiless or "unexpected EOF" in detail and bodiless:
            return LoadFailure("empty-body", detail, place)
        return LoadFailure("old-syntax" if any(sign in detail for sign in OLD_SYNTAX) else "syntax", detail, place)

    def reaching(self, names: set[str]) -> set[str]:
        """These names, and those of the definitions that lead to them."""
        uses = {node.name: mentioned(node) for node in self.body if isinstance(node, DEFINITIONS)}
        while True:
            more = {name for name, used in uses.items() if used & names} - names
            if not more:
                return names
            names = names | more

    def load(self, stage: Stage, seconds: float) -> dict[str, Any]:
        module = sys.modules[self.name] = types.ModuleType(self.name)
        module.__file__ = self.path
        program_began = False
        for index, (node, code, names) in enumerate(self.steps):
            if index in self.hanging:
                continue
            is_program = bool(names & self.program)
            program_began |= is_program
            forgiven = program_began and not isinstance(node, (ast.Import, ast.ImportFrom))
            # An opening question, such as a name, gets an answer that is both a word and a number.
            is_question = isinstance(node, (ast.Assign, ast.Expr)) and names & self.program == {"input"}
            limit = TIME_TO_IMPORT if isinstance(node, (ast.Import, ast.ImportFrom)) else seconds
            if (
                is_program
                and not isinstance(node, (ast.Assign, ast.AnnAssign))
                or forgiven
                and isinstance(node, ast.While)
            ):
                limit = TIME_FOR_THE_PROGRAM
            try:
                try:
                    stage.begin(["1"] if is_question else [], limit)
                    exec(code, module.__dict__)
                finally:
                    stage.end()
            except BaseException as error:
                reason = error.args[0] if isinstance(error, Stop) else None
                if forgiven or reason == "input":
                    program_began = True
                    self.hanging |= {index} if reason in ("timeout", "output") else set()
                    continue
                fault = "load-timeout" if reason else "load-exit" if isinstance(error, SystemExit) else "load-raised"
                raise LoadFailure(
                    fault, surroundings.describe(error), surroundings.place_of(self.path, error)
                ) from None
        return module.__dict__

    def filled_by(self, function: str) -> list[str]:
        """The globals to which the file assigns what this function returns."""
        found = []
        for top in self.body:
            shared = {name for node in ast.walk(top) if isinstance(node, ast.Global) for name in node.names}
            for node in ast.walk(top):
                if (
                    isinstance(node, ast.Assign)
                    and isinstance(node.value, ast.Call)
                    and getattr(node.value.func, "id", "") == function
                ):
                    names = [target.id for target in node.targets if isinstance(target, ast.Name)]
                    found += [name for name in names if name in shared or not isinstance(top, DEFINITIONS)]
        return found

    def stub_kind(self, function: str) -> str | None:
        """Is "empty" if the body does nothing, and "trivial" if it only returns a parameter, None or blank lists."""
        node = self.functions.get(function)
        if node is None or node.decorator_list:
            return None
        body = [step for step in node.body if not does_nothing(step)]
        if not body or isinstance(body[0], ast.Raise) and "NotImplementedError" in mentioned(body[0]):
            return "empty"
        params = {param.arg for param in node.args.args}
        if not params or not isinstance(body[0], ast.Return):
            return None
        value = body[0].value
        if isinstance(value, ast.List):
            parts = [part for part in ast.walk(value) if not isinstance(part, (ast.List, ast.Load))]
            return "trivial" if all(isinstance(part, ast.Constant) and not part.value for part in parts) else None
        returns_none = value is None or isinstance(value, ast.Constant) and value.value is None
        return "trivial" if returns_none or getattr(value, "id", None) in params else None
