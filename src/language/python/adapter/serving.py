"""Speaks the protocol for a file's functions."""

from __future__ import annotations

import json
import os
import sys
import types

from . import exit_codes, packages, surroundings
from .calling import Function
from .loading import LoadFailure, Source
from .siblings import SiblingFinder
from .streams import Stage, Stop, take_the_protocol_streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

LOADING = "grader adapter loading"
READY = "grader adapter ready"


class Server:
    def __init__(self, path: str, text: bytes, settings: str) -> None:
        self.requests, self.replies = take_the_protocol_streams()
        self.path = path
        self.text = text
        self.settings = json.loads(settings)
        self.seconds = float(os.environ["GRADER_TIME_LIMIT"])
        self.encode = json.JSONEncoder(check_circular=False).encode
        self.stage = Stage(self.give_up, self.show_life)
        self.request: dict[str, Any] | None = None
        self.failure: dict[str, Any] | None = None
        self.is_loading = True
        self.seeding = surroundings.Seeding(self.settings["seed"]) if surroundings.uses_random(path, text) else None
        surroundings.prepare(path)
        self.package = packages.join_package(path, text)
        self.show_life()

    def show_life(self) -> None:
        """Keeps the grader waiting, since its clock also counts the time that the machine gives to others."""
        self.write(LOADING if self.is_loading else READY)

    def read_the_file(self) -> None:
        described = self.settings["functions"]
        names = [name for function, about in described.items() for name in (function, *about["python"]["aliases"])]
        SiblingFinder(self.path, names, self.stage, self.settings["load_limit"]).install()
        self.source = Source(self.path, self.text, names)
        self.functions = {name: Function(name, about, self.source, self.settings) for name, about in described.items()}
        for function in self.functions.values():
            function.earlier = self.functions.get(function.options["after"])

    def load(self) -> None:
        # A worker that `multiprocessing` spawns runs the main module's file under the name `__mp_main__`.
        has_workers = b"multiprocessing" in self.text or b"concurrent" in self.text
        name = "__main__" if self.settings["fresh"] else "__mp_main__" if has_workers else "__solution__"
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__ = self.path
        module.__package__ = self.package
        if has_workers:
            sys.modules["__main__"] = module
        self.namespace = module.__dict__
        self.source.run_in(self.namespace, self.stage, self.settings["load_limit"])

    def note(self, failure: LoadFailure) -> None:
        if surroundings.is_machines_fault(failure.error):
            os.write(2, failure.seen["detail"].encode(errors="replace"))
            os._exit(exit_codes.ADAPTER_FAILED)
        self.failure = failure.seen

    def write(self, line: str) -> None:
        data = (line + "\n").encode()
        while data:
            data = data[os.write(self.replies, data) :]

    def reply(self, request: dict[str, Any], result: Any, seen: dict[str, Any]) -> None:
        for key in ("detail", "code", "file", "written"):
            if key in seen:
                seen[key] = seen[key].encode("utf-8", "replace").decode()
        self.write(self.encode({"id": request["id"], "result": result, "adapter": seen or None}))

    def give_up(self, stop: Stop) -> NoReturn:
        if self.is_loading:
            for line in self.requests:
                self.reply(json.loads(line), None, {"fault": "load-timeout"})
        elif self.request:
            asks_for_more = stop.args[0] == "input" and "stdin" in self.request
            seen = (
                {"flaws": [{"flaw": "more-input"}]}
                if asks_for_more
                else {"fault": stop.args[0], "seconds": self.seconds}
            )
            self.reply(self.request, None, seen)
        os._exit(0)

    def serve(self) -> None:
        try:
            self.read_the_file()
            self.load()
        except LoadFailure as failure:
            self.note(failure)
        self.is_loading = False
        self.show_life()
        server = os.getpid()
        for line in self.requests:
            request = self.request = json.loads(line)
            try:
                if self.settings["fresh"] and not self.failure:
                    self.reseed(request, "load")
                    self.load()
            except LoadFailure as failure:
                self.note(failure)
            # A game that fixes its seed as it starts makes the same moves every time, and that must show.
            if not (self.settings["fresh"] and self.seeding and self.seeding.is_fixed):
                self.reseed(request, "call")
            if self.failure:
                self.reply(request, None, self.failure)
                continue
            result, seen = self.functions[request["function"]].call(request, self.namespace, self.stage, self.seconds)
            if os.getpid() != server:
                os._exit(0)  # The student's code forked, and one answer is enough.
            self.reply(request, result, seen)
        os._exit(0)

    def reseed(self, request: dict[str, Any], step: str) -> None:
        """From the input and not the id, so that a case gets the same numbers when it runs alone."""
        if self.seeding:
            self.seeding.reseed(f"{self.settings['seed']}/{step}/{request['repeat']}/{request['args']}")
