"""Gets at the functions of a file, even one that starts its game as it loads.

The top level runs statement by statement. One that reaches the task's functions or `input` is the
program proper: it runs until it wants input, and nothing that goes wrong in it is held against the functions.
"""

from __future__ import annotations

import ast
import builtins

from . import surroundings
from .statements import DEFINITIONS, IMPORTS, Outline, changed, mentioned
from .streams import Stage, Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

TIME_TO_IMPORT = 9.0
TIME_FOR_THE_PROGRAM = 0.5
OLD_SYNTAX = ("Missing parentheses in call", "must be parenthesized", "inconsistent use of tabs", "leading zeros")


class LoadFailure(Exception):
    def __init__(self, fault: str, path: str, error: BaseException) -> None:
        self.error = error
        self.seen = {"fault": fault, "detail": surroundings.describe(error), **surroundings.place_of(path, error)}


def does_nothing(step: ast.stmt) -> bool:
    return isinstance(step, ast.Pass) or isinstance(step, ast.Expr) and isinstance(step.value, ast.Constant)


class Source:
    def __init__(self, path: str, text: bytes, entry_points: Iterable[str]) -> None:
        self.path = path
        try:
            tree = ast.parse(text, path)
            compile(tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise self.unreadable(error, text) from None
        self.body = tree.body
        self.functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        self.hanging: set[int] = set()
        self.outline = Outline(tree.body, entry_points)
        self.program = self.outline.reaching_the_task | self.outline.reaching_input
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
            return LoadFailure("empty-body", self.path, error)
        return LoadFailure("old-syntax" if any(sign in detail for sign in OLD_SYNTAX) else "syntax", self.path, error)

    def run_in(self, namespace: dict[str, Any], stage: Stage, seconds: float) -> None:
        """Runs the top level. A statement that is not part of the program may take `seconds`."""
        program_began = has_exited = False
        shadowed: dict[str, Any] = {}
        for index, (node, code, names) in enumerate(self.steps):
            is_dead_draft = has_exited and isinstance(node, DEFINITIONS) and node.name in namespace
            if index in self.hanging or is_dead_draft:
                continue
            program_began |= bool(names & self.program)
            if names & self.outline.reaching_the_task:
                self.note_what_it_may_shadow(node, namespace, shadowed)
            # An opening question, such as a name, gets an answer that is both a word and a number.
            is_question = isinstance(node, (ast.Assign, ast.Expr)) and names & self.program == {"input"}
            try:
                try:
                    stage.begin(["1"] if is_question else [], self.time_for(node, names, program_began, seconds))
                    exec(code, namespace)
                finally:
                    stage.end()
            except BaseException as error:
                reason = error.args[0] if isinstance(error, Stop) else None
                if not self.is_forgiven(error, node, names, namespace, program_began):
                    fault = "timeout" if reason else "exit" if isinstance(error, SystemExit) else "raised"
                    raise LoadFailure(f"load-{fault}", self.path, error) from None
                has_exited |= isinstance(error, SystemExit) and not program_began
                program_began = True
                if reason in ("timeout", "output"):
                    self.hanging.add(index)
        for name, function in shadowed.items():
            if not callable(namespace.get(name, function)):
                namespace[name] = function

    def note_what_it_may_shadow(self, node: ast.stmt, namespace: dict[str, Any], shadowed: dict[str, Any]) -> None:
        """After `sum = digit_sum(12)` the program has no more use for the function `sum`, but the task has."""
        if isinstance(node, ast.Assign):
            for name in changed(node) & self.outline.called_by_the_task():
                function = namespace.get(name, getattr(builtins, name, None))
                if callable(function):
                    shadowed[name] = function

    def time_for(self, node: ast.stmt, names: set[str], program_began: bool, seconds: float) -> float:
        if isinstance(node, IMPORTS):
            return max(seconds, TIME_TO_IMPORT)
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            return seconds
        may_never_end = names & self.program or program_began and isinstance(node, ast.While)
        if not may_never_end:
            return seconds
        is_needed = not names & self.outline.reaching_input and self.outline.prepares(node)
        return seconds if is_needed else TIME_FOR_THE_PROGRAM

    def is_forgiven(
        self, error: BaseException, node: ast.stmt, names: set[str], namespace: dict[str, Any], program_began: bool
    ) -> bool:
        """Whether the functions can be graded although this statement did not finish."""
        if isinstance(error, Stop) and error.args[0] == "input":
            return True
        if isinstance(node, IMPORTS):
            return False
        if isinstance(error, Stop) and not names & self.program and self.outline.prepares(node):
            return False  # A table that is half filled would show as wrong answers.
        if program_began:
            return True
        # Below the functions, `unittest.main()` or a missing input file ends the program and not them.
        entry_points = self.outline.entry_points & self.functions.keys()
        is_below = any(map(callable, namespace.values())) and entry_points <= namespace.keys()
        ends_the_program = (
            isinstance(error, SystemExit) or isinstance(error, OSError) and not self.outline.prepares(node)
        )
        return is_below and ends_the_program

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
