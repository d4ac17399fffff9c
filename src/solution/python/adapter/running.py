"""Runs a file as a whole program, on the real standard streams."""

from __future__ import annotations

import builtins
import os
import sys
import types

from . import surroundings


def run(path: str, prompts: bool) -> None:
    with open(path, "rb") as file:
        source = file.read()
    if surroundings.uses_random(path, source):
        surroundings.take_over_seeding(os.environ.get("GRADER_SEED", ""))
    surroundings.prepare(path)
    if not prompts:
        read_line = builtins.input
        setattr(builtins, "input", lambda prompt="": read_line())

    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    try:
        exec(compile(source, path, "exec", dont_inherit=True), module.__dict__)
    except Exception as error:
        sys.stdout.flush()
        place = surroundings.place_of(path, error)
        frame = '  File "{file}", line {line}\n    {code}\n'.format(**place) if place else ""
        sys.exit("\n" + frame + surroundings.describe(error).replace("\n", " "))
    # Threads and exit handlers of the program still get their turn.
    sys.exit(0)
