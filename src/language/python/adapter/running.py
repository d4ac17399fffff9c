"""Runs a file as a whole program, on the real standard streams."""

from __future__ import annotations

import builtins
import os
import sys
import types

from . import errors, exit_codes, packages, places, surroundings
from .prelude import Prelude

# The styles besides the plain `run`. In the first `input` marks its prompt, for the grader to take it out.
WITHOUT_PROMPTS = "run-without-prompts"
# A filter keeps its pauses and all its exit codes.
PIPED = "run-piped"


class Program:
    """A file that is ready to run as `__main__`, with these command-line arguments."""

    def __init__(self, path: str, text: bytes, style: str, arguments: list[str]) -> None:
        self.path = path
        self.text = text
        self.is_piped = style == PIPED
        prelude = Prelude()
        if surroundings.may_use_random(path, prelude.text + text):
            surroundings.Seeding(os.environ.get("GRADER_SEED", ""))
        surroundings.become_the_script(path, arguments)
        if self.is_piped:
            surroundings.let_any_bytes_pass()
        else:
            surroundings.spare_a_beginner()
        self.module = types.ModuleType("__main__")
        self.module.__file__ = path
        self.module.__package__ = packages.join_package(path, text)
        if style == WITHOUT_PROMPTS:
            mark_prompts()
        prelude.load_into(self.module.__dict__)

    def run(self) -> None:
        """Runs the file, and raises `SystemExit` with the code that tells how it ended."""
        sys.modules["__main__"] = self.module
        usual_hook = sys.excepthook
        try:
            exec(compile(self.text, self.path, "exec", dont_inherit=True), self.module.__dict__)
        except Exception as error:
            if errors.is_machines_fault(error):
                exit_codes.fail(errors.describe(error))
            if self.is_piped and sys.excepthook is not usual_hook:
                raise
            # Without a line, the words would not be read as a traceback.
            place = places.place_of(self.path, error) or places.place(self.path, self.path, 1)
            print_error(error, place)
            sys.exit(1 if self.is_piped else self.exit_code(error, place["code"]))
        # Threads and exit handlers of the program still get their turn.
        sys.exit(0)

    def exit_code(self, error: Exception, failing_line: str) -> int:
        if isinstance(error, EOFError) and not errors.is_deliberate(self.path, error):
            is_pause = failing_line.startswith("input(")
            return exit_codes.END_OF_INPUT_AT_A_PAUSE if is_pause else exit_codes.END_OF_INPUT
        return exit_codes.SLIP if errors.is_slip(self.path, error) else 1


def mark_prompts() -> None:
    read_line = builtins.input
    real_stdout = sys.stdout

    def marking_input(prompt: object = "") -> str:
        text = str(prompt)
        if text and sys.stdout is real_stdout:
            sys.stdout.write(f"\x1b_prompt:{text}\x1b\\")
        return read_line()

    setattr(builtins, "input", marking_input)


def print_error(error: Exception, place: dict[str, object]) -> None:
    """Prints a traceback of one frame, the student's own, which the grader reads in `traceback.rs`."""
    if not sys.stdout.closed:
        sys.stdout.flush()
    frame = '  File "{file}", line {line}\n    {code}\n'.format(**place)
    description = errors.describe(error).replace("\n", " ")
    os.write(2, f"\n{frame}{description}\n".encode(errors="replace"))
