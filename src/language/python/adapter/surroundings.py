"""The world that a student's file sees: as under `python file.py`, but with no pauses and no chance."""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SCREEN_COMMANDS = {"clear", "cls", "pause"}
# A seed that is within a minute of the time, in any of these parts of a second, was taken from the clock.
CLOCK_UNITS = (1, 1e3, 1e6, 1e9)


def become_the_script(path: str, arguments: list[str]) -> None:
    """Makes `path` the script that is being run."""
    sys.argv = [path, *arguments]
    sys.path[0] = os.path.dirname(path)
    sys.dont_write_bytecode = True


def let_any_bytes_pass() -> None:
    """Bytes that are not UTF-8 then go through the text streams unchanged, as in Python's own UTF-8 mode."""
    for stream in (sys.stdin, sys.stdout):
        getattr(stream, "reconfigure")(errors="surrogateescape")  # noqa: B009


def spare_a_beginner() -> None:
    """Sleeping and clearing the screen then do nothing, and integers of any length can be printed."""
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    system = os.system
    setattr(time, "sleep", lambda seconds: None)
    setattr(os, "system", lambda command: 0 if command in SCREEN_COMMANDS else system(command))


def may_use_random(path: str, text: bytes) -> bool:
    """Whether the file mentions `random`, or imports a module beside it, which might.

    Importing `random` in order to seed it takes as long as a small batch does.
    """
    if b"random" in text:
        return True
    for line in text.splitlines():
        words = line.split(maxsplit=2)
        if len(words) < 2 or words[0] not in (b"import", b"from"):
            continue
        module = words[1].split(b".")[0].rstrip(b",")
        beside = os.path.join(os.path.dirname(path), os.fsdecode(module))
        if os.path.exists(beside + ".py") or os.path.isdir(beside):
            return True
    return False


class Seeding:
    """Seeds `random`, so that marks repeat, and notes whether the file has fixed a seed of its own."""

    def __init__(self, seed: str) -> None:
        import random

        self.real_seed = random.seed
        self.reseed(seed)
        setattr(random, "seed", self.seed_for_the_file)

    def reseed(self, seed: str) -> None:
        self.seed = seed
        self.is_fixed = False
        self.real_seed(seed)

    def seed_for_the_file(self, a: Any = None, version: int = 2) -> None:
        """Takes the place of `random.seed`, and so has its parameters.

        A file that seeds from the clock or the system asks for chance, which the grader's seed gives.
        """
        if a is not None and not is_from_the_clock(a):
            self.real_seed(a, version)
            self.is_fixed = True
        elif self.is_fixed:
            self.reseed(self.seed + "+")


def is_from_the_clock(seed: object) -> bool:
    now = time.time()
    return isinstance(seed, (int, float)) and any(abs(seed - now * unit) < 60 * unit for unit in CLOCK_UNITS)
