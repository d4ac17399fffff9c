"""One call of a student's function, and all that can be seen of it."""

from __future__ import annotations

import types
from collections.abc import Iterator

from . import faults, places
from .conduct import Conduct
from .encoding import Encoder
from .kinds import ANY, needs_conversion, to_python
from .reports import Fault, Flaw, flaw
from .shapes import disguised
from .stage import Stage, Stop
from .stubs import Stub, stub_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .reports import Report
    from .settings import Settings, Specification
    from .source import Source


class Function:
    """A function of the task, as the student's file has it. Each call may take `seconds`."""

    def __init__(self, wanted: Specification, source: Source, settings: Settings, stage: Stage, seconds: float) -> None:
        self.wanted = wanted
        self.path = source.path
        self.settings = settings
        self.stage = stage
        self.seconds = seconds
        self.names = [wanted.name] if settings.strict else [wanted.name, *wanted.aliases]
        self.kinds_to_convert = {
            name: kind for name, kind in wanted.parameters.items() if settings.digit_strings or needs_conversion(kind)
        }
        own_name = next((name for name in self.names if name in source.functions), wanted.name)
        definition = source.functions.get(own_name)
        self.stub = stub_kind(definition) if definition else None
        self.stub_place = places.place(self.path, self.path, definition.lineno) if definition and self.stub else {}
        # The globals in which the file's own program keeps this function's result.
        self.globals_filled = source.globals_assigned_from(own_name) if settings.fresh else []
        # The function that the task's `after` option names.
        self.earlier: Function | None = None

    def call(self, request: dict[str, Any], namespace: dict[str, Any]) -> tuple[Any, Report]:
        """The result as JSON, and what else there is to tell.

        The student's function is called right here, since each frame of ours takes one from its recursion limit.
        """
        function = self.find(namespace)
        given = request["args"]
        if self.wanted.null_is_default:
            given = without_last_nulls(given, function)
        obstacle = self.obstacle(function, given, namespace)
        if obstacle:
            return None, {**obstacle, "function": self.wanted.name}
        arguments = self.converted(given)
        conduct = Conduct(self.wanted, arguments, self.settings.strict)
        flaws = []
        try:
            try:
                if self.settings.fresh:
                    self.join_the_game(function, arguments, namespace)
                self.stage.begin(request.get("stdin") or [], self.seconds, self.wanted.prints)
                returned = function(*arguments.values())
                if isinstance(returned, Iterator) and self.wanted.returns == ANY:
                    # It computes its items only when asked, which must happen within the call's time.
                    returned = list(returned)
            except Stop as stop:
                if not asks_for_more_input(stop.fault, request):
                    raise
                returned = None
                flaws.append(flaw(Flaw.MORE_INPUT))
            finally:
                self.stage.end()
            answer = self.answer(returned, arguments)
            encoder = Encoder()
            result = encoder.encode_answer(answer, self.wanted.returns)
            flaws += self.flaws(returned, conduct)
            if encoder.is_blurred:
                flaws += self.disguises(answer)
        except BaseException as error:
            report = faults.ended_by(self.path, error, self.seconds)
            return None, {**report, "function": self.wanted.name, **self.stage.output()}
        return result, self.report(answer, encoder, flaws)

    def find(self, namespace: dict[str, Any]) -> Any:
        """The student's function, under the first of its names that the file has. None if it has none."""
        for name in self.names:
            function = namespace.get(name)
            if callable(function):
                return function
        return None

    def obstacle(self, function: Any, given: dict[str, Any], namespace: dict[str, Any]) -> Report | None:
        """Why the function cannot be called with these arguments, if it cannot."""
        if self.stub and first_line_of(function) != self.stub_place["line"]:
            # Something has taken the stub's place.
            self.stub = None
            self.stub_place = {}
        if function is None:
            return faults.missing(namespace)
        wrong_parameters = faults.wrong_parameters(self.path, function, given)
        if wrong_parameters:
            return wrong_parameters
        if self.stub is Stub.EMPTY:
            return {"fault": Fault.STUB, **self.stub_place}
        return None

    def converted(self, given: dict[str, Any]) -> dict[str, Any]:
        """The arguments in their declared Python types."""
        arguments = dict(given)
        for name, kind in self.kinds_to_convert.items():
            if name in given:
                arguments[name] = to_python(given[name], kind, self.settings.digit_strings)
        return arguments

    def join_the_game(self, function: Any, arguments: dict[str, Any], namespace: dict[str, Any]) -> None:
        """Sets the globals as in the real program, where the lists that are passed are globals too."""
        lists = {name: value for name, value in arguments.items() if isinstance(value, list)}
        own_names = function.__code__.co_varnames if isinstance(function, types.FunctionType) else ()
        for name, value in [*lists.items(), *zip(own_names, arguments.values())]:
            if isinstance(value, list) and (name not in namespace or isinstance(namespace[name], list)):
                namespace[name] = value
        if self.earlier:
            self.earlier.fill_its_globals(list(lists.values()), namespace)

    def fill_its_globals(self, arguments: list[Any], namespace: dict[str, Any]) -> None:
        """Calls the function for the sake of another, which counts on the globals that it leaves."""
        function = self.find(namespace)
        if function is None:
            return
        try:
            self.stage.begin([], self.seconds / 4)
            returned = function(*arguments)
        except (Exception, Stop, SystemExit):
            return  # Its faults show in its own cases.
        for name in self.globals_filled:
            namespace[name] = returned

    def answer(self, returned: Any, arguments: dict[str, Any]) -> Any:
        """What the task takes as the answer: the printed text, a changed argument, or what was returned."""
        if self.wanted.prints:
            return self.stage.printed_text()
        if self.wanted.updates:
            return arguments[self.wanted.updates]
        if self.wanted.truthy and not self.settings.strict:
            return bool(returned)
        return returned

    def flaws(self, returned: Any, conduct: Conduct) -> list[Report]:
        flaws = conduct.flaws(returned, has_printed=bool(self.stage.printed))
        return [flaw(Flaw.STUB, self.wanted.name), *flaws] if self.stub else flaws

    def disguises(self, answer: Any) -> list[Report]:
        """The flaw of an answer in the wrong container, unless the task scores that apart or not at all."""
        if not self.settings.checks_containers or self.wanted.has_shape_rule:
            return []
        found = disguised(answer, self.wanted.returns, self.wanted.updates or "result")
        return [found] if found else []

    def report(self, answer: Any, encoder: Encoder, flaws: list[Report]) -> Report:
        """What there is to tell about a call that gave an answer, which is most often nothing."""
        report: Report = {"flaws": flaws, **self.stub_place} if flaws else {}
        if encoder.is_blurred:
            report.update(encoder.spelling(answer))
        if self.stage.bytes_written:
            report.update(self.stage.output(with_printed=not self.wanted.prints))
        return report


def asks_for_more_input(fault: Fault, request: dict[str, Any]) -> bool:
    """Whether a function that is meant to read was stopped for reading past the input of its case."""
    return fault is Fault.INPUT and "stdin" in request


def without_last_nulls(given: dict[str, Any], function: Any) -> dict[str, Any]:
    """The arguments, less the last ones that are null and for which the function has defaults."""
    kept = list(given.items())
    for _ in getattr(function, "__defaults__", None) or ():
        if kept and kept[-1][1] is None:
            kept.pop()
    return dict(kept)


def first_line_of(function: Any) -> int:
    return getattr(getattr(function, "__code__", None), "co_firstlineno", 0)
