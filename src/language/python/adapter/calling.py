"""One call of a student's function, and all that can be seen of it."""

from __future__ import annotations

import types

from . import errors, surroundings
from .converting import ANY, Encoder, disguised, misshapen, needs_conversion, to_json, to_python, written
from .loading import Source
from .streams import Stage, Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Dict

    Seen = Dict[str, Any]

OLD_NAMES = (
    "xrange",
    "raw_input",
    "unicode",
    "unichr",
    "long",
    "basestring",
    "reduce",
    "cmp",
    "iteritems",
    "itervalues",
    "has_key",
)
OLD_LISTS = ("'zip'", "'map'", "'filter'")


class Function:
    """A function of the task, as the grader describes it."""

    def __init__(self, name: str, described: dict[str, Any], source: Source, settings: dict[str, Any]) -> None:
        self.name = name
        self.source = source
        self.options = described["python"]
        self.returns = described["returns"]
        self.strict = settings["strict"]
        self.fresh = settings["fresh"]
        self.checks_containers = settings["checks_containers"] and not self.options["shape_rule"]
        self.digit_strings = settings["digit_strings"]
        self.names = [name] if self.strict else [name, *self.options["aliases"]]
        self.kinds = {
            param: kind for param, kind in described["params"] if self.digit_strings or needs_conversion(kind)
        }
        defined = next((name for name in self.names if name in source.functions), name)
        self.stub = source.stub_kind(defined)
        self.place = surroundings.place(source.path, source.path, source.functions[defined].lineno) if self.stub else {}
        self.fills = source.filled_by(defined) if self.fresh else []
        self.earlier: Function | None = None

    def find(self, namespace: dict[str, Any]) -> Any:
        return next((namespace[name] for name in self.names if callable(namespace.get(name))), None)

    def call(
        self, request: dict[str, Any], namespace: dict[str, Any], stage: Stage, seconds: float
    ) -> tuple[Any, Seen]:
        """The result as JSON, and what else there is to tell."""
        function, given = self.find(namespace), request["args"]
        if self.options["null_is_default"]:
            for _ in getattr(function, "__defaults__", None) or ():
                given = dict(list(given.items())[:-1]) if list(given.values())[-1:] == [None] else given
        if self.stub and getattr(getattr(function, "__code__", None), "co_firstlineno", 0) != self.place["line"]:
            self.stub, self.place = None, {}  # Something has taken the stub's place.
        obstacle = self.obstacle(function, list(given), namespace)
        if obstacle:
            return None, obstacle
        args = {
            name: to_python(value, self.kinds[name], self.digit_strings) if name in self.kinds else value
            for name, value in given.items()
        }
        before = (
            {name: to_json(value) for name, value in args.items()}
            if self.options["copy_rule"] or self.options["updates"]
            else {}
        )
        flaws: list[Any] = []
        encoder = Encoder()
        try:
            try:
                if self.fresh:
                    self.join_the_game(function, args, namespace, stage, seconds)
                stage.begin(request.get("stdin") or [], seconds, self.options["prints"])
                returned = function(*args.values())
                if isinstance(returned, (types.GeneratorType, map, filter, zip)) and self.returns == ANY:
                    returned = list(returned)
            except Stop as stop:
                if stop.args[0] != "input" or "stdin" not in request:
                    raise
                returned, flaws = None, [{"flaw": "more-input"}]
            finally:
                stage.end()
            answer = self.answer(returned, args, stage)
            try:
                result = encoder.encode(answer, self.returns)
            except (RecursionError, TypeError, ValueError, OverflowError):
                # The function did return, so this must not pass for a refusal.
                result = encoder.lose(f"{type(answer).__name__} object")
            flaws += self.flaws(returned, args, before, stage)
            if self.checks_containers and encoder.is_blurred:
                flaws += filter(None, [disguised(answer, self.returns, self.options["updates"] or "result")])
        except BaseException as error:
            return None, {**self.fault(error, seconds), "output": stage.output()}
        seen: Seen = {"flaws": flaws, **self.place} if flaws else {}
        if encoder.is_blurred:
            seen["written"] = written(answer) or ""
        if encoder.uncarried:
            seen["uncarried"] = encoder.uncarried[:100]
        if stage.size:
            seen["output"] = stage.output(with_printed=not self.options["prints"])
        return result, seen

    def obstacle(self, function: Any, params: list[str], namespace: dict[str, Any]) -> Seen | None:
        if function is None:
            names = [name for name, value in namespace.items() if isinstance(value, types.FunctionType)]
            return {"fault": "missing", "function": self.name, "names": names[:500]}
        if isinstance(function, types.FunctionType):
            code = function.__code__
            takes_more = code.co_flags & 4  # has *args
            if (
                len(params) < code.co_argcount - len(function.__defaults__ or ())
                or len(params) > code.co_argcount
                and not takes_more
            ):
                place = surroundings.place(self.source.path, code.co_filename, code.co_firstlineno)
                return {"fault": "parameters", "function": self.name, "detail": ", ".join(params), **place}
        return {"fault": "stub", "function": self.name, **self.place} if self.stub == "empty" else None

    def join_the_game(
        self, function: Any, args: dict[str, Any], namespace: dict[str, Any], stage: Stage, seconds: float
    ) -> None:
        """In the real program the arguments are its globals too, and an earlier call has filled others."""
        own_names = function.__code__.co_varnames if isinstance(function, types.FunctionType) else ()
        lists = {name: value for name, value in args.items() if isinstance(value, list)}
        for name, value in [*lists.items(), *zip(own_names, args.values())]:
            if isinstance(value, list) and (name not in namespace or isinstance(namespace[name], list)):
                namespace[name] = value
        earlier = self.earlier.find(namespace) if self.earlier else None
        if self.earlier and earlier:
            try:
                stage.begin([], seconds / 4)
                namespace.update(dict.fromkeys(self.earlier.fills, earlier(*lists.values())))
            except (Exception, Stop, SystemExit):
                pass  # Its faults show in its own cases.

    def answer(self, returned: Any, args: dict[str, Any], stage: Stage) -> Any:
        if self.options["prints"]:
            return b"".join(stage.printed).decode("utf-8", "replace")
        if self.options["updates"]:
            return args[self.options["updates"]]
        return bool(returned) if self.options["truthy"] and not self.strict else returned

    def flaws(self, returned: Any, args: dict[str, Any], before: dict[str, Any], stage: Stage) -> list[Any]:
        flaws: list[Any] = [{"flaw": "stub", "name": self.name}] if self.stub else []
        updated = self.options["updates"]
        if updated and returned is not None:
            if self.strict:
                flaws.append({"flaw": "returns-value"})
            elif (
                isinstance(returned, list)
                and returned is not args[updated]
                and to_json(args[updated]) == before[updated]
            ):
                flaws.append({"flaw": "not-in-place", "name": updated})
        elif self.options["prints"]:
            flaws += [{"flaw": "not-printed"}] if isinstance(returned, str) and not stage.printed else []
        elif returned is None and stage.printed and not updated and not self.options["truthy"]:
            flaws.append({"flaw": "printed"})
        if self.options["shape_rule"]:
            flaws += filter(None, [misshapen(returned, self.returns, "result")])
        if self.options["copy_rule"]:
            parts = [returned, *returned] if isinstance(returned, (list, tuple)) else [returned]
            for name, value in args.items():
                if to_json(value) != before[name]:
                    flaws.append({"flaw": "changed", "name": name})
                elif isinstance(value, (list, dict, set)) and any(part is value for part in parts):
                    flaws.append({"flaw": "returned", "name": name})
        return flaws

    def fault(self, error: BaseException, seconds: float) -> Seen:
        detail = surroundings.describe(error)
        is_old_name = isinstance(error, (NameError, AttributeError)) and any(
            f"'{name}'" in detail for name in OLD_NAMES
        )
        is_old_list = isinstance(error, TypeError) and any(
            f"{name} object is not subscriptable" in detail or f"{name} has no len" in detail for name in OLD_LISTS
        )
        is_deliberate = not isinstance(error, Stop) and errors.is_deliberate(self.source.path, error)
        if isinstance(error, Stop):
            fault, detail = error.args[0], str(seconds)
        elif is_deliberate and not isinstance(error, (SystemExit, NotImplementedError)):
            fault = "raised"
        elif is_old_name and not isinstance(error, UnboundLocalError) or is_old_list:
            fault = "old-name"
        else:
            kinds = {SystemExit: "exit", MemoryError: "memory", NotImplementedError: "stub"}
            fault = kinds.get(type(error), "raised")
        return {
            "fault": fault,
            "detail": detail,
            "seconds": seconds,
            "exception": None if isinstance(error, Stop) else type(error).__name__,
            "is_deliberate": is_deliberate,
            "is_slip": errors.is_slip(self.source.path, error),
            "function": self.name,
            **surroundings.place_of(self.source.path, error),
        }
