"""Judges how a function gave its answer: by printing, returning or changing an argument, as the task asks."""

from __future__ import annotations

from .encoding import to_json
from .reports import Flaw, flaw
from .shapes import misshapen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .reports import Report
    from .settings import Specification


class Conduct:
    """Watches one call. It is made before the call, since it must see the arguments as they were."""

    def __init__(self, specification: Specification, arguments: dict[str, Any], strict: bool) -> None:
        self.specification = specification
        self.arguments = arguments
        self.strict = strict
        self.before: dict[str, Any] = {}
        if specification.has_copy_rule or specification.updates:
            self.before = {name: to_json(value) for name, value in arguments.items()}

    def flaws(self, returned: Any, has_printed: bool) -> list[Report]:
        flaws = []
        misdelivery = self.misdelivery(returned, has_printed)
        if misdelivery:
            flaws.append(misdelivery)
        if self.specification.has_shape_rule:
            wrong_shape = misshapen(returned, self.specification.returns, "result")
            if wrong_shape:
                flaws.append(wrong_shape)
        if self.specification.has_copy_rule:
            flaws += self.misused_arguments(returned)
        return flaws

    def misdelivery(self, returned: Any, has_printed: bool) -> Report | None:
        """The flaw of a function that seems to give its answer in another way than the task asks."""
        wanted = self.specification
        if wanted.updates and returned is not None:
            if self.strict:
                return flaw(Flaw.RETURNS_VALUE)
            is_another_list = isinstance(returned, list) and returned is not self.arguments[wanted.updates]
            if is_another_list and not self.has_changed(wanted.updates):
                return flaw(Flaw.NOT_IN_PLACE, wanted.updates)
        elif wanted.prints:
            if isinstance(returned, str) and not has_printed:
                return flaw(Flaw.NOT_PRINTED)
        elif returned is None and has_printed and not wanted.updates and not wanted.truthy:
            return {**flaw(Flaw.PRINTED), "got": "None"}
        return None

    def misused_arguments(self, returned: Any) -> list[Report]:
        """A flaw for each argument that was changed, or that is itself the result or an item of it."""
        parts = [returned, *returned] if isinstance(returned, (list, tuple)) else [returned]
        flaws = []
        for name, value in self.arguments.items():
            if self.has_changed(name):
                flaws.append(flaw(Flaw.CHANGED, name))
            elif isinstance(value, (list, dict, set)) and any(part is value for part in parts):
                flaws.append(flaw(Flaw.RETURNED, name))
        return flaws

    def has_changed(self, name: str) -> bool:
        return bool(to_json(self.arguments[name]) != self.before[name])
