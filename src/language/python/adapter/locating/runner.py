"""Loads a variant of the solution and answers one request with it, as the adapter does with the solution itself."""

from __future__ import annotations

import marshal
import os
import sys
import types
from importlib.machinery import ModuleSpec
from typing import Any, NoReturn, Sequence

from .. import places
from ..channel import printable
from ..loading import Load
from ..reports import Fault
from ..scripts import Script
from ..serving import Server
from ..siblings import SiblingFinder
from ..source import LoadFailure, Source
from ..stage import Intermission
from .programs import ProgramRun
from .variants import Variant, Version, without_its_program

Reply = Any


class Runner(Server):
    """A server whose files can be exchanged between requests."""

    def __init__(self, path: str, text: bytes, settings: str) -> None:
        super().__init__(path, text, settings)
        self.read_the_file()
        self.entry_points = self.settings.entry_points()
        # The student's own files, in the order in which they were first loaded.
        self.originals = {path: Version.of_file(path, self.entry_points, text)}
        self.siblings = SiblingImporter(self)
        sys.meta_path.insert(0, self.siblings)
        self.variant: Variant = {}
        self.is_thorough = False
        self.is_loaded = False

    def show_life(self) -> None:
        """Does nothing: the grader waits for each whole reply."""

    def give_up(self, fault: Fault) -> NoReturn:
        os._exit(0)

    def choose(self, variant: Variant, is_thorough: bool, seconds: float) -> None:
        """Has the next requests answered by this variant, from a fresh load."""
        self.variant = variant
        self.is_thorough = is_thorough
        self.is_loaded = False
        self.seconds = self.settings.load_limit = seconds
        for function in self.functions.values():
            function.seconds = seconds

    def source_of(self, path: str) -> Source:
        """The chosen variant of one file. Raises `LoadFailure` or `SyntaxError`."""
        version = self.variant.get(path) or self.originals[path]
        source = version.whole if self.is_thorough else version.patched[0]
        for step in source.steps:
            step.hangs = False
        return source

    def load_once(self, request: dict[str, Any]) -> None:
        """Loads the chosen variant, unless that has been done or the request loads it itself."""
        if self.is_loaded or "program" in request:
            return
        self.siblings.forget()
        self.is_loaded = True
        self.load_failure = None
        try:
            source = self.source_of(self.path)
            self.source = source if self.is_thorough or self.settings.fresh else without_its_program(source)
            if not self.settings.fresh:
                self.load()
        except (LoadFailure, SyntaxError):
            self.load_failure = {"fault": Fault.LOAD_RAISED}

    def frozen(self, request: dict[str, Any]) -> bytes:
        """The request, from which `marshal.loads` gives a fresh copy far sooner than its arguments are converted."""
        function = self.functions.get(request.get("function", ""))
        # The seed of `random` is made from the arguments as they were sent.
        if function and not self.seeding and not {"steps", "program"} & request.keys():
            request = {**request, "args": function.converted(request["args"])}
        return marshal.dumps(request)

    def answer(self, request: dict[str, Any]) -> Reply:
        """The reply as the grader's `RunReply` reads it."""
        if "program" in request:
            return self.run_program(request)
        self.prepare_for(request)
        if self.load_failure:
            return reply(None, self.load_failure)
        if "steps" in request:
            self.is_loaded = False
            script = Script(self.path, self.namespace, self.stage, self.seconds)
            return {"steps": [reply(*step) for step in script.run(request["steps"])]}
        return reply(*self.functions[request["function"]].call(request, self.namespace))

    def run_program(self, request: dict[str, Any]) -> Reply:
        try:
            source = self.source_of(self.path)
        except (LoadFailure, SyntaxError):
            return reply(None, {"fault": Fault.LOAD_RAISED})
        self.siblings.forget()
        if self.seeding:
            self.seeding.reseed(self.settings.seed)
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__ = self.path
        module.__package__ = self.package
        self.namespace = module.__dict__
        self.load_the_prelude()
        return ProgramRun(self.stage, request["program"]).run(source, self.namespace, self.seconds)


def reply(result: Any, report: dict[str, Any]) -> Reply:
    return {"result": result, "adapter": printable(report)} if report else {"result": result}


class SiblingImporter:
    """An import hook that loads the student's other modules from the chosen variant."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.finder = SiblingFinder(runner.path, runner.entry_points, runner.stage, runner.settings.load_limit)
        self.specs: dict[str, ModuleSpec] = {}
        self.is_searching = False

    def forget(self) -> None:
        """Has them all loaded again."""
        for name in self.specs:
            sys.modules.pop(name, None)

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.specs and not self.is_searching:
            self.is_searching = True
            try:
                self.adopt(self.finder.usual_spec(name, path, target))
            finally:
                self.is_searching = False
        return self.specs.get(name)

    def adopt(self, spec: ModuleSpec | None) -> None:
        runner = self.runner
        if spec and spec.origin and spec.origin.endswith(".py") and places.is_students(runner.path, spec.origin):
            with open(spec.origin, "rb") as file:
                runner.originals.setdefault(spec.origin, Version.of_file(spec.origin, runner.entry_points, file.read()))
            loader: Any = self
            spec.loader = loader
            self.specs[spec.name] = spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Asks for an ordinary module."""

    def exec_module(self, module: types.ModuleType) -> None:
        runner = self.runner
        with Intermission(runner.stage):
            source = runner.source_of(self.specs[module.__name__].origin or "")
            Load(source, module.__dict__, runner.stage, runner.settings.load_limit).run()
