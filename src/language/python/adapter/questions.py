"""Answers the grader's questions about code, a line of JSON for each. It asks them in `inspector.rs`.

None of them runs a solution.
"""

from __future__ import annotations

import dis
import importlib
import json
import os
import sys
import types
import warnings

from . import errors
from .channel import Channel
from .encoding import without_surrogates
from .kinds import ANY, declared, to_python
from .prelude import Prelude
from .step_code import StepCode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from .kinds import Kind

# An assumption may use these without importing them.
MODULES_AT_HAND = ("collections", "itertools", "math", "re", "string")


class Answerer:
    """Each public method answers the question of its name. `path` is the solution that some of them are about."""

    def __init__(self, path: str) -> None:
        self.channel = Channel()
        self.path = path
        self.namespace: dict[str, Any] = {}
        self.parameters: dict[str, Kind] = {}
        warnings.simplefilter("ignore")
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)

    def serve(self) -> None:
        for line in self.channel.requests:
            question, details = json.loads(line)
            answer = json.dumps(getattr(self, question)(details), ensure_ascii=False)
            self.channel.write(f"answer {without_surrogates(answer)}")
        os._exit(0)

    def load_prelude(self, _: None) -> dict[str, Any] | None:
        """What goes wrong in the prelude, if anything does."""
        prelude = Prelude()
        try:
            prelude.load_into(self.namespace)
        except BaseException as error:
            return {"why": errors.describe(error), "line": line_in(prelude.path, error)}
        return None

    def check_steps(self, steps: list[dict[str, Any]]) -> list[str | None]:
        """For each step, why it cannot be run as its case means it."""
        return [fault_of_step(step["code"], step["needs_a_value"]) for step in steps]

    def assume(self, details: dict[str, Any]) -> str | None:
        """Takes the condition for `holds`, or tells what is wrong with it."""
        self.parameters = {name: declared(kind) for name, kind in details["params"]}
        Prelude().load_into(self.namespace)
        try:
            # In brackets it may have several lines.
            self.condition = compile(f"({details['expression']}\n)", "<assume>", "eval", dont_inherit=True)
        except errors.UNREADABLE as error:
            return errors.describe(error)
        exec("", self.namespace)
        for name in sorted(set(names_read(self.condition)) - set(names_written(self.condition))):
            if name in self.parameters or name in self.namespace or name in self.namespace["__builtins__"]:
                continue
            if name not in MODULES_AT_HAND:
                return f"unknown name `{name}`; the arguments are: {', '.join(self.parameters)}"
            self.namespace[name] = importlib.import_module(name)
        return None

    def holds(self, inputs: list[dict[str, Any]]) -> dict[str, Any]:
        try:
            return {"Ok": [self.holds_for(arguments) for arguments in inputs]}
        except (NameError, ImportError) as slip:
            return {"Err": errors.describe(slip)}

    def holds_for(self, arguments: dict[str, Any]) -> bool:
        try:
            converted = {name: to_python(value, self.parameters.get(name, ANY)) for name, value in arguments.items()}
            return bool(eval(self.condition, {**self.namespace, **converted}))
        except (NameError, ImportError):
            raise
        except Exception:
            return False

    def find_uses(self, rules: list[dict[str, Any]]) -> dict[str, Any]:
        from . import uses

        return uses.find(self.path, rules)

    def check_rules(self, names: list[str]) -> list[str | None]:
        from . import uses

        return [uses.fault_of_rule(name) for name in names]


def fault_of_step(text: str, needs_a_value: bool) -> str | None:
    try:
        code = StepCode(text)
    except errors.UNREADABLE as error:
        return f"the step is not valid Python: {errors.describe(error)}"
    if code.is_empty:
        return "the step has no code"
    if needs_a_value and not code.expression:
        return "the step has an expected value, but does not end in an expression"
    return None


def line_in(file: str, error: BaseException) -> int:
    """The deepest line of `file` that has to do with the error."""
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == file else None
    frame = error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == file:
            line = frame.tb_lineno
        frame = frame.tb_next
    return line or 1


def instructions(code: types.CodeType) -> Iterator[dis.Instruction]:
    """Those of the code, and of the comprehensions and lambdas in it."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from instructions(constant)


def names_read(code: types.CodeType) -> list[str]:
    return [each.argval for each in instructions(code) if each.opname in ("LOAD_NAME", "LOAD_GLOBAL")]


def names_written(code: types.CodeType) -> list[str]:
    return [each.argval for each in instructions(code) if each.opname in ("STORE_NAME", "STORE_GLOBAL")]
