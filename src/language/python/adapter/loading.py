"""Gets at the functions of a file, even one that starts its game as it loads.

The top level runs statement by statement. One that reaches the task's functions or `input` is the
program proper: it runs until it wants input, and nothing that goes wrong in it is held against the functions.
"""

from __future__ import annotations

import ast
import builtins

from .reports import Fault
from .source import LoadFailure, Source, Step
from .stage import Stage, Stop
from .statements import DEFINITIONS, IMPORTS, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TIME_TO_IMPORT = 9.0
TIME_FOR_THE_PROGRAM = 0.5
# An opening question, such as a name, gets an answer that is both a word and a number.
ANSWER_TO_ANY_QUESTION = "1"


class Load:
    """One run of a file's top level in `namespace`. A statement that is not part of the program may take `seconds`."""

    def __init__(self, source: Source, namespace: dict[str, Any], stage: Stage, seconds: float) -> None:
        self.source = source
        self.outline = source.outline
        self.namespace = namespace
        self.stage = stage
        self.seconds = seconds
        self.program_began = False
        # Whether the file has called `exit()` before its program, which makes all that follows dead code.
        self.has_exited = False
        # Functions that the task needs, and whose names the program may use for something else.
        self.shadowed: dict[str, Any] = {}

    def run(self) -> None:
        """Raises `LoadFailure` if the functions cannot be graded."""
        for step in self.source.steps:
            statement = step.statement
            if step.hangs or self.is_dead_draft(statement):
                continue
            if step.only_defines_a_function:
                # Nothing can go wrong, and setting the stage would take far longer than this.
                exec(step.code, self.namespace)
                continue
            if statement.used & self.outline.program:
                self.program_began = True
            self.note_what_it_may_shadow(statement)
            try:
                try:
                    self.stage.begin(self.input_for(statement), self.time_for(statement))
                    exec(step.code, self.namespace)
                finally:
                    self.stage.end()
            except BaseException as error:
                self.go_on_after(error, step)
        self.restore_shadowed()

    def is_dead_draft(self, statement: Statement) -> bool:
        """Whether this is a second version of a definition, kept below an `exit()`."""
        return self.has_exited and isinstance(statement.node, DEFINITIONS) and statement.node.name in self.namespace

    def note_what_it_may_shadow(self, statement: Statement) -> None:
        """After `sum = digit_sum(12)` the program has no more use for the function `sum`, but the task has."""
        if not isinstance(statement.node, ast.Assign) or not statement.used & self.outline.reaching_the_task:
            return
        for name in statement.changed() & self.outline.called_by_the_task():
            function = self.namespace.get(name, getattr(builtins, name, None))
            if callable(function):
                self.shadowed[name] = function

    def restore_shadowed(self) -> None:
        for name, function in self.shadowed.items():
            if not callable(self.namespace.get(name, function)):
                self.namespace[name] = function

    def input_for(self, statement: Statement) -> list[str]:
        only_asks = statement.used & self.outline.program == {"input"}
        return [ANSWER_TO_ANY_QUESTION] if only_asks and isinstance(statement.node, (ast.Assign, ast.Expr)) else []

    def time_for(self, statement: Statement) -> float:
        """The statement's time limit, which is short for a program that may never end and that no function needs."""
        node = statement.node
        if isinstance(node, IMPORTS):
            return max(self.seconds, TIME_TO_IMPORT)
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            return self.seconds
        may_never_end = statement.used & self.outline.program or (self.program_began and isinstance(node, ast.While))
        if not may_never_end:
            return self.seconds
        is_needed = not statement.used & self.outline.reaching_input and self.outline.prepares(statement)
        return self.seconds if is_needed else TIME_FOR_THE_PROGRAM

    def go_on_after(self, error: BaseException, step: Step) -> None:
        """Notes that a statement did not finish, or raises `LoadFailure` if that spoils the functions."""
        if not self.is_forgiven(error, step.statement):
            raise LoadFailure(load_fault(error), self.source.path, error) from None
        if isinstance(error, SystemExit) and not self.program_began:
            self.has_exited = True
        if isinstance(error, Stop) and error.fault is not Fault.INPUT:
            step.hangs = True
        self.program_began = True

    def is_forgiven(self, error: BaseException, statement: Statement) -> bool:
        """Whether the functions can be graded although this statement did not finish."""
        if isinstance(error, Stop) and error.fault is Fault.INPUT:
            return True
        if isinstance(statement.node, IMPORTS):
            return False
        if isinstance(error, Stop) and not statement.used & self.outline.program and self.outline.prepares(statement):
            return False  # A table that is half filled would show as wrong answers.
        if self.program_began:
            return True
        # Below the functions, `unittest.main()` or a missing input file ends the program and not them.
        if not self.has_defined_the_functions():
            return False
        return isinstance(error, SystemExit) or (isinstance(error, OSError) and not self.outline.prepares(statement))

    def has_defined_the_functions(self) -> bool:
        in_the_file = self.outline.entry_points & self.source.functions.keys()
        return any(map(callable, self.namespace.values())) and in_the_file <= self.namespace.keys()


def load_fault(error: BaseException) -> Fault:
    if isinstance(error, Stop):
        return Fault.LOAD_TIMEOUT
    if isinstance(error, SystemExit):
        return Fault.LOAD_EXIT
    return Fault.LOAD_RAISED
