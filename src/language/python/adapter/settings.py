"""What the grader tells the adapter about the task. It writes this in `script.rs`."""

from __future__ import annotations

import json

from .kinds import declared
from .statements import EVERY_DEFINITION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .kinds import Kind


class Specification:
    """A function as the task asks for it. The options are those of the task file's `python:` key."""

    def __init__(self, name: str, described: dict[str, Any]) -> None:
        self.name = name
        self.parameters: dict[str, Kind] = dict(declared(described["params"]))
        self.returns: Kind = declared(described["returns"])
        options = described["python"]
        self.aliases: list[str] = options["aliases"]
        self.prints: bool = options["prints"]
        self.updates: str | None = options["updates"]
        self.truthy: bool = options["truthy"]
        self.null_is_default: bool = options["null_is_default"]
        self.after: str | None = options["after"]
        self.has_shape_rule = bool(options["shape_rule"])
        self.has_copy_rule = bool(options["copy_rule"])


class Settings:
    """The task's functions, and how to call them in this run."""

    def __init__(self, text: str) -> None:
        given = json.loads(text)
        self.functions = [Specification(name, described) for name, described in given["functions"].items()]
        # Whether the file is started anew before each call.
        self.fresh: bool = given["fresh"]
        # Whether a tuple in place of a list, say, spoils an answer.
        self.checks_containers: bool = given["checks_containers"]
        # Whether the file gets "7" where the cases have 7.
        self.digit_strings: bool = given["digit_strings"]
        self.strict: bool = given["strict"]
        self.seed: str = given["seed"]
        # How many seconds a statement at the top level may take.
        self.load_limit: float = given["load_limit"]
        self.has_steps: bool = given["has_steps"]
        # How many bytes of what a call prints are reported exactly.
        self.longest_printed: int = given["longest_printed"]

    def entry_points(self) -> list[str]:
        """Every name under which the file may have a function of the task. Steps may use any."""
        names = [name for function in self.functions for name in (function.name, *function.aliases)]
        return [*names, EVERY_DEFINITION] if self.has_steps else names
