"""Loads the student's other modules as leniently as their main file, since those may hold a program too."""

from __future__ import annotations

import sys

from . import places
from .loading import Load
from .source import LoadFailure, Source
from .stage import Intermission, Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any, Sequence

SIGNS_OF_A_PROGRAM = (b"input", b"stdin", b"argv", b"parse_args", b"exit", b"quit", b"unittest")


class SiblingFinder:
    """An import hook that gives our loader to those of the student's modules that may hold a program."""

    def __init__(self, path: str, entry_points: list[str], stage: Stage, seconds: float) -> None:
        self.path = path
        self.entry_points = entry_points
        self.stage = stage
        self.seconds = seconds

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: Any = None) -> ModuleSpec | None:
        spec = self.usual_spec(name, path, target)
        if spec and spec.origin and spec.origin.endswith(".py") and places.is_students(self.path, spec.origin):
            with open(spec.origin, "rb") as file:
                text = file.read()
            if any(sign in text for sign in SIGNS_OF_A_PROGRAM):
                loader: Any = SiblingLoader(self, spec.origin, text)
                spec.loader = loader
        return spec

    def usual_spec(self, name: str, path: Sequence[str] | None, target: Any) -> ModuleSpec | None:
        """What Python would find without this hook."""
        for finder in sys.meta_path:
            if finder is not self and hasattr(finder, "find_spec"):
                spec = finder.find_spec(name, path, target)
                if spec:
                    return spec
        return None


class SiblingLoader:
    """Runs one module statement by statement, in the middle of whatever imports it."""

    def __init__(self, finder: SiblingFinder, path: str, text: bytes) -> None:
        self.finder = finder
        self.path = path
        self.text = text

    def create_module(self, spec: ModuleSpec) -> None:
        """Asks for an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        finder = self.finder
        with Intermission(finder.stage):
            try:
                source = Source(self.path, self.text, finder.entry_points)
                Load(source, module.__dict__, finder.stage, finder.seconds).run()
            except LoadFailure as failure:
                # The importer may be ready for the error itself, as in `except ImportError`.
                raise failure.error from None
