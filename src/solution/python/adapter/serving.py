"""Speaks the protocol for a file's functions."""

from __future__ import annotations

import json
import os

from . import surroundings
from .calling import Function
from .loading import LoadFailure, Source
from .streams import Stage, Stop, take_the_protocol_streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


class Server:
    def __init__(self, path: str, settings: dict[str, Any]) -> None:
        self.requests, self.replies = take_the_protocol_streams()
        self.settings = settings
        self.seconds = float(os.environ["GRADER_TIME_LIMIT"])
        self.encode = json.JSONEncoder(check_circular=False).encode
        self.stage = Stage(self.give_up)
        self.request: dict[str, Any] | None = None
        self.failure: dict[str, Any] | None = None
        self.is_loading = True
        with open(path, "rb") as file:
            text = file.read()
        self.seed = surroundings.take_over_seeding(settings["seed"]) if surroundings.uses_random(path, text) else None
        surroundings.prepare(path)
        described = settings["functions"]
        try:
            names = [name for function, about in described.items() for name in (function, *about["python"]["aliases"])]
            self.source = Source(path, text, names, as_main=settings["fresh"])
            self.functions = {name: Function(name, about, self.source, settings) for name, about in described.items()}
            for function in self.functions.values():
                function.earlier = self.functions.get(function.options["after"])
            self.namespace = self.source.load(self.stage, settings["load_limit"])
        except LoadFailure as failure:
            self.failure = failure.seen
        self.is_loading = False

    def write(self, line: str) -> None:
        data = (line + "\n").encode()
        while data:
            data = data[os.write(self.replies, data) :]

    def reply(self, request: dict[str, Any], result: Any, seen: dict[str, Any]) -> None:
        for key in ("detail", "code", "file"):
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
                else {"fault": stop.args[0], "detail": str(self.seconds)}
            )
            self.reply(self.request, None, seen)
        os._exit(0)

    def serve(self) -> None:
        self.write("grader adapter ready")
        server = os.getpid()
        for line in self.requests:
            request = self.request = json.loads(line)
            try:
                if self.settings["fresh"] and not self.failure:
                    self.reseed(request, "load")
                    self.namespace = self.source.load(self.stage, self.settings["load_limit"])
            except LoadFailure as failure:
                self.failure = failure.seen
            self.reseed(request, "call")
            if self.failure:
                self.reply(request, None, self.failure)
                continue
            result, seen = self.functions[request["function"]].call(request, self.namespace, self.stage, self.seconds)
            if os.getpid() != server:
                os._exit(0)  # The student's code forked, and one answer is enough.
            self.reply(request, result, seen)

    def reseed(self, request: dict[str, Any], step: str) -> None:
        """From the input and not the id, so that a case gets the same numbers when it runs alone."""
        if self.seed:
            self.seed(f"{self.settings['seed']}/{step}/{request['repeat']}/{request['args']}")


def serve(path: str, settings: str) -> None:
    Server(path, json.loads(settings)).serve()
    os._exit(0)
