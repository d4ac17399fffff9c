"""Speaks the protocol for a file's functions, and for scripts of steps."""

from __future__ import annotations

import _thread
import json
import os
import signal
import sys
import types

from . import errors, exit_codes, packages, surroundings
from .calling import Function, asks_for_more_input
from .channel import Channel
from .loading import Load
from .prelude import Prelude
from .reports import Fault, Flaw, flaw
from .settings import Settings
from .siblings import SiblingFinder
from .source import LoadFailure, Source
from .stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from .reports import Report

# Signs of life, which the grader reads between the replies.
LOADING = "grader adapter loading"
READY = "grader adapter ready"
TIME_FOR_THE_PRELUDE = 30.0


class Server:
    """Loads one file and answers requests for its functions. Making it runs none of the student's code."""

    def __init__(self, path: str, text: bytes, settings: str) -> None:
        self.channel = Channel()
        self.path = path
        self.text = text
        self.settings = Settings(settings)
        self.seconds = float(os.environ["GRADER_TIME_LIMIT"])
        self.stage = Stage(self.give_up, self.show_life, self.settings.longest_printed)
        self.is_loading = True
        # The request that is being answered.
        self.request: dict[str, Any] | None = None
        # The step of a script that is running.
        self.step: int | None = None
        # Once the file has failed to load, this is the answer to every request.
        self.load_failure: Report | None = None
        self.has_workers = b"multiprocessing" in text or b"concurrent" in text
        if self.settings.has_steps:
            # Once here, and not in the copy for each script.
            from . import scripts  # noqa: F401
        self.prelude = Prelude()
        may_use_random = surroundings.may_use_random(path, self.prelude.text + text)
        self.seeding = surroundings.Seeding(self.settings.seed) if may_use_random else None
        surroundings.become_the_script(path, [])
        surroundings.spare_a_beginner()
        self.package = packages.join_package(path, text)
        self.show_life()

    def serve(self) -> None:
        """Answers requests until there are no more, and ends the process."""
        try:
            self.read_the_file()
            self.load()
        except LoadFailure as failure:
            self.note(failure)
        self.is_loading = False
        self.show_life()
        own_process = os.getpid()
        for line in self.channel.requests:
            request = self.request = json.loads(line)
            self.prepare_for(request)
            if self.load_failure:
                self.channel.reply(request, None, self.load_failure)
                continue
            if "steps" in request:
                self.run_in_a_copy(request)
                continue
            result, report = self.functions[request["function"]].call(request, self.namespace)
            if os.getpid() != own_process:
                break  # The student's code forked, and one answer is enough.
            self.channel.reply(request, result, report)
        os._exit(0)

    def run_in_a_copy(self, request: dict[str, Any]) -> None:
        """Runs a script so that it leaves no mark on the next. Where a fork would be no true copy, there is no next."""
        if not hasattr(os, "fork") or _thread._count():
            self.run_script(request)
            self.channel.reply(request, None, {})
            os._exit(0)
        try:
            copy = os.fork()
        except OSError as error:
            exit_codes.fail(errors.describe(error))
        if copy == 0:
            try:
                self.run_script(request)
            finally:
                os._exit(0)
        end_likewise_if_it_failed(os.waitpid(copy, 0)[1])
        self.channel.reply(request, None, {})

    def run_script(self, request: dict[str, Any]) -> None:
        from .scripts import Script

        # A fork has seeded `random` anew.
        self.reseed(request, "call")
        own_process = os.getpid()
        script = Script(self.path, self.namespace, self.stage, self.seconds)
        self.step = 0
        for result, report in script.run(request["steps"]):
            if os.getpid() != own_process:
                os._exit(0)
            self.channel.reply(request, result, report, self.step)
            self.step += 1

    def read_the_file(self) -> None:
        entry_points = self.settings.entry_points()
        SiblingFinder(self.path, entry_points, self.stage, self.settings.load_limit).install()
        self.source = Source(self.path, self.text, entry_points)
        self.functions = {
            wanted.name: Function(wanted, self.source, self.settings, self.stage, self.seconds)
            for wanted in self.settings.functions
        }
        for function in self.functions.values():
            if function.wanted.after:
                function.earlier = self.functions.get(function.wanted.after)

    def load(self) -> None:
        """Runs the file's top level in a new module."""
        name = self.module_name()
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__ = self.path
        module.__package__ = self.package
        if self.has_workers:
            sys.modules["__main__"] = module
        self.namespace = module.__dict__
        self.load_the_prelude()
        Load(self.source, self.namespace, self.stage, self.settings.load_limit).run()

    def load_the_prelude(self) -> None:
        if not self.prelude.path:
            return
        try:
            self.stage.begin([], TIME_FOR_THE_PRELUDE)
            self.prelude.load_into(self.namespace)
        except BaseException as error:
            exit_codes.fail(f"the task's prelude does not load: {errors.describe(error)}")
        self.stage.end()

    def module_name(self) -> str:
        if self.settings.fresh:
            # A game may set up its globals under `if __name__ == "__main__"`.
            return "__main__"
        # A worker that `multiprocessing` spawns runs the main module's file under the name `__mp_main__`.
        return "__mp_main__" if self.has_workers else "__solution__"

    def note(self, failure: LoadFailure) -> None:
        if errors.is_machines_fault(failure.error):
            exit_codes.fail(failure.report["detail"])
        self.load_failure = failure.report

    def prepare_for(self, request: dict[str, Any]) -> None:
        """Loads the file anew if the task asks for that, and seeds `random` for the call."""
        if self.settings.fresh and not self.load_failure:
            self.reseed(request, "load")
            try:
                self.load()
            except LoadFailure as failure:
                self.note(failure)
        # A game that fixes its seed as it starts makes the same moves every time, and that must show.
        keeps_its_own_seed = self.settings.fresh and self.seeding and self.seeding.is_fixed
        if not keeps_its_own_seed:
            self.reseed(request, "call")

    def reseed(self, request: dict[str, Any], step: str) -> None:
        """Seeds from the input and not the id, so that a case gets the same numbers when it runs alone."""
        if self.seeding:
            given = request.get("steps", request["args"])
            self.seeding.reseed(f"{self.settings.seed}/{step}/{request['repeat']}/{given}")

    def show_life(self) -> None:
        """Keeps the grader waiting, since its clock also counts the time that the machine gives to others."""
        self.channel.write(LOADING if self.is_loading else READY)

    def give_up(self, fault: Fault) -> NoReturn:
        """Answers for code that cannot be stopped, and ends the process."""
        if self.is_loading:
            for line in self.channel.requests:
                self.channel.reply(json.loads(line), None, {"fault": Fault.LOAD_TIMEOUT})
        elif self.request and asks_for_more_input(fault, self.request):
            self.channel.reply(self.request, None, {"flaws": [flaw(Flaw.MORE_INPUT)]})
        elif self.request:
            self.channel.reply(self.request, None, {"fault": fault, "seconds": self.seconds}, self.step)
        os._exit(0)


def end_likewise_if_it_failed(status: int) -> None:
    """Takes the status of a copy. The grader then sees a crash just as it does in a call."""
    if os.WIFSIGNALED(status):
        if os.WTERMSIG(status) != signal.SIGKILL:
            signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
        os.kill(os.getpid(), os.WTERMSIG(status))
    if status:
        os._exit(os.WEXITSTATUS(status))
