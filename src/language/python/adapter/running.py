"""Runs a file as a whole program, on the real standard streams."""

from __future__ import annotations

import builtins
import os
import sys
import types

from . import errors, exit_codes, packages, surroundings


class Program:
    def __init__(self, path: str, text: bytes, prompts: bool) -> None:
        self.path = path
        self.text = text
        if surroundings.uses_random(path, text):
            surroundings.Seeding(os.environ.get("GRADER_SEED", ""))
        surroundings.prepare(path)
        self.module = types.ModuleType("__main__")
        self.module.__file__ = path
        self.module.__package__ = packages.join_package(path, text)
        if not prompts:
            read_line = builtins.input
            setattr(builtins, "input", lambda prompt="": read_line())

    def run(self) -> None:
        sys.modules["__main__"] = self.module
        try:
            exec(compile(self.text, self.path, "exec", dont_inherit=True), self.module.__dict__)
        except SystemExit as ending:
            sys.exit(1 if ending.code in exit_codes.RESERVED else ending.code)
        except Exception as error:
            sys.exit(self.report(error))
        # Threads and exit handlers of the program still get their turn.
        sys.exit(0)

    def report(self, error: Exception) -> int:
        """Prints the error with the student's line, and returns the exit code that tells its kind."""
        if not sys.stdout.closed:
            sys.stdout.flush()
        place = surroundings.place_of(self.path, error)
        frame = '  File "{file}", line {line}\n    {code}\n'.format(**place) if place else ""
        description = surroundings.describe(error).replace("\n", " ")
        os.write(2, f"\n{frame}{description}\n".encode(errors="replace"))
        if surroundings.is_machines_fault(error):
            return exit_codes.ADAPTER_FAILED
        if isinstance(error, EOFError) and not errors.is_deliberate(self.path, error):
            is_pause = place.get("code", "").startswith("input(")
            return exit_codes.END_OF_INPUT_AT_A_PAUSE if is_pause else exit_codes.END_OF_INPUT
        return exit_codes.SLIP if errors.is_slip(self.path, error) else 1
