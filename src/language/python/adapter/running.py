"""Runs a file as a whole program, on the real standard streams."""

from __future__ import annotations

import builtins
import os
import sys
import types

from . import errors, exit_codes, packages, places, surroundings


class Program:
    """A file that is ready to run as `__main__`. Without `shows_prompts`, `input` prints nothing."""

    def __init__(self, path: str, text: bytes, shows_prompts: bool) -> None:
        self.path = path
        self.text = text
        if surroundings.may_use_random(path, text):
            surroundings.Seeding(os.environ.get("GRADER_SEED", ""))
        surroundings.prepare(path)
        self.module = types.ModuleType("__main__")
        self.module.__file__ = path
        self.module.__package__ = packages.join_package(path, text)
        if not shows_prompts:
            read_line = builtins.input
            setattr(builtins, "input", lambda prompt="": read_line())

    def run(self) -> None:
        """Runs the file, and raises `SystemExit` with the code that tells how it ended."""
        sys.modules["__main__"] = self.module
        try:
            exec(compile(self.text, self.path, "exec", dont_inherit=True), self.module.__dict__)
        except SystemExit as ending:
            sys.exit(1 if ending.code in exit_codes.RESERVED else ending.code)
        except Exception as error:
            place = places.place_of(self.path, error)
            print_error(error, place)
            sys.exit(self.exit_code(error, place.get("code", "")))
        # Threads and exit handlers of the program still get their turn.
        sys.exit(0)

    def exit_code(self, error: Exception, failing_line: str) -> int:
        if errors.is_machines_fault(error):
            return exit_codes.ADAPTER_FAILED
        if isinstance(error, EOFError) and not errors.is_deliberate(self.path, error):
            is_pause = failing_line.startswith("input(")
            return exit_codes.END_OF_INPUT_AT_A_PAUSE if is_pause else exit_codes.END_OF_INPUT
        return exit_codes.SLIP if errors.is_slip(self.path, error) else 1


def print_error(error: Exception, place: dict[str, object]) -> None:
    """Prints a traceback of one frame, the student's own, which the grader reads in `traceback.rs`."""
    if not sys.stdout.closed:
        sys.stdout.flush()
    frame = '  File "{file}", line {line}\n    {code}\n'.format(**place) if place else ""
    description = errors.describe(error).replace("\n", " ")
    os.write(2, f"\n{frame}{description}\n".encode(errors="replace"))
