"""Runs the steps of a case against a loaded solution."""

from __future__ import annotations

import builtins
import re
from collections.abc import Iterator

from . import faults, places
from .encoding import Encoder, without_addresses
from .kinds import ANY
from .reports import Fault
from .stage import Stage
from .step_code import StepCode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .reports import Report

# After one of these the rest of a script is not run.
FATAL = (Fault.TIMEOUT, Fault.OUTPUT, Fault.INPUT, Fault.MEMORY)
# Python's words for a step that asks for what the solution does not offer. A private name may well be absent.
NOT_OFFERED = r"has no attribute '(?!_)|takes no arguments|positional argument|keyword argument|is not callable"


class SolutionNames(dict):  # type: ignore[type-arg]
    """What steps see besides their own variables: the solution's globals as they are now, and the built-in names.

    It stands in for `__builtins__`, so that a variable of a step never overwrites one of the solution.
    """

    def __init__(self, namespace: dict[str, Any]) -> None:
        # Python looks these up without asking `__missing__`.
        super().__init__({name: value for name, value in vars(builtins).items() if name.startswith("__")})
        for name in ("iter", "reversed", "getattr"):
            self[name] = self.choose(namespace, name)
        self.namespace = namespace

    def __missing__(self, name: str) -> Any:
        return self.choose(self.namespace, name)

    @staticmethod
    def choose(namespace: dict[str, Any], name: str) -> Any:
        """A solution may define its own `filter`, but its variable `list` is not what a step means."""
        if hasattr(builtins, name) and not callable(namespace.get(name)):
            return getattr(builtins, name)
        return namespace[name]


class Script:
    """One run of a case's steps, which together may take `seconds`."""

    def __init__(self, path: str, namespace: dict[str, Any], stage: Stage, seconds: float) -> None:
        self.path = path
        self.namespace = namespace
        self.stage = stage
        self.seconds = seconds
        self.variables: dict[str, Any] = {"__name__": "__steps__", "__builtins__": SolutionNames(namespace)}

    def run(self, steps: list[dict[str, Any]]) -> Iterator[tuple[Any, Report]]:
        """Gives each step's value as JSON, and what else there is to tell, as soon as the step has ended."""
        self.stage.begin([], self.seconds)
        for step in steps:
            result, report = self.run_step(StepCode(step["code"]), step["is_question"])
            yield result, report
            if report.get("fault") in FATAL:
                return

    def run_step(self, code: StepCode, is_question: bool) -> tuple[Any, Report]:
        encoder = Encoder()
        try:
            try:
                self.stage.go_on()
                exec(code.statements, self.variables)
                self.pass_on_globals(code)
                value = eval(code.expression, self.variables) if code.expression else None
                answer = as_an_answer(value) if is_question else None
                # Describing a value calls the solution's `__repr__`, which may print or hang.
                output = self.output()
                result = encoder.encode_answer(answer, ANY)
                return result, {**encoder.spelling(answer), **output}
            finally:
                self.stage.pause()
        except BaseException as error:
            return None, {**self.failure(error), **self.output()}

    def pass_on_globals(self, code: StepCode) -> None:
        for name in code.global_names:
            if name in self.variables:
                self.namespace[name] = self.variables.pop(name)

    def output(self) -> Report:
        return {field: without_addresses(text) for field, text in self.stage.output().items()}

    def failure(self, error: BaseException) -> Report:
        """The report on a step that `error` ended."""
        report = faults.ended_by(self.path, error, self.seconds)
        if report["fault"] is Fault.STUB:
            return {**report, "function": places.deepest_function(error), "is_deliberate": False}
        if "line" in report or "exception" not in report:
            return report
        # No line of the solution was running, so the step itself found something lacking.
        unknown = re.match(r"name '(\w+)' is not defined", report["text"])
        if unknown and isinstance(error, NameError):
            return {**report, **faults.undefined(unknown[1], self.namespace)}
        if isinstance(error, (AttributeError, TypeError)) and re.search(NOT_OFFERED, report["text"]):
            report["is_slip"] = True
        return report


def as_an_answer(value: Any) -> Any:
    if isinstance(value, Iterator):
        return list(value)
    return without_addresses(value) if type(value) is str else value
